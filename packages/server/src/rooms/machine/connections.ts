import { phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { ConnectionState, RoomState, Step } from './state';

/** The connections that have no player on them. */
export function countViewers({ record, connections, connectionOf }: RoomState): number {
  const playing = new Set(record.members.flatMap(({ id, role }) => (role === 'player' && connectionOf.get(id)) || []));
  return connections.size - playing.size;
}

export function refuseIfFull(state: RoomState): void {
  if (countViewers(state) >= limits.spectators) {
    throw new Refused('room-full', phrase('This room has its {most} spectators.', { most: limits.spectators }));
  }
}

/** Its members keep their places. */
export function forgetConnection(state: RoomState, connection: ConnectionState): void {
  state.connections.delete(connection.id);
  for (const member of connection.members) state.connectionOf.delete(member);
  forgetScreen(state, connection);
}

export function forgetScreen({ screens }: RoomState, connection: ConnectionState): void {
  if (connection.screen !== null) screens.delete(connection.screen);
  connection.screen = null;
}

/** Takes a member off their connection, which is closed if it has no other reason to be open. */
export function disconnectMember({ state, emit }: Step, member: string, code: number, reason: string): void {
  const connection = state.connectionOf.get(member);
  if (!connection) return;
  state.connectionOf.delete(member);
  connection.members = connection.members.filter((other) => other !== member);
  if (connection.members.length > 0 || connection.kind === 'screen') return;
  forgetConnection(state, connection);
  emit({ type: 'disconnect', connection: connection.id, code, reason });
}

/** For when the key that big screens or watchers came by has changed. One that carries members stays, for them. */
export function disconnectAll({ state, emit }: Step, kind: 'screen' | 'watcher', code: number, reason: string): void {
  for (const connection of [...state.connections.values()].filter((each) => each.kind === kind)) {
    if (connection.members.length > 0) {
      connection.kind = 'member';
    } else {
      forgetConnection(state, connection);
      emit({ type: 'disconnect', connection: connection.id, code, reason });
    }
  }
}
