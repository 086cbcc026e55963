import type { Game } from '@coinop/shared/engine/game';
import { applyPatch } from '@coinop/shared/protocol/patches';
import { serverMessageSchema } from '@coinop/shared/protocol/server-messages';
import { codecFor, heatOf } from '@coinop/shared/snapshot/frames';

/** All that a test's client has been sent. Every message is checked against the protocol's schema. */
export class Inbox {
  readonly messages = [];
  /** As the last `room` and the patches since have left it. */
  room;
  bytes = 0;
  /** Set when the socket has closed. */
  closeCode: number | undefined;
  private readonly readers = new Map();

  constructor(private readonly games: readonly Game[]) {}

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

  snapshotOf(member: string) {
    return this.messages.findLast((message) => message.type === 'snapshot' && message.member === member);
  }

  all(type: string) {
    return this.messages.filter((message) => message.type === type);
  }

  last(type: string) {
    return this.messages.findLast((message) => message.type === type);
  }

  accept(data: string | Uint8Array): void {
    this.bytes += data.length;
    if (typeof data !== 'string') {
      this.unpack(data);
      return;
    }
    const message = JSON.parse(data);
    serverMessageSchema.parse(message);
    if (message.type === 'room') this.room = message;
    if (message.type === 'patch') this.room = applyPatch(this.room, message);
    this.messages.push(message);
  }

  /** Each seat's part becomes a message of its own, as on the JSON sub-protocol. */
  private unpack(frame: Uint8Array): void {
    const { room, readers } = this;
    const match = heatOf(frame) === null ? room.match : room.matches.find(({ heat }) => heat === heatOf(frame));
    if (!readers.has(match.id))
      readers.set(match.id, codecFor(this.games.find(({ id }) => id === match.game)).createFrameReader());
    const { seats, spectator } = readers.get(match.id)(frame);
    for (const snapshot of seats.length > 0 ? seats : [spectator]) {
      this.messages.push({
        type: 'snapshot',
        heat: match.heat,
        member: match.seats[snapshot.seat]?.member,
        ...snapshot,
      });
    }
  }
}
