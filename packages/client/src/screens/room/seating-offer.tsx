import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { isBusy, type RoomContext } from './room-context';

/** Shows the host of a room that has outgrown its seats how everyone can play. */
export function SeatingOffer({ context: { room, isHost, send } }: { context: RoomContext }): ReactNode {
  const waiting = room.members.filter(({ queued, link }) => queued && link !== 'away').length;
  if (!isHost || isBusy(room) || room.policy.seating !== 'fixed' || waiting === 0) return null;
  return (
    <div className={layout.callout} role="status">
      <p>{t('{waiting, plural, one {# person has} other {# people have}} no seat in this game.', { waiting })}</p>
      <Button onClick={() => send({ type: 'policy', seating: 'heats' })}>{t('Everyone plays at once')}</Button>
      <Button onClick={() => send({ type: 'policy', seating: 'rotate' })}>{t('Take turns')}</Button>
    </div>
  );
}
