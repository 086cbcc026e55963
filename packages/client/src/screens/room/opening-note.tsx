import { t } from '@coinop/shared/i18n/translate';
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
          ? t('Playing on from {time} of a replay.', { time: formatClock(takeover.atMs) })
          : t('Daily challenge: the same luck for everyone today.')}
      </strong>
      {isHost && !isBusy(room) && (
        <Button size="small" onClick={() => send({ type: 'choose', daily: false })}>
          {t('Play as usual')}
        </Button>
      )}
    </div>
  );
}
