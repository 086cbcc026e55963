import type { MemberInfo } from '@coinop/shared/protocol/room';
import type { ReactNode } from 'react';
import { connectedPads } from '../../input/gamepad';
import { isHalf } from '../../input/local-devices';
import { useStore } from '../../state/store';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import type { RoomContext } from './room-context';

/** On a shared screen: the players whose gamepads are unplugged or flat. */
export function usePadless({ room, session: { couch } }: RoomContext): MemberInfo[] {
  const { own, guests } = useStore(couch.state);
  const pads = useStore(connectedPads);
  if (guests.length === 0) return [];
  return room.members.filter(({ id }) => {
    const device = guests.find(({ member }) => member === id)?.device ?? (id === room.you ? own : null);
    return device !== null && !isHalf(device) && !pads.includes(device);
  });
}

export function MissingPads({ context }: { context: RoomContext }): ReactNode {
  const padless = usePadless(context);
  return (
    padless.length > 0 && (
      <div className={layout.callout} role="status">
        <p>
          No gamepad for <Name>{padless.map(({ name }) => name).join(', ')}</Name>. Press a button on it, or on a spare
          one.
        </p>
      </div>
    )
  );
}
