import type { Game } from '../engine/game';
import { limits } from '../protocol/limits';
import { Reader, Writer } from '../snapshot/bytes';
import { codecFor, type PublicPart } from '../snapshot/frames';
import { framesPerKeyframe } from './player';

/** Leaves room in a replay for its journal, and for the most that compression can fail to save. */
const maxRecordingBytes = limits.replayBytes / 2;
const thinning = 4;
const maxStride = 2 ** 12;

/** A spectator's frames, each behind its length, as they are being written. */
export class Recording {
  private readonly frame = new Writer();
  private readonly out = new Writer();
  private last: PublicPart | null = null;
  private count = 0;
  /** Events of frames that were thinned out, which go into the next one. */
  private carried: unknown[] = [];

  /** `stride` is the number of ticks between frames. */
  constructor(
    private readonly game: Game,
    readonly stride: number,
  ) {}

  get bytes(): Uint8Array {
    return this.out.peek();
  }

  get isOversized(): boolean {
    return this.out.length > maxRecordingBytes;
  }

  add(tick: number, view: unknown, events: unknown[]): void {
    const { frame, out } = this;
    const shared: PublicPart = { epoch: 0, tick, phase: 'playing', countdownMs: 0, view };
    const before = this.count++ % framesPerKeyframe === 0 ? null : this.last;
    codecFor(this.game).writePublic(before, shared, this.carried.concat(events), frame);
    out.unsigned(frame.length);
    out.append(frame.peek());
    [this.last, this.carried] = [shared, []];
  }

  /** The very bytes that a longer stride would have given, made from these frames so that no tick is played twice. */
  *thinned(): Generator<void, Recording> {
    if (this.stride * thinning >= maxStride) throw new Error('The match is too large to record.');
    const thinner = new Recording(this.game, this.stride * thinning);
    const unpack = codecFor(this.game).createUnpacker();
    for (const input = new Reader(this.bytes); !input.done; yield) {
      const { tick, view, events } = unpack(input.take(input.unsigned()));
      if (thinner.count === 0 || tick % thinner.stride === 0) thinner.add(tick, view.public, events);
      else thinner.carried = thinner.carried.concat(events);
    }
    thinner.carried = thinner.carried.concat(this.carried);
    return thinner;
  }
}
