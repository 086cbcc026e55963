import type { CupInfo } from '@coinop/shared/protocol/cup';
import type { ReactNode } from 'react';
import { Confirm } from '../../ui/confirm';
import type { RoomContext } from '../room/room-context';

export function EndCup({ context, cup, onClose }: { context: RoomContext; cup: CupInfo; onClose(): void }): ReactNode {
  return (
    <Confirm
      title={`End the ${cup.kind}?`}
      action="End it"
      onConfirm={() => context.send({ type: 'stop' })}
      onClose={onClose}
    >
      {cup.round > 1 ? 'The rounds that have been played decide it.' : 'No round has been played, so it has no result.'}
    </Confirm>
  );
}
