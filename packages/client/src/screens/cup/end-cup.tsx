import { t } from '@coinop/shared/i18n/translate';
import type { CupInfo } from '@coinop/shared/protocol/cup';
import type { ReactNode } from 'react';
import { Confirm } from '../../ui/confirm';
import type { RoomContext } from '../room/room-context';

export function EndCup({ context, cup, onClose }: { context: RoomContext; cup: CupInfo; onClose(): void }): ReactNode {
  return (
    <Confirm
      title={cup.kind === 'cup' ? t('End the cup?') : t('End the tournament?')}
      action={t('End it')}
      onConfirm={() => context.send({ type: 'stop' })}
      onClose={onClose}
    >
      {cup.round > 1
        ? t('The rounds that have been played decide it.')
        : t('No round has been played, so it has no result.')}
    </Confirm>
  );
}
