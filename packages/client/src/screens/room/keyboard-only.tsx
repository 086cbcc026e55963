import type { ReactNode } from 'react';
import type { Cabinet } from '../../cabinet/cabinet';
import { allowsDevices } from '../../input/device';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { playersOf, type RoomContext } from './room-context';

const maxNamed = 3;

/** Tells a player with no keyboard that the room's options need one. It asks the host once, and the room remembers. */
export function KeyboardOnly({ context, cabinet }: { context: RoomContext; cabinet: Cabinet }): ReactNode {
  const { room, me, isHost, send } = context;
  const canSwitch = isHost && room.matches.length === 0;
  const asks = canSwitch && room.policy.devices === undefined;
  const leftOut = playersOf(room).filter(
    ({ id, device = 'keyboard' }) => device !== 'keyboard' && (asks || room.yours.includes(id)),
  );
  if (leftOut.length === 0 || allowsDevices(cabinet, room.options)) return null;
  const others = leftOut.filter((each) => each !== me || leftOut.length > 1);
  const names = others.slice(0, maxNamed).map(({ name }) => name);
  if (others.length > maxNamed) names.push(`${others.length - maxNamed} more`);
  return (
    <div className={layout.callout} role="status">
      <p>
        This game is set to keyboards only.
        {others.length > 0 && (
          <>
            {' '}
            <Name>{new Intl.ListFormat('en-GB').format(names)}</Name> would have no controls.
          </>
        )}
        {!canSwitch && !room.policy.matchmaking && ' The host can allow touch and gamepads between matches.'}
      </p>
      {canSwitch && <Button onClick={() => send({ type: 'policy', devices: true })}>Allow touch and gamepads</Button>}
      {asks && others.length > 0 && (
        <Button onClick={() => send({ type: 'policy', devices: false })}>Keep keyboards only</Button>
      )}
    </div>
  );
}
