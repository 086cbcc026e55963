import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import type { Cabinet } from '../../cabinet/cabinet';
import { rich } from '../../i18n/rich';
import { allowsDevices } from '../../input/device';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { someOf } from '../../ui/wording';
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
  const names = (
    <Name>
      {someOf(
        others.map(({ name }) => name),
        maxNamed,
      )}
    </Name>
  );
  return (
    <div className={layout.callout} role="status">
      <p>
        {t('This game is set to keyboards only.')}{' '}
        {others.length > 0 && rich('{names} would have no controls.', { names })}{' '}
        {!canSwitch && !room.policy.matchmaking && t('The host can allow touch and gamepads between matches.')}
      </p>
      {canSwitch && (
        <Button onClick={() => send({ type: 'policy', devices: true })}>{t('Allow touch and gamepads')}</Button>
      )}
      {asks && others.length > 0 && (
        <Button onClick={() => send({ type: 'policy', devices: false })}>{t('Keep keyboards only')}</Button>
      )}
    </div>
  );
}
