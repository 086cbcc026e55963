import { listOf, t } from '@coinop/shared/i18n/translate';
import type { MatchInfo } from '@coinop/shared/protocol/room';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { rich } from '../../i18n/rich';
import { catchButtons } from '../../input/gamepad';
import type { LiveMatch } from '../../net/live-match';
import { PlayArea } from '../../stage/play-area';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { Notice, Spinner } from '../../ui/notice';
import { KeyboardOnly } from './keyboard-only';
import { labelsOf, playersHere } from './local-seats';
import styles from './match-screen.module.css';
import { MissingPads } from './missing-pads';
import { holdsSeat, pausersOf, playsMusic, type RoomContext, runningCup, seatedMembers } from './room-context';

/** The running match and why it is paused, for a player, a spectator or a big screen. */
export function MatchView({
  context,
  match,
  use,
  isSilent,
}: {
  context: RoomContext;
  match: LiveMatch;
  use: 'play' | 'big-screen';
  isSilent: boolean;
}): ReactNode {
  const load = useStore(match.load);
  useStore(context.session.couch.state);
  const isConnected = useStore(context.session.link.state).is === 'open';
  if (load.is === 'loading') return <Spinner />;
  if (load.is === 'failed') {
    return (
      <Notice title={t('Out of order')} actions={<Button onClick={() => location.reload()}>{t('Reload')}</Button>}>
        <p>{load.message}</p>
      </Notice>
    );
  }
  const { cabinet, local } = load;
  const players = playersHere(context, match.info, load.players);
  return (
    <PlayArea
      cabinet={cabinet}
      setup={local.setup}
      source={local}
      players={players}
      seats={labelsOf(context, match.info)}
      use={use}
      keys={(use === 'play' && !isSilent) || holdsSeat(context, match.info) ? 'page' : 'none'}
      connected={isConnected}
      isSilent={isSilent}
      hasMusic={!isSilent && playsMusic(context)}
      fills={context.matches.length > 1 || undefined}
      below={seatedMembers(context, match.info).length > 0 && <KeyboardOnly context={context} cabinet={cabinet} />}
    >
      <MatchNotices context={context} match={match.info} />
    </PlayArea>
  );
}

/** What lies over a match: why it is paused, and why a seat of this page is not being played. */
export function MatchNotices({ context, match }: { context: RoomContext; match: MatchInfo }): ReactNode {
  const isConnected = useStore(context.session.link.state).is === 'open';
  const [member] = seatedMembers(context, match);
  const pause = isConnected ? context.room.matches.find(({ id }) => id === match.id)?.pause : null;
  const mayResume = context.isHost || (member !== undefined && !runningCup(context.room));
  const resume = (): void => {
    for (const each of pausersOf(context)) context.send({ type: 'pause', member: each, paused: false });
  };
  return (
    <>
      {member !== undefined && (
        <div className={styles.foot}>
          <MissingPads context={context} />
          {isConnected && <StandIn context={context} match={match} />}
        </div>
      )}
      {pause && <Pause pause={pause} onResume={mayResume ? resume : null} />}
    </>
  );
}

/** While a bot plays for someone who is here, which it does after missed turns, any press takes the seat back. */
function StandIn({ context: { room, session }, match }: { context: RoomContext; match: MatchInfo }): ReactNode {
  const idle = match.seats.filter(
    ({ member, control, quit }) => room.yours.includes(member) && !quit && control === 'stand-in',
  );
  const wake = useEffectEvent(() => {
    for (const { member } of idle) session.link.send({ type: 'probe', member, tick: 0, seq: 0 });
    return false;
  });
  // On a shared screen, one player's press must not wake another's seat. A choice of their own does.
  const listens = idle.length > 0 && room.yours.length === 1;
  useEffect(() => {
    if (!listens) return;
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown'])
      window.addEventListener(type, () => wake(), { capture: true, signal: listening.signal });
    listening.signal.addEventListener(
      'abort',
      catchButtons(() => wake()),
    );
    return () => listening.abort();
  }, [listens]);
  if (idle.length === 0) return null;
  return (
    <div className={layout.callout} role="status">
      {listens ? (
        <p>{t('A bot is choosing for you. Press any key, or tap, to play again.')}</p>
      ) : (
        <p>
          {rich('A bot is choosing for {names}, until they choose again.', {
            names: <Name>{listOf(idle.map(({ name }) => name))}</Name>,
          })}
        </p>
      )}
    </div>
  );
}

function Pause({
  pause: { cause, by },
  onResume,
}: {
  pause: NonNullable<MatchInfo['pause']>;
  onResume: (() => void) | null;
}): ReactNode {
  const resume = cause === 'player' && onResume && (
    <Button kind="primary" size="large" onClick={onResume}>
      {t('Resume')}
    </Button>
  );
  return (
    <div className={styles.pause}>
      <Notice title={t('Paused')} busy={cause !== 'player'} actions={resume}>
        {cause === 'player' && by !== null && <p>{rich('by {name}', { name: <Name>{by}</Name> })}</p>}
        {cause === 'absence' && <p>{t('Waiting for a player to come back.')}</p>}
        {cause === 'restart' && <p>{t('The server is back. Play goes on when everyone is here.')}</p>}
      </Notice>
    </div>
  );
}
