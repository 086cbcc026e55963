import { t } from '@coinop/shared/i18n/translate';
import type { ScreenInfo } from '@coinop/shared/protocol/room';
import type { ReactNode } from 'react';
import { device } from '../../input/device';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { useWakeLock } from '../../ui/wake-lock';
import { isController, type RoomContext } from './room-context';

/** Lets a phone in a room with a big screen become a controller, and go back to its own screen. */
export function ControllerChoice({ context: { room, me, send } }: { context: RoomContext }): ReactNode {
  const isPhone = useStore(device) === 'touch' && room.screen === null;
  if (!me || (me.screen === null && (!isPhone || room.screens.length === 0))) return null;
  const choose = (screen: string | null): void => void send({ type: 'controller', screen });
  const ownerOf = ({ member }: ScreenInfo): string | undefined => room.members.find(({ id }) => id === member)?.name;
  const offered = isController(room) ? [] : room.screens;
  return (
    <section className={layout.callout} aria-label={t('Controller')}>
      {me.screen !== null && <StaysAwake />}
      <p>
        {me.screen === null
          ? t('Can you see the big screen? Then this phone can be all buttons.')
          : isController(room)
            ? t('This phone is a controller. Watch the big screen.')
            : t('The big screen has gone. Until it is back, you play on this phone.')}
      </p>
      {offered.map((screen, index) => (
        <Button key={screen.id} kind="primary" onClick={() => choose(screen.id)}>
          {t('Use as a controller')}
          {offered.length > 1 && <Name>{`(${ownerOf(screen) ?? t('screen {number}', { number: index + 1 })})`}</Name>}
        </Button>
      ))}
      {me.screen !== null && <Button onClick={() => choose(null)}>{t('Play on this phone')}</Button>}
    </section>
  );
}

function StaysAwake(): ReactNode {
  useWakeLock();
  return null;
}
