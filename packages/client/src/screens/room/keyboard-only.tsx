import type { ReactNode } from 'react';
import type { Cabinet } from '../../cabinet/cabinet';
import { allowsDevices, device } from '../../input/device';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import type { RoomContext } from './room-context';

/** Tells a player with no keyboard that the room's options need one, and offers a host the switch. */
export function KeyboardOnly({
  context: { room, me, isHost, send },
  cabinet,
}: {
  context: RoomContext;
  cabinet: Cabinet;
}): ReactNode {
  const hasKeyboard = useStore(device) === 'keyboard';
  const { devicesOption = '' } = cabinet;
  if (hasKeyboard || me?.role !== 'player' || allowsDevices(cabinet, room.options)) return null;
  const canSwitch = isHost && !room.match;
  return (
    <div className={layout.callout} role="status">
      <p>{`This game is set to keyboards only.${canSwitch ? '' : ' The host can allow touch and gamepads between matches.'}`}</p>
      {canSwitch && (
        <Button onClick={() => send({ type: 'choose', options: { ...room.options, [devicesOption]: true } })}>
          Allow touch and gamepads
        </Button>
      )}
    </div>
  );
}
