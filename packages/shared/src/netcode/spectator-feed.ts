import type { GameTypes } from '../engine/game';
import { at } from '../engine/lists';
import { Writer } from '../snapshot/bytes';
import { type FrameCodec, type PublicPart, writeHeat } from '../snapshot/frames';
import { snapshotJson } from '../snapshot/json';
import type { Subscriber } from './subscriber';

/** Two seconds of a real-time match. */
const maxSnapshotsPerRound = 40;
const maxCarriedEvents = 256;

/** The newest snapshot. Each form of it is made when the first spectator needs it. */
interface Offer<T extends GameTypes> {
  shared: PublicPart<T>;
  /** The one before it that anyone was sent. */
  before: PublicPart<T> | null;
  events: T['event'][];
  isTaken: boolean;
  delta?: Uint8Array;
  keyframe?: Uint8Array;
  json?: string;
}

const scratch = new Writer();

function withHeat(frame: Uint8Array | string, heat: number): Uint8Array | string {
  if (typeof frame === 'string') return `${frame.slice(0, -1)},"heat":${heat}}`;
  scratch.length = 0;
  scratch.append(frame);
  writeHeat(heat, scratch);
  return scratch.peek();
}

/**
 * Gives spectators the newest snapshot in turn, for as long as there is time. One whose turn does not come before
 * the next snapshot misses this one, so a crowd that costs too much gets fewer snapshots and delays nobody.
 */
export class SpectatorFeed<T extends GameTypes = GameTypes> {
  private readonly spectators: { subscriber: Subscriber; heat?: number; sent: PublicPart<T> | null }[] = [];
  private newest: Offer<T> | null = null;
  private next = 0;
  /** How many have yet to get their turn at the newest snapshot. */
  private waiting = 0;
  /** How many snapshots have come during this round of turns, and how many came during the last. */
  private offers = { thisRound: 0, lastRound: 0 };

  constructor(private readonly codec: FrameCodec<T>) {}

  get size(): number {
    return this.spectators.length;
  }

  get isDue(): boolean {
    return this.waiting > 0;
  }

  /** Whether someone who could take a snapshot has none coming. */
  get isOwed(): boolean {
    const { spectators, newest } = this;
    return (
      !this.isDue && spectators.some(({ subscriber, sent }) => sent !== newest?.shared && !subscriber.isBackedUp())
    );
  }

  /** Each spectator gets so few snapshots that more of them should not be let in. */
  get isSaturated(): boolean {
    return Math.max(this.offers.thisRound, this.offers.lastRound) > maxSnapshotsPerRound;
  }

  /** `heat` is as in a `Subscription`. */
  add(subscriber: Subscriber, heat?: number): void {
    this.spectators.push({ subscriber, heat, sent: null });
  }

  remove(subscriber: Subscriber): void {
    const index = this.spectators.findIndex((spectator) => spectator.subscriber === subscriber);
    if (index < 0) return;
    this.spectators.splice(index, 1);
    if (index < this.next) this.next--;
    if (this.next >= this.size) this.next = 0;
    this.waiting = Math.min(this.waiting, this.size);
    if (this.size === 0) [this.newest, this.offers] = [null, { thisRound: 0, lastRound: 0 }];
  }

  offer(shared: PublicPart<T>, events: T['event'][]): void {
    if (this.size === 0) return;
    const last = this.newest;
    this.newest =
      last && !last.isTaken
        ? { shared, before: last.before, events: [...last.events, ...events].slice(-maxCarriedEvents), isTaken: false }
        : { shared, before: last?.shared ?? null, events, isTaken: false };
    this.waiting = this.size;
    this.offers.thisRound++;
  }

  /** Sends until all have had their turn, or `goOn` says no. It is told the size of each frame that was sent. */
  serve(goOn: (sentBytes: number) => boolean): void {
    while (this.newest && this.waiting > 0) {
      const spectator = at(this.spectators, this.next);
      this.waiting--;
      this.next = (this.next + 1) % this.size;
      if (this.next === 0) this.offers = { thisRound: 0, lastRound: this.offers.thisRound };
      if (spectator.sent === this.newest.shared || spectator.subscriber.isBackedUp()) continue;
      const frame = this.frameFor(this.newest, spectator.subscriber, spectator.sent);
      this.newest.isTaken = true;
      spectator.sent = this.newest.shared;
      spectator.subscriber.send(spectator.heat === undefined ? frame : withHeat(frame, spectator.heat));
      if (!goOn(frame.length)) return;
    }
  }

  private frameFor(offer: Offer<T>, { format }: Subscriber, sent: PublicPart<T> | null): Uint8Array | string {
    if (format === 'json') {
      offer.json ??= snapshotJson(offer.shared, JSON.stringify(offer.shared.view), null, offer.events);
      return offer.json;
    }
    if (sent !== null && sent === offer.before) {
      offer.delta ??= this.pack(offer, sent);
      return offer.delta;
    }
    offer.keyframe ??= this.pack(offer, null);
    return offer.keyframe;
  }

  private pack({ shared, events }: Offer<T>, before: PublicPart<T> | null): Uint8Array {
    this.codec.writePublic(before, shared, events, scratch);
    return scratch.peek().slice();
  }
}
