import type { Game } from '@coinop/shared/engine/game';
import { serverMessageSchema } from '@coinop/shared/protocol/server-messages';
import { codecFor } from '@coinop/shared/snapshot/frames';

/** All that a test's client has been sent. Every message is checked against the protocol's schema. */
export class Inbox {
  readonly messages = [];
  /** Set when the socket has closed. */
  closeCode: number | undefined;
  private unpack;

  constructor(private readonly games: readonly Game[]) {}

  get room() {
    return this.last('room');
  }

  get me() {
    return this.room.members.find(({ id }) => id === this.room.you);
  }

  get snapshot() {
    return this.last('snapshot');
  }

  get result() {
    return this.last('result');
  }

  get error() {
    return this.last('error');
  }

  all(type: string) {
    return this.messages.filter((message) => message.type === type);
  }

  last(type: string) {
    return this.messages.findLast((message) => message.type === type);
  }

  accept(data: string | Uint8Array): void {
    if (typeof data !== 'string') {
      this.messages.push({ type: 'snapshot', ...this.unpack(data) });
      return;
    }
    const message = serverMessageSchema.parse(JSON.parse(data));
    if (message.type === 'room' && message.match && message.match.id !== this.room?.match?.id) {
      this.unpack = codecFor(this.games.find(({ id }) => id === message.match.game)).createUnpacker();
    }
    this.messages.push(JSON.parse(data));
  }
}
