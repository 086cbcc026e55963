import { findMode } from '@coinop/shared/engine/options';
import { inContext, t } from '@coinop/shared/i18n/translate';
import { isRemote } from '@coinop/shared/protocol/room';
import { replayExtension } from '@coinop/shared/replay/file';
import type { ReplayPlayer } from '@coinop/shared/replay/player';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'wouter';
import { openDialog } from '../../input/device';
import { useKeyDown } from '../../input/shortcut';
import { useArcade } from '../../net/arcade';
import { publicUrlOf } from '../../net/reach';
import { PlayArea } from '../../stage/play-area';
import { useLoading } from '../../state/loading';
import { Button } from '../../ui/button';
import { Actions, Dialog } from '../../ui/dialog';
import { download } from '../../ui/download';
import { IconButton, MuteButton } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { Logo, useTitle } from '../../ui/page';
import { ReportButton } from '../../ui/report-button';
import { CopyButton } from '../../ui/share';
import { toastError } from '../../ui/toasts';
import { useWakeLock } from '../../ui/wake-lock';
import { formatClock, formatDate, formatNumber, reasonOf } from '../../ui/wording';
import { accentOf } from '../accent';
import { useChoiceTitle, useMadeGame } from '../choice-title';
import { ResultTable } from '../room/standings';
import type { Opened } from './open';
import { RaceButton } from './race-button';
import styles from './replay.module.css';
import { TakeoverDialog } from './takeover-dialog';

const speeds = [0.25, 0.5, 1, 2, 4, 8];
const jumpMs = 5000;
const refreshMs = 200;

export function Viewer({
  opened,
  isLinked,
  onClose,
}: {
  opened: Opened;
  isLinked: boolean;
  onClose(): void;
}): ReactNode {
  const { header, cabinet, player } = opened;
  const { result } = header;
  const titleOf = useChoiceTitle();
  const link = useLoading(result.match, () => publicUrlOf(`/replay/${result.match}`)).value;
  const [showsResult, setShowsResult] = useState(false);
  const [isTakingOver, setTakingOver] = useState(false);
  const isRace = findMode(cabinet.game, result.mode)?.ranking.unit === 'ms' && result.result === 'won';
  const game = useMadeGame(result);
  const names = result.seats.flatMap(({ name, bot }) => (isRemote({ bot }) ? name : []));
  useTitle(t('Replay'));
  useWakeLock();
  const arcadeName = useArcade().name;
  return (
    <div className={styles.viewer} style={accentOf(result.game)} data-screen="replay">
      <header className={styles.head}>
        <Link href="/" aria-label={t('{name} home', { name: arcadeName ?? 'Coinop' })} className={styles.home}>
          <Logo />
        </Link>
        <div className={styles.about}>
          <h1>{t('Replay: {title}', { title: titleOf(result, result.content?.title) })}</h1>
          <p className={layout.hint}>
            <Name>{result.seats.map(({ name }) => name).join(', ')}</Name> · {formatDate(header.endedAt)}
          </p>
        </div>
        <Button
          size="small"
          kind="primary"
          onClick={() => {
            player.playing = false;
            setTakingOver(true);
          }}
        >
          {t('Play from here')}
        </Button>
        {isLinked && isRace && <RaceButton result={result} />}
        <Button size="small" onClick={() => setShowsResult(true)}>
          {t('Result')}
        </Button>
        {isLinked && link ? (
          <CopyButton size="small" text={link}>
            {t('Copy link')}
          </CopyButton>
        ) : (
          <Button size="small" onClick={onClose}>
            {t('Close')}
          </Button>
        )}
        <Button size="small" onClick={() => download(opened.file, `${result.game}-${result.match}${replayExtension}`)}>
          {t('Download')}
        </Button>
        <MuteButton />
      </header>
      <Playback opened={opened} />
      {isTakingOver && <TakeoverDialog opened={opened} isLinked={isLinked} onClose={() => setTakingOver(false)} />}
      {showsResult && (
        <Dialog title={t('Result')} wide onClose={() => setShowsResult(false)}>
          <p>{reasonOf(result)}</p>
          <ResultTable result={result} seat={-1} />
          <Actions>
            <Button data-first onClick={() => setShowsResult(false)}>
              {t('Close')}
            </Button>
            {isLinked && <ReportButton size="normal" about={{ game, record: result.match, names }} />}
          </Actions>
        </Dialog>
      )}
    </div>
  );
}

function Playback({ opened: { header, cabinet, player } }: { opened: Opened }): ReactNode {
  const [take, setTake] = useState(0);
  const seats = header.result.seats.map(({ name, bot }) => ({ name, bot: bot && ('bot' as const) }));
  return (
    <main className={styles.playback}>
      <PlayArea
        cabinet={cabinet}
        setup={player.setup}
        source={player}
        players={[]}
        seats={seats}
        use="play"
        keys="page"
        fills
        hasMusic
        take={take}
      />
      <Transport player={player} onSeek={() => setTake(player.seeks)} />
    </main>
  );
}

function Transport({ player, onSeek }: { player: ReplayPlayer; onSeek(): void }): ReactNode {
  const [, setShown] = useState('');
  const refresh = (): void => setShown([Math.round(player.position), player.playing, player.speed].join());
  const frame = Math.round(player.position);
  const last = player.frameCount - 1;

  function seek(to: number): void {
    try {
      player.seek(to);
    } catch (error) {
      toastError(error);
    }
    onSeek();
    refresh();
  }
  function step(by: number): void {
    player.playing = false;
    seek(Math.round(player.position) + by);
  }
  function toggle(): void {
    if (!player.playing && player.position >= last) seek(0);
    player.playing = !player.playing;
    refresh();
  }

  const onTimer = useEffectEvent(refresh);
  const onKeyDown = (event: KeyboardEvent): void => {
    const jump = (way: number): void => seek(player.position + (way * jumpMs) / player.frameMs);
    const keys: Record<string, () => void> = {
      Space: toggle,
      Comma: () => step(-1),
      Period: () => step(1),
      ArrowLeft: () => jump(-1),
      ArrowRight: () => jump(1),
    };
    const act = keys[event.code];
    if (!act || event.altKey || event.metaKey || openDialog() || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    act();
  };
  useKeyDown(onKeyDown, { capture: true });
  useEffect(() => {
    const timer = setInterval(onTimer, refreshMs);
    return () => clearInterval(timer);
  }, []);

  const clock = `${formatClock(frame * player.frameMs)} / ${formatClock(last * player.frameMs)}`;
  return (
    <div className={styles.transport}>
      <IconButton kind="plain" icon="stepBack" label={t('Step back')} onClick={() => step(-1)} />
      <IconButton
        kind="primary"
        icon={player.playing ? 'pause' : 'play'}
        label={player.playing ? t('Pause') : inContext('replay', 'Play')}
        data-first
        onClick={toggle}
      />
      <IconButton kind="plain" icon="stepOn" label={t('Step forward')} onClick={() => step(1)} />
      <input
        type="range"
        aria-label={t('Position')}
        aria-valuetext={clock}
        min={0}
        max={last}
        value={frame}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
      <span className={styles.clock} translate="no">
        {clock}
      </span>
      <select
        aria-label={t('Speed')}
        value={player.speed}
        onChange={(event) => {
          player.speed = Number(event.target.value);
          refresh();
        }}
      >
        {speeds.map((speed) => (
          <option key={speed} value={speed}>{`${formatNumber(speed)}×`}</option>
        ))}
      </select>
    </div>
  );
}
