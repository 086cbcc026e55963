import { policiesOf } from '@coinop/shared/engine/policies';
import { isRemote } from '@coinop/shared/protocol/room';
import { keysOf } from '../../input/bindings';
import { isTyping, openDialog } from '../../input/device';
import { useKeyDown } from '../../input/shortcut';
import { useLoading } from '../../state/loading';
import { settings } from '../../state/settings';
import { loadCabinet } from '../cabinets';
import { playersOf, type RoomContext, runningCup } from './room-context';

/** The host is the only one who plays, so a new try is nobody else's business. */
export function playsAlone({ room, isHost }: RoomContext): boolean {
  const people = playersOf(room).filter(isRemote);
  return isHost && !runningCup(room) && people.length === 1 && people.every(({ id }) => room.yours.includes(id));
}

/** One key starts a match of one's own again. A run that can be saved is not given up so lightly. */
export function useRetryKey(context: RoomContext, isWanted: boolean): void {
  const { room, send } = context;
  const cabinet = useLoading(room.game, () => loadCabinet(room.game)).value;
  useKeyDown((event) => {
    const { code, repeat, ctrlKey, metaKey, altKey, target } = event;
    if (!isWanted || !cabinet || repeat || ctrlKey || metaKey || altKey || isTyping(target) || openDialog()) return;
    if (!keysOf(cabinet.actions, 'retry', settings.get().keys[room.game]).includes(code) || !playsAlone(context))
      return;
    if (room.matches.length === 0 || !policiesOf(cabinet.game).canBeSaved) send({ type: 'restart' });
  });
}
