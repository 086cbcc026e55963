import type { MatchInfo } from '@coinop/shared/protocol/room';
import type { ReactNode } from 'react';
import type { LiveMatch } from '../../net/live-match';
import type { SeatLabel } from '../../stage/painter';
import { PlayArea } from '../../stage/play-area';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import { Name } from '../../ui/name';
import { Notice, Spinner } from '../../ui/notice';
import { KeyboardOnly } from './keyboard-only';
import styles from './match-screen.module.css';
import { holdsSeat, type Stay } from './stay';

function labelsOf({ seats }: MatchInfo): SeatLabel[] {
  return seats.map(({ name, bot, control }) => ({
    name,
    bot: bot ? 'bot' : control === 'stand-in' ? 'stand-in' : null,
  }));
}

/** The running match and why it is paused, for a player, a spectator or a big screen. */
export function MatchView({
  stay,
  match,
  use,
}: {
  stay: Stay;
  match: LiveMatch;
  use: 'play' | 'big-screen';
}): ReactNode {
  const load = useStore(match.load);
  const isConnected = useStore(stay.session.link.state).is === 'open';
  if (load.is === 'loading') return <Spinner />;
  if (load.is === 'failed') {
    return (
      <Notice title="Out of order" actions={<Button onClick={() => location.reload()}>Reload</Button>}>
        <p>{load.message}</p>
      </Notice>
    );
  }
  const { cabinet, client, player } = load;
  const isSeated = holdsSeat(stay, match.info);
  const pause = isConnected ? stay.room.match?.pause : null;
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
          <KeyboardOnly stay={stay} cabinet={cabinet} />
        </div>
      )}
      {pause && (
        <Pause
          pause={pause}
          onResume={isSeated || stay.isHost ? () => stay.send({ type: 'pause', paused: false }) : null}
        />
      )}
    </PlayArea>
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
