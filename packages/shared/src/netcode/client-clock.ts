import { type Game, ticksPerSnapshot } from '../engine/game';
import { policiesOf } from '../engine/policies';
import type { Snapshot } from '../snapshot/frames';
import { SteeredClock } from './steered-clock';

/** How much sooner than strictly needed an intent should reach the server. */
const leadMarginMs = 5;
/** A longer gap between frames is a hitch, not a refresh rate. */
const maxFrameMs = 50;
/** The round trip that is assumed until the server has timed a message. */
const guessedRoundTripMs = 60;
const warmUpSamples = 24;
const probeEveryMs = { warmingUp: 50, settled: 500 };
const maxStamps = 512;

/** A client's two readings of the match clock: the one it plays on, and the one it watches others on. */
export class ClientClock {
  readonly tickMs: number;
  private readonly firstArrivals = new SteeredClock('earliest');
  private readonly lastArrivals = new SteeredClock('latest');
  private readonly deadlines = new SteeredClock('earliest');
  /** For each message still to be timed, the origin by which it left exactly on its tick. */
  private stamps: { seq: number; originMs: number }[] = [];
  private stampedAtMs = -Infinity;
  private playingOriginMs = 0;
  private running = false;
  private frameMs = 1000 / 60;
  private framedAtMs = -Infinity;

  constructor(private readonly game: Game) {
    this.tickMs = 1000 / game.ticksPerSecond;
  }

  hear(snapshot: Snapshot, nowMs: number): void {
    this.running = snapshot.phase === 'playing';
    const originMs = nowMs + snapshot.countdownMs - snapshot.tick * this.tickMs;
    this.firstArrivals.add(originMs, nowMs);
    this.lastArrivals.add(originMs, nowMs);
    const stamp = this.stamps.find(({ seq }) => seq === snapshot.timed);
    if (!stamp) return;
    this.stamps = this.stamps.filter(({ seq }) => seq > stamp.seq);
    // An intent leaves with the first frame after its tick, so the lead must cover a frame too.
    this.deadlines.add(stamp.originMs + snapshot.earlyMs - this.frameMs - leadMarginMs, nowMs);
  }

  /**
   * The fractional tick that the seat plays on. With world timing it runs just far enough ahead of the server for
   * intents to arrive in time. With seat timing it follows the snapshots, and so can never be too far ahead.
   */
  playingTick(nowMs: number): number {
    if (nowMs - this.framedAtMs <= maxFrameMs) this.frameMs += (nowMs - this.framedAtMs - this.frameMs) / 8;
    this.framedAtMs = nowMs;
    const heardMs = this.firstArrivals.read(nowMs, this.running) ?? nowMs;
    this.playingOriginMs = policiesOf(this.game).stampsIntents
      ? (this.deadlines.read(nowMs, this.running) ?? heardMs - guessedRoundTripMs)
      : heardMs;
    return (nowMs - this.playingOriginMs) / this.tickMs;
  }

  /** The local time of a tick, by the last reading of `playingTick`. */
  timeOf(tick: number): number {
    return this.playingOriginMs + tick * this.tickMs;
  }

  /** The fractional tick at which others are drawn: far enough back that the snapshot after it has arrived. */
  watchingTick(nowMs: number): number {
    return (nowMs - (this.lastArrivals.read(nowMs, this.running) ?? nowMs)) / this.tickMs - ticksPerSnapshot(this.game);
  }

  noteStamp(seq: number, tick: number, nowMs: number): void {
    if (this.stamps.push({ seq, originMs: nowMs - tick * this.tickMs }) > maxStamps) this.stamps.shift();
    this.stampedAtMs = nowMs;
  }

  /** Whether the player has been still for so long that the clock needs a message sent just to be timed. */
  needsProbe(nowMs: number): boolean {
    const everyMs = this.deadlines.sampleCount < warmUpSamples ? probeEveryMs.warmingUp : probeEveryMs.settled;
    return policiesOf(this.game).stampsIntents && nowMs - this.stampedAtMs >= everyMs;
  }
}
