import { policiesOf } from '@coinop/shared/engine/policies';
import { en, phrase } from '@coinop/shared/i18n/translate';
import { usualPlan } from '@coinop/shared/protocol/cup';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { within } from '../system/clock';
import type { Audience } from './audience';
import type { Command, ConnectionId, RoomEvent, RoomMessageIn } from './machine/events';
import type { Room } from './machine/room';
import type { RoomServices } from './services';

/** How long a step that can do without the database waits for it. */
export const optionalQueryMs = 1000;

export interface CommandPorts extends Pick<RoomServices, 'catalog' | 'openings' | 'clock' | 'load' | 'countRuns'> {
  room: Room;
  audience: Audience;
  dispatch(event: RoomEvent): void;
  freshCode(): Promise<string>;
}

/** Looks up what a message needs, and hands it to the room. It returns a promise only if it must ask the database. */
export function submitCommand(
  ports: CommandPorts,
  connection: ConnectionId,
  message: RoomMessageIn,
): Promise<void> | undefined {
  const { room, catalog, openings, load, audience, clock } = ports;
  const submit = (command: Command): undefined => void ports.dispatch({ type: 'command', connection, command });
  const begin = (command: Command): undefined => {
    if (load.isOverloaded)
      throw new Refused('server-full', en('This server is too busy for another match. Try again in a moment.'));
    return submit(command);
  };
  switch (message.type) {
    case 'choose':
      room.checkHost(connection, message.type);
      return openings
        .choose(room.choice, message, room.keys.id)
        .then((selection) => submit({ type: 'choose', selection, asked: message.options }));
    case 'new-code':
      room.checkHost(connection, message.type);
      return ports.freshCode().then((code) => submit({ type: 'new-code', code }));
    case 'cup': {
      room.checkHost(connection, message.type);
      const { type, pool, ...plan } = message;
      return catalog
        .pool(pool, room.keys.id)
        .then((games) => begin({ type, plan: { ...usualPlan, ...plan }, pool: games }));
    }
    case 'watch':
      audience.spend(connection, clock.nowMs());
      return submit(message);
    case 'react':
    case 'predict':
      audience.spend(connection, clock.nowMs());
      audience.hear(connection, message);
      return;
    case 'start':
    case 'restart': {
      const profile = room.checkHost(connection, message.type);
      const start = (): Promise<void> | undefined => {
        const { choice, keys } = room;
        if (!choice.daily && !choice.takeover) return begin(message);
        return openings.open(choice, keys.id).then((opening) => begin({ ...message, opened: { choice, opening } }));
      };
      const addsRun = policiesOf(room.selection.game).canBeSaved && room.round.length === 0;
      if (profile && addsRun) return checkRuns(ports, profile).then(start);
      const hash = room.choice.content?.hash;
      return hash === undefined || catalog.isStock(hash) ? start() : checkPublished(ports, hash).then(start);
    }
    default:
      return submit(message);
  }
}

/** A room holds its document in memory, and may have done so since before it was withdrawn. */
async function checkPublished({ room, catalog, clock, dispatch }: CommandPorts, hash: string): Promise<void> {
  if (await within(clock, optionalQueryMs, catalog.isPublished(hash, room.keys.id), true)) return;
  const { isShelved } = room.selection;
  dispatch({ type: 'withdrawn', selection: catalog.stockInstead(room.choice) });
  if (isShelved)
    throw new Refused('not-found', en('That game has been replaced or taken off the shelf. Choose again.'));
  if (room.round.length > 0) throw new Refused('not-found', en('That game has been taken down.'));
  throw new Refused('not-found', en('That game has been taken down, so the room has gone back to a stock game.'));
}

async function checkRuns({ clock, countRuns }: CommandPorts, profile: string): Promise<void> {
  if ((await within(clock, optionalQueryMs, countRuns(profile), 0).catch(() => 0)) < limits.profileRuns) return;
  throw new Refused(
    'not-allowed',
    phrase('You have {most} saved runs. Give one up on the home page first.', { most: limits.profileRuns }),
  );
}
