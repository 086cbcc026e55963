import { clamp } from '../engine/fixed';
import type { GameTypes, Seat } from '../engine/game';
import { type Announcement, eventsFor } from '../engine/match';
import { Writer } from '../snapshot/bytes';
import { type FrameCodec, type PublicPart, type SeatPart, writeHeat } from '../snapshot/frames';
import { snapshotJson } from '../snapshot/json';
import { SpectatorFeed } from './spectator-feed';
import type { Subscriber, Subscription } from './subscriber';

interface Player<T extends GameTypes> extends Subscription {
  subscriber: Subscriber;
  /** Whether it has had every frame since its last keyframe. */
  inStep: boolean;
  /** What it was last sent for each of its seats. */
  sent: SeatPart<T>[];
}

/** How many snapshots in a row the budget of bytes may leave out. */
const mostLeftOut = 3;

// Frames are built and sent in one go, so all matches can share these.
const delta = new Writer();
const keyframe = new Writer();

/** Sends one match's snapshots. Players get theirs at once: the public part is packed once, and seats are appended. */
export class Broadcast<T extends GameTypes = GameTypes> {
  readonly spectators: SpectatorFeed<T>;
  private readonly players = new Map<Subscriber, Player<T>>();
  private last: PublicPart<T> | null = null;
  private owedBytes = 0;

  constructor(private readonly codec: FrameCodec<T>) {
    this.spectators = new SpectatorFeed(codec);
  }

  get isEmpty(): boolean {
    return this.players.size === 0 && this.spectators.size === 0;
  }

  /** Whether someone has missed a frame, and so waits for a snapshot even if nothing changes. */
  get isOwed(): boolean {
    for (const [subscriber, { inStep }] of this.players) if (!inStep && !subscriber.isBackedUp()) return true;
    return this.spectators.isOwed;
  }

  /**
   * Call when a running match has a snapshot due. One whose frames are larger than `bytes` on average leaves some out.
   * A client that takes JSON gets them all.
   */
  fitsBudget(bytes: number): boolean {
    this.owedBytes = clamp(this.owedBytes - bytes, 0, mostLeftOut * bytes);
    return this.owedBytes < bytes || [...this.players.keys()].some(({ format }) => format === 'json');
  }

  seatsOf(subscriber: Subscriber): readonly Seat[] {
    return this.players.get(subscriber)?.seats ?? [];
  }

  add(subscriber: Subscriber, subscription: Subscription): void {
    this.remove(subscriber);
    if (subscription.seats.length === 0) this.spectators.add(subscriber, subscription.heat);
    else this.players.set(subscriber, { ...subscription, subscriber, inStep: false, sent: [] });
  }

  remove(subscriber: Subscriber): void {
    if (!this.players.delete(subscriber)) this.spectators.remove(subscriber);
  }

  send(shared: PublicPart<T>, seatPart: (seat: Seat) => SeatPart<T>, announcements: Announcement<T>[]): void {
    const events = eventsFor(announcements, 'all');
    let viewJson: string | undefined;
    delta.length = keyframe.length = 0;

    for (const player of this.players.values()) {
      const { subscriber } = player;
      if (subscriber.isBackedUp()) {
        player.inStep = false;
        continue;
      }
      const parts = player.seats.map(seatPart);
      if (subscriber.format === 'json') {
        viewJson ??= JSON.stringify(shared.view);
        for (const [index, own] of parts.entries()) {
          const all = [...events, ...eventsFor(announcements, own.seat)];
          subscriber.send(snapshotJson(shared, viewJson, own, all, player.members?.[index]));
        }
      } else {
        const frame = player.inStep ? delta : keyframe;
        if (frame.length === 0) this.codec.writePublic(player.inStep ? this.last : null, shared, events, frame);
        this.sendPacked(player, frame, parts, announcements);
      }
      player.inStep = true;
      player.sent = parts;
    }
    this.last = shared;
    this.owedBytes += delta.length;
    this.spectators.offer(shared, events);
  }

  /** Leaves `frame` as it came, holding the public part for the next player. */
  private sendPacked(player: Player<T>, frame: Writer, parts: SeatPart<T>[], announcements: Announcement<T>[]): void {
    const { length } = frame;
    const publicFlags = frame.bytes[0] ?? 0;
    let flags: number | null = null;
    for (const [index, own] of parts.entries()) {
      const before = player.inStep ? (player.sent[index] ?? null) : null;
      flags = this.codec.writeSeat(before, own, eventsFor(announcements, own.seat), frame, flags);
    }
    if (player.heat !== undefined) writeHeat(player.heat, frame);
    player.subscriber.send(frame.peek());
    frame.length = length;
    frame.bytes[0] = publicFlags;
  }
}
