import type { CommonLevel } from '@coinop/shared/engine/game';
import { at, times } from '@coinop/shared/engine/lists';
import { readCounter } from '@coinop/shared/games/maker/counters';
import type { Design } from '@coinop/shared/games/maker/file';
import { slotNamed } from '@coinop/shared/games/maker/names';
import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { Cabinet } from '../../../cabinet/cabinet';
import { Controls } from '../../../input/controls';
import { useShortcut } from '../../../input/shortcut';
import { PlayArea } from '../../../stage/play-area';
import type { Store } from '../../../state/store';
import { Button } from '../../../ui/button';
import cabinet from '../cabinet';
import { LocalGame } from '../local-game';
import styles from './editor.module.css';

/** One seed, so that random tiles stay put while the author types, and match the map that they paint on. */
export const previewSeed = 'preview';
const settleMs = 120;
const pollMs = 100;
/** A rule's light stays on this long, so that one that fires often is steady and does not flash. */
const litTicks = 14;

interface Props {
  game: Design;
  /** Counted from 0. */
  level: number;
  lights: Store<readonly number[]>;
  onLevel(index: number): void;
  /** The author has finished a level, counted from 1. */
  onFinished(level: number): void;
}

function createPreview(game: Design, isPlaying: boolean, level: number, _take: number) {
  const { least, most, mode } = game.together;
  const count = Math.max(least, mode === 'versus' ? Math.min(2, most) : 1);
  const bots = times<CommonLevel | null>(count, (seat) => (isPlaying && seat === 0 ? null : 'normal'));
  const source = new LocalGame(game, bots, previewSeed, Math.min(level + 1, Math.max(1, game.levels.length)));
  const input = at(source.inputs, 0);
  const controls = new Controls({ input, letGo: (nowMs) => input.releaseAll(nowMs) });
  const player = isPlaying ? { seat: 0, controls, send() {} } : null;
  return {
    source,
    player,
    seats: bots.map((bot, seat) =>
      bot ? { name: t('Bot {number}', { number: seat + 1 }), bot: 'bot' as const } : { name: t('You'), bot: null },
    ),
  };
}

/** A copy of the game, started again at each change. A bot plays it in silence until the author takes over. */
export function Preview({ game, level, lights, onLevel, onFinished }: Props): ReactNode {
  const [shown, setShown] = useState(game);
  const [played, setPlayed] = useState<Design | null>(null);
  const [take, setTake] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const [counters, setCounters] = useState('');
  const isPlaying = played === game;
  const ref = useRef<HTMLElement>(null);
  const content = isPlaying ? game : shown;
  const { source, player, seats } = useMemo(
    () => createPreview(content, isPlaying, level, take),
    [content, isPlaying, level, take],
  );
  const finished = useEffectEvent((cleared: number) => isPlaying && onFinished(cleared));
  const focus = (): void => ref.current?.querySelector<HTMLElement>('[tabindex]')?.focus();
  useShortcut('Escape', () => setPlayed(null));
  useEffect(() => {
    const timer = setTimeout(() => setShown(game), settleMs);
    return () => clearTimeout(timer);
  }, [game]);
  useEffect(() => {
    source.isPaused = isPaused;
    if (player && !isPaused) ref.current?.querySelector<HTMLElement>('[tabindex]')?.focus();
  }, [source, player, isPaused]);
  useEffect(() => {
    source.onCleared = (cleared) => finished(cleared);
    const timer = setInterval(() => {
      const { world, firedAt, tick, outcome } = source;
      const lit = firedAt.flatMap((firedTick, rule) =>
        tick - firedTick < (source.isPaused ? 1 : litTicks) ? rule : [],
      );
      if (String(lit) !== String(lights.get())) lights.set(lit);
      const values = content.counters.map(({ name }) => [name, slotNamed(content, name)] as const);
      setCounters(
        values.map(([name, slot]) => `${name} ${slot && readCounter(world, slot, at(world.players, 0))}`).join(' · '),
      );
      if (outcome) setTake((count) => count + 1);
    }, pollMs);
    return () => clearInterval(timer);
  }, [source, content, lights]);

  const play = (wanted: Design | null): void => {
    setPlayed(wanted);
    setPaused(false);
  };
  return (
    <section ref={ref} className={styles.preview} data-playing={isPlaying || undefined} aria-label={t('Preview')}>
      {/* biome-ignore lint/a11y: a short cut for a pointer, beside the button that does the same. */}
      <div className={styles.screen} onClick={() => (isPlaying ? focus() : play(game))}>
        <PlayArea
          cabinet={cabinet as Cabinet}
          setup={source.setup}
          source={source}
          players={player ? [player] : []}
          seats={seats}
          use={player ? 'play' : 'preview'}
          keys={player ? 'focus' : 'none'}
          fills
        />
      </div>
      <div className={styles.under}>
        <Button kind={isPlaying ? 'plain' : 'primary'} size="small" onClick={() => play(isPlaying ? null : game)}>
          {isPlaying ? t('Stop playing') : t('Play it')}
        </Button>
        <Button size="small" aria-pressed={isPaused} onClick={() => setPaused(!isPaused)}>
          {t('Pause')}
        </Button>
        {isPaused && (
          <Button
            size="small"
            onClick={() => {
              source.step();
            }}
          >
            {t('Step')}
          </Button>
        )}
        {game.levels.length > 1 && (
          <select
            aria-label={t('Start from')}
            value={Math.min(level, game.levels.length - 1)}
            onChange={({ target }) => onLevel(Number(target.value))}
          >
            {[...game.levels.keys()].map((index) => (
              <option key={index} value={index}>
                {t('Level {number}', { number: index + 1 })}
              </option>
            ))}
          </select>
        )}
        <p translate="no">
          {counters || (isPlaying ? t('Nothing you do here changes the game.') : t('A bot is playing.'))}
        </p>
      </div>
    </section>
  );
}
