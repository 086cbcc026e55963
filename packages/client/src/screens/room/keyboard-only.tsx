import type { ReactNode } from 'react';
import type { Cabinet } from '../../cabinet/cabinet';
import { allowsDevices, device } from '../../input/device';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { playersOf, type RoomContext } from './room-context';

const maxNamed = 3;

/** Tells a player with no keyboard that the room's options need one. It tells the host who they are, and offers the switch. */
export function KeyboardOnly({
  context: { room, me, isHost, send },
  cabinet,
}: {
  context: RoomContext;
  cabinet: Cabinet;
}): ReactNode {
  const isLeftOut = useStore(device) !== 'keyboard' && me?.role === 'player';
  const { devicesOption = '' } = cabinet;
  const canSwitch = isHost && !room.match;
  const others = playersOf(room).filter(
    (each) => canSwitch && each !== me && (each.device ?? 'keyboard') !== 'keyboard',
  );
  if ((!isLeftOut && others.length === 0) || allowsDevices(cabinet, room.options)) return null;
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
        {!canSwitch && ' The host can allow touch and gamepads between matches.'}
      </p>
      {canSwitch && (
        <Button onClick={() => send({ type: 'choose', options: { ...room.options, [devicesOption]: true } })}>
          Allow touch and gamepads
        </Button>
      )}
    </div>
  );
}
