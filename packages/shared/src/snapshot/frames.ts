import * as z from 'zod';
import type { Game, GameTypes, Seat, View } from '../engine/game';
import { PackError, type Packer, Reader, type Writer } from './bytes';
import { type Layout, layoutOf } from './layout';
import { packerFor } from './packer';

export const phases = ['paused', 'countdown', 'playing', 'over'] as const;
export type Phase = (typeof phases)[number];

/** The part of a snapshot that is the same for every viewer. It is packed once for the whole room. */
export interface PublicPart<T extends GameTypes = GameTypes> {
  epoch: number;
  tick: number;
  phase: Phase;
  /** Until the match clock runs again. */
  countdownMs: number;
  view: T['publicView'];
}

/** The part that only one seat gets. */
export interface SeatPart<T extends GameTypes = GameTypes> {
  seat: Seat;
  /** The `seq` of the last intent that was applied. */
  ack: number;
  /** The `seq` of the message that `earlyMs` is about. */
  timed: number;
  /** The smallest margin by which stamped messages arrived since the last snapshot. Negative if one was late. */
  earlyMs: number;
  view: T['seatView'];
}

/** A view on the wire, as a client sees it whichever sub-protocol brought it. */
export interface Snapshot<T extends GameTypes = GameTypes> extends Omit<PublicPart, 'view'> {
  seat: Seat | null;
  ack: number;
  timed: number;
  earlyMs: number;
  view: View<T>;
  events: T['event'][];
}

export function snapshotOf<T extends GameTypes>(
  { view, ...clock }: PublicPart<T>,
  own: SeatPart<T> | null,
  events: T['event'][],
): Snapshot<T> {
  const { seat = null, ack = 0, timed = 0, earlyMs = 0 } = own ?? {};
  return { ...clock, seat, ack, timed, earlyMs, view: { public: view, own: own ? own.view : null }, events };
}

export interface FrameLayout {
  public: Layout;
  seat: Layout;
  events: Layout;
}

function frameLayoutOf({ schemas }: Game): FrameLayout {
  const int = z.int();
  return {
    public: layoutOf(
      z.object({ epoch: int, tick: int, phase: z.enum(phases), countdownMs: int, view: schemas.publicView }),
    ),
    seat: layoutOf(z.object({ seat: int, ack: int, timed: int, earlyMs: int, view: schemas.seatView })),
    events: layoutOf(z.array(schemas.event)),
  };
}

/**
 * A frame starts with a byte of these bits, which say what follows. With `nextSeat`, the seat's part is followed by
 * another such byte and another seat's part. With `heat`, the frame's last byte says which of a room's matches it is of.
 */
const bits = { keyframe: 0, public: 1, publicEvents: 2, seated: 3, seat: 4, seatEvents: 5, nextSeat: 6, heat: 7 };

/** Ends a frame for a connection that follows several matches. */
export function writeHeat(heat: number, out: Writer): void {
  out.setBit(0, bits.heat);
  const place = out.reserve(1);
  out.bytes[place] = heat;
}

/** Null for a frame of a connection's only match. */
export function heatOf(frame: Uint8Array): number | null {
  return ((frame[0] ?? 0) & (1 << bits.heat)) === 0 ? null : (frame.at(-1) ?? null);
}

export function isKeyframe(frame: Uint8Array): boolean {
  return ((frame[0] ?? 0) & (1 << bits.keyframe)) !== 0;
}

/** Writes and reads the binary frames of one game. */
export class FrameCodec<T extends GameTypes = GameTypes> {
  private readonly public: Packer<PublicPart<T>>;
  private readonly seat: Packer<SeatPart<T>>;
  private readonly events: Packer<T['event'][]>;

  constructor(readonly layout: FrameLayout) {
    this.public = packerFor(layout.public);
    this.seat = packerFor(layout.seat);
    this.events = packerFor(layout.events);
  }

  /** Starts a frame in `out`: a keyframe if `before` is null. It is whole as it stands, for a spectator. */
  writePublic(before: PublicPart<T> | null, after: PublicPart<T>, events: T['event'][], out: Writer): void {
    out.length = 0;
    out.reserve(1);
    if (!before) out.setBit(0, bits.keyframe);
    if (this.public.write(before ?? this.public.zero, after, out)) out.setBit(0, bits.public);
    if (events.length > 0 && this.events.write(this.events.zero, events, out)) out.setBit(0, bits.publicEvents);
  }

  /**
   * Appends a seat's part to the frame in `out`, and returns where that part's flags are.
   * For each seat but the first, `flagsBefore` is what was returned for the one before.
   */
  writeSeat(
    before: SeatPart<T> | null,
    after: SeatPart<T>,
    events: T['event'][],
    out: Writer,
    flagsBefore: number | null = null,
  ): number {
    if (flagsBefore !== null) out.setBit(flagsBefore, bits.nextSeat);
    const flags = flagsBefore === null ? 0 : out.reserve(1);
    out.setBit(flags, bits.seated);
    if (this.seat.write(before ?? this.seat.zero, after, out)) out.setBit(flags, bits.seat);
    if (events.length > 0 && this.events.write(this.events.zero, events, out)) out.setBit(flags, bits.seatEvents);
    return flags;
  }

  /** Like `createFrameReader`, for a viewer with at most one seat. */
  createUnpacker(): (frame: Uint8Array) => Snapshot<T> {
    const read = this.createFrameReader();
    return (frame) => {
      const { seats, spectator } = read(frame);
      return seats[0] ?? spectator;
    };
  }

  /** Returns a function that unpacks one connection's frames, which must come in order from a keyframe on. */
  createFrameReader(): (frame: Uint8Array) => { seats: Snapshot<T>[]; spectator: Snapshot<T> } {
    let last: PublicPart<T> | null = null;
    let seatParts: SeatPart<T>[] = [];
    return (frame) => {
      const input = new Reader(heatOf(frame) === null ? frame : frame.subarray(0, -1));
      let flags = input.skip(1);
      const read = <Value>(bit: number, packer: Packer<Value>, before: Value): Value =>
        input.bit(flags, bit) ? packer.read(before, input) : before;
      if (isKeyframe(frame)) [last, seatParts] = [this.public.zero, []];
      if (!last) throw new PackError('The first frame is not a keyframe.');
      const shared = read(bits.public, this.public, last);
      last = shared;
      const events = read(bits.publicEvents, this.events, this.events.zero);
      const seats: Snapshot<T>[] = [];
      while (input.bit(flags, bits.seated)) {
        const own = read(bits.seat, this.seat, seatParts[seats.length] ?? this.seat.zero);
        seatParts[seats.length] = own;
        seats.push(snapshotOf(shared, own, [...events, ...read(bits.seatEvents, this.events, this.events.zero)]));
        if (!input.bit(flags, bits.nextSeat)) break;
        flags = input.skip(1);
      }
      if (!input.done) throw new PackError('A frame goes on past its end.');
      return { seats, spectator: snapshotOf(shared, null, [...events]) };
    };
  }
}

const codecs = new WeakMap<Game, FrameCodec>();

export function codecFor<T extends GameTypes>(game: Game<T>): FrameCodec<T> {
  const codec = codecs.get(game) ?? new FrameCodec(frameLayoutOf(game));
  codecs.set(game, codec);
  return codec as FrameCodec<T>;
}
