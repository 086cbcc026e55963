import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { onDemand } from '../../ui/on-demand';
import type { RoomContext } from '../room/room-context';

const CupDialog = onDemand(() => import('./cup-dialog'), null);

/** For a host with someone to play against. */
export function CupButton({ context }: { context: RoomContext }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const willing = context.room.members.filter(({ role, queued }) => role === 'player' || queued);
  if (!context.isHost || willing.length < 2) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon name="cup" />
        {t('Cup')}
      </Button>
      {isOpen && <CupDialog context={context} onClose={() => setOpen(false)} />}
    </>
  );
}
