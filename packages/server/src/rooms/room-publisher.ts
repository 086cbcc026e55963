import type { Subscription } from '@coinop/shared/netcode/subscriber';
import { changedFields, diffRooms, isEmpty, type Patch, type SharedRoom } from '@coinop/shared/protocol/patches';
import type { ServerMessage } from '@coinop/shared/protocol/server-messages';
import type { LiveMatch } from '../matches/live-match';
import { type Connection, sendMessage } from './connection';
import type { ConnectionView, RoomView } from './machine/description';
import type { ConnectionId, Effect, Told } from './machine/events';

/** The effects that wait until the room is stored. */
export type News = Extract<Effect, { type: 'tell' | 'silence' | 'disconnect' }>;

interface Recipient {
  connection: Connection;
  takesPatches: boolean;
  /** Null until it has had its first `room`. */
  told: ConnectionView['own'] | null;
  /** By match, each with its subscription as JSON. */
  subscriptions: Map<string, { match: LiveMatch; key: string }>;
}

export interface PublisherPorts {
  build: string;
  matchById(id: string): LiveMatch | undefined;
  /** The message as it is to be told, which for a result says whether it is stored. */
  finish(message: Told): ServerMessage;
  /** What a newcomer must be told of the server. */
  notices(takesPatches: boolean): ServerMessage[];
}

/** Tells a room's connections what has changed since it last did, and subscribes each to the matches that it follows. */
export class RoomPublisher {
  private readonly recipients = new Map<ConnectionId, Recipient>();
  private last: SharedRoom | null = null;
  private sentBytes = 0;

  constructor(private readonly ports: PublisherPorts) {}

  get size(): number {
    return this.recipients.size;
  }

  get(id: ConnectionId): Connection | undefined {
    return this.recipients.get(id)?.connection;
  }

  add(connection: Connection, takesPatches: boolean): void {
    this.recipients.set(connection.id, { connection, takesPatches, told: null, subscriptions: new Map() });
  }

  remove(id: ConnectionId): void {
    const recipient = this.recipients.get(id);
    if (recipient) this.subscribe(recipient, []);
    this.recipients.delete(id);
  }

  /** For what is not about the room, and need not wait for it. */
  tellAll(message: ServerMessage): void {
    for (const { connection, told } of this.recipients.values()) if (told) sendMessage(connection, message);
  }

  /** For what only newer clients expect. A slow socket goes without what is `passing`, since more of it follows. */
  tellEach(textFor: (id: ConnectionId) => string, kind: 'passing' | 'lasting' = 'passing'): void {
    for (const [id, { connection, told, takesPatches }] of this.recipients) {
      if (told && takesPatches && (kind === 'lasting' || !connection.isBackedUp())) connection.send(textFor(id));
    }
  }

  closeAll(code: number, reason: string): void {
    for (const id of [...this.recipients.keys()]) this.close(id, code, reason);
  }

  /** Returns how many bytes it sent. */
  publish({ shared, connections }: RoomView, news: readonly News[]): number {
    const room = { build: this.ports.build, ...shared };
    const silenced = news.flatMap((each) => (each.type === 'silence' ? each.member : []));
    this.sentBytes = 0;
    this.deliver(news);
    const patch = { ...(this.last && diffRooms(this.last, room)), ...(silenced.length > 0 && { silenced }) };
    const texts = new SharedTexts(room, patch);
    for (const [id, view] of connections) {
      const recipient = this.recipients.get(id);
      if (!recipient) continue;
      this.describe(recipient, view, texts);
      this.subscribe(recipient, view.subscriptions);
    }
    this.last = room;
    return this.sentBytes;
  }

  deliver(news: readonly News[]): void {
    for (const each of news) {
      if (each.type === 'tell') {
        const text = JSON.stringify(this.ports.finish(each.message));
        // A newcomer's greeting has it already.
        for (const recipient of each.to.map((id) => this.recipients.get(id)))
          if (recipient?.told) this.send(recipient, text);
      } else if (each.type === 'disconnect') {
        const connection = this.get(each.connection);
        if (connection && each.problem) sendMessage(connection, { type: 'error', ...each.problem });
        this.close(each.connection, each.code, each.reason);
      }
    }
  }

  private describe(recipient: Recipient, { own, greeting }: ConnectionView, texts: SharedTexts): void {
    const { told, takesPatches } = recipient;
    const ownChanges = told ? changedFields(told, own) : own;
    recipient.told = own;
    if (told && isEmpty(ownChanges) && isEmpty(texts.patch)) return;
    this.send(recipient, told && takesPatches ? texts.patchWith(ownChanges) : texts.roomWith(own));
    if (told) return;
    for (const message of [...this.ports.notices(takesPatches), ...greeting.map(this.ports.finish)]) {
      this.send(recipient, JSON.stringify(message));
    }
  }

  private subscribe(
    { connection, subscriptions }: Recipient,
    wanted: readonly (Subscription & { match: string })[],
  ): void {
    for (const [id, { match }] of subscriptions) {
      if (wanted.some((each) => each.match === id)) continue;
      match.detach(connection);
      subscriptions.delete(id);
    }
    for (const subscription of wanted) {
      const [match, key] = [this.ports.matchById(subscription.match), JSON.stringify(subscription)];
      if (!match || subscriptions.get(match.id)?.key === key) continue;
      match.attach(connection, subscription);
      subscriptions.set(match.id, { match, key });
    }
  }

  private close(id: ConnectionId, code: number, reason: string): void {
    const connection = this.get(id);
    this.remove(id);
    connection?.close(code, reason);
  }

  private send({ connection }: Recipient, text: string): void {
    this.sentBytes += text.length;
    connection.send(text);
  }
}

/** Serialises what all connections share at most once, and adds for each the few fields that differ. */
class SharedTexts {
  private roomHead: string | undefined;
  private patchHead: string | undefined;

  constructor(
    private readonly room: SharedRoom,
    readonly patch: Patch,
  ) {}

  roomWith(own: ConnectionView['own']): string {
    this.roomHead ??= JSON.stringify({ type: 'room', ...this.room });
    return joined(this.roomHead, { ...own, match: this.room.matches.find(({ id }) => id === own.match) ?? null });
  }

  patchWith(own: Partial<ConnectionView['own']>): string {
    this.patchHead ??= JSON.stringify({ type: 'patch', ...this.patch });
    return joined(this.patchHead, own);
  }
}

function joined(head: string, fields: object): string {
  return isEmpty(fields) ? head : `${head.slice(0, -1)},${JSON.stringify(fields).slice(1)}`;
}
