import type { MadeGame } from '@coinop/shared/games/maker/file';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useShortcut } from '../../../input/shortcut';
import { LocalPlay } from '../../../stage/local-play';
import { Button } from '../../../ui/button';
import cabinet from '../cabinet';
import styles from './editor.module.css';

/** One seed, so that random tiles stay put while the author types, and match the map that they paint on. */
export const previewSeed = 'preview';
const settleMs = 120;

/** A copy of the game, started again at each change. A bot plays it in silence until the author takes over. */
export function Preview({ game }: { game: MadeGame }): ReactNode {
  const [shown, setShown] = useState(game);
  const [played, setPlayed] = useState<MadeGame | null>(null);
  const isPlaying = played === game;
  const ref = useRef<HTMLElement>(null);
  const content = isPlaying ? game : shown;
  const wish = useMemo(() => ({ content, bots: [isPlaying ? null : ('normal' as const)] }), [content, isPlaying]);
  useShortcut('Escape', () => setPlayed(null));
  useEffect(() => {
    const timer = setTimeout(() => setShown(game), settleMs);
    return () => clearTimeout(timer);
  }, [game]);
  useEffect(() => {
    if (isPlaying) ref.current?.querySelector<HTMLElement>('[tabindex]')?.focus();
  }, [isPlaying]);

  return (
    <section ref={ref} className={styles.preview} data-playing={isPlaying || undefined} aria-label="Preview">
      {/* biome-ignore lint/a11y: a short cut for a pointer, beside the button that does the same. */}
      <div className={styles.screen} onClick={() => setPlayed(game)}>
        <LocalPlay cabinet={cabinet} wish={wish} seed={previewSeed} />
      </div>
      <div className={styles.under}>
        <Button kind={isPlaying ? 'plain' : 'primary'} onClick={() => setPlayed(isPlaying ? null : game)}>
          {isPlaying ? 'Stop playing' : 'Play it'}
        </Button>
        <p>{isPlaying ? 'You are playing. Nothing you do here changes the game.' : 'A bot is playing your game.'}</p>
      </div>
    </section>
  );
}
