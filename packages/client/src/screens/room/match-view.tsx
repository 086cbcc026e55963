import type { MatchInfo } from '@coinop/shared/protocol/room';
import { type ReactNode, useEffect } from 'react';
import type { SeatLabel } from '../../cabinet/painter';
import type { LiveMatch } from '../../net/live-match';
import { PlayArea } from '../../stage/play-area';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { Notice, Spinner } from '../../ui/notice';
import { KeyboardOnly } from './keyboard-only';
import styles from './match-screen.module.css';
import { holdsSeat, type RoomContext } from './room-context';

function labelsOf({ seats }: MatchInfo): SeatLabel[] {
  return seats.map(({ name, bot, control }) => ({
    name,
    bot: bot ? 'bot' : control === 'stand-in' ? 'stand-in' : null,
  }));
}

/** The running match and why it is paused, for a player, a spectator or a big screen. */
export function MatchView({
  context,
  match,
  use,
}: {
  context: RoomContext;
  match: LiveMatch;
  use: 'play' | 'big-screen';
}): ReactNode {
  const load = useStore(match.load);
  const isConnected = useStore(context.session.link.state).is === 'open';
  if (load.is === 'loading') return <Spinner />;
  if (load.is === 'failed') {
    return (
      <Notice title="Out of order" actions={<Button onClick={() => location.reload()}>Reload</Button>}>
        <p>{load.message}</p>
      </Notice>
    );
  }
  const { cabinet, client, player } = load;
  const isSeated = holdsSeat(context, match.info);
  const pause = isConnected ? context.room.match?.pause : null;
  return (
    <PlayArea
      cabinet={cabinet}
      setup={client.setup}
      source={client}
      player={isSeated ? player : null}
      seats={labelsOf(match.info)}
      use={use}
      keys={use === 'play' ? 'page' : 'none'}
      connected={isConnected}
    >
      {isSeated && (
        <div className={styles.foot}>
          <KeyboardOnly context={context} cabinet={cabinet} />
          {isConnected && <StandIn context={context} match={match.info} />}
        </div>
      )}
      {pause && (
        <Pause
          pause={pause}
          onResume={isSeated || context.isHost ? () => context.send({ type: 'pause', paused: false }) : null}
        />
      )}
    </PlayArea>
  );
}

/** While a bot plays for someone who is here, which it does after missed turns, any press takes the seat back. */
function StandIn({ context: { me, session }, match }: { context: RoomContext; match: MatchInfo }): ReactNode {
  const isStoodIn = match.seats.some(({ member, control }) => member === me?.id && control === 'stand-in');
  useEffect(() => {
    if (!isStoodIn) return;
    const listening = new AbortController();
    const wake = (): void => void session.link.send({ type: 'probe', tick: 0, seq: 0 });
    for (const type of ['keydown', 'pointerdown'])
      window.addEventListener(type, wake, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [isStoodIn, session]);
  return (
    isStoodIn && (
      <p className={layout.callout} role="status">
        A bot is choosing for you. Press any key, or tap, to play again.
      </p>
    )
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
      Resume
    </Button>
  );
  return (
    <div className={styles.pause}>
      <Notice title="Paused" busy={cause !== 'player'} actions={resume}>
        {cause === 'player' && by !== null && (
          <p>
            by <Name>{by}</Name>
          </p>
        )}
        {cause === 'absence' && <p>Waiting for a player to come back.</p>}
        {cause === 'restart' && <p>The server is back. Play goes on when everyone is here.</p>}
      </Notice>
    </div>
  );
}
