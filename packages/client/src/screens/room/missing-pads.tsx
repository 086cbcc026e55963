import { listOf, t } from '@coinop/shared/i18n/translate';
import type { MemberInfo } from '@coinop/shared/protocol/room';
import { type ReactNode, useSyncExternalStore } from 'react';
import { rich } from '../../i18n/rich';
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

function onFocusChange(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['focus', 'blur']) window.addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}

/** Says why a player on a shared screen has no controls. */
export function MissingPads({ context }: { context: RoomContext }): ReactNode {
  const padless = usePadless(context);
  const hasFocus = useSyncExternalStore(onFocusChange, () => document.hasFocus());
  if (padless.length === 0 && (hasFocus || context.session.couch.state.get().guests.length === 0)) return null;
  return (
    <div className={layout.callout} role="status">
      {hasFocus ? (
        <p>
          {rich('No gamepad for {names}. Press a button on it, or on a spare one.', {
            names: <Name>{listOf(padless.map(({ name }) => name))}</Name>,
          })}
        </p>
      ) : (
        <p>{t('Click this window, so that it gets the keys and the gamepads.')}</p>
      )}
    </div>
  );
}
