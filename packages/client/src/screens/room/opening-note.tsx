import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { formatClock } from '../../ui/wording';
import { isBusy, type RoomContext } from './room-context';

/** In the lobby: that the match to come is a daily challenge or a takeover, and the way out of that. */
export function OpeningNote({ context: { room, isHost, send } }: { context: RoomContext }): ReactNode {
  const { daily, takeover } = room;
  if (!daily && !takeover) return null;
  return (
    <div className={layout.row} role="note">
      <strong className={layout.grows}>
        {takeover
          ? `Playing on from ${formatClock(takeover.atMs)} of a replay.`
          : 'Daily challenge: the same luck for everyone today.'}
      </strong>
      {isHost && !isBusy(room) && (
        <Button size="small" onClick={() => send({ type: 'choose', daily: false })}>
          Play as usual
        </Button>
      )}
    </div>
  );
}
