import type { Subscriber } from '@coinop/shared/netcode/subscriber';
import type { ServerMessage } from '@coinop/shared/protocol/server-messages';
import type { ConnectionId } from './machine/events';

/** One socket, as a room sees it. It speaks for any number of members, or for none. */
export interface Connection extends Subscriber {
  readonly id: ConnectionId;
  close(code: number, reason: string): void;
}

export function sendMessage(connection: Connection, message: ServerMessage): void {
  connection.send(JSON.stringify(message));
}
