import { clamp } from '../engine/fixed';
import type { Game, GameTypes, Setup } from '../engine/game';
import { policiesOf } from '../engine/policies';
import type { PlayMessage } from '../protocol/client-messages';
import { codecFor, type Snapshot } from '../snapshot/frames';
import { ClientClock } from './client-clock';
import type { InputQueue } from './input';
import type { Predictor } from './predictor';
import { type Scene, type SceneSource, sceneBetween } from './scene';

/** With no word from the server for this long, prediction stops and waits. */
const maxAheadMs = 2000;
/** Older events are dropped unplayed, so that coming back to a tab brings no burst of sounds. */
const staleEventMs = 500;
const keptSnapshots = 24;
const keptEventKeys = 512;

/** One viewer's end of a match: unpacks snapshots, predicts its own seat, and says what to draw. It does no I/O. */
export class MatchClient<T extends GameTypes = GameTypes> implements SceneSource<T> {
  /** Null for spectators and in turn games. */
  predictor: Predictor<T> | null = null;
  private readonly unpack: (frame: Uint8Array) => Snapshot<T>;
  private clock: ClientClock;
  private snapshots: Snapshot<T>[] = [];
  private shown: { seat: Snapshot<T>['seat']; predicted: T['predicted'] } | null = null;
  private heardAtMs = 0;
  private nowMs = 0;
  private seq = 0;
  private events: { event: T['event']; tick: number; atMs: number }[] = [];
  private readonly eventKeys = new Set<string>();

  constructor(
    readonly game: Game<T>,
    readonly setup: Setup<T>,
    private readonly input: InputQueue,
    private readonly post: (message: PlayMessage) => void,
  ) {
    this.unpack = codecFor(game).createUnpacker();
    this.clock = new ClientClock(game);
  }

  get latest(): Snapshot<T> | null {
    return this.snapshots.at(-1) ?? null;
  }

  /** Call when the socket is new: what was in flight on the old one is lost, and is no longer predicted. */
  reconnected(): void {
    this.predictor = null;
    this.clock = new ClientClock(this.game);
    this.snapshots = this.snapshots.slice(-1);
  }

  receive(frame: Uint8Array, nowMs: number): Snapshot<T> {
    const snapshot = this.unpack(frame);
    this.accept(snapshot, nowMs);
    return snapshot;
  }

  /** Like `receive`, for a frame that carries several seats and has been unpacked once for all of them. */
  accept(snapshot: Snapshot<T>, nowMs: number): void {
    const before = this.latest;
    if (before && (before.epoch !== snapshot.epoch || before.seat !== snapshot.seat)) {
      this.reconnected();
      this.snapshots = [];
      this.eventKeys.clear();
    } else if (before && before.phase !== 'playing' && before.phase !== snapshot.phase) {
      // A pause has moved the match clock, unless this is only the end of the countdown that followed it.
      if (before.phase !== 'countdown' || snapshot.phase === 'paused') this.clock = new ClientClock(this.game);
    }
    this.nowMs = this.heardAtMs = nowMs;
    if (this.snapshots.push(snapshot) > keptSnapshots) this.snapshots.shift();
    if (isTicking(snapshot)) this.clock.hear(snapshot, nowMs);
    this.confirm(snapshot);
    for (const event of snapshot.events) this.queueEvent(event, snapshot.tick);
  }

  /** Sends an intent that is not predicted, such as a purchase or a turn. A refusal comes back as an error. */
  send(intent: T['intent']): void {
    this.post({ type: 'intent', intent });
  }

  /** Releases every key and tells the server now, since a tab that is being hidden may get no further frame. */
  letGo(nowMs: number): void {
    this.input.releaseAll(nowMs);
    if (!this.predictor || this.latest?.phase !== 'playing') return;
    this.nowMs = nowMs;
    const input = this.input.take();
    if (input.changes.length > 0) this.predictor.advance(input);
    if (input.held.length > 0) this.predictor.advance(this.input.take());
    this.predictor.flush?.();
  }

  scene(nowMs: number): Scene<T> | null {
    const { latest, predictor } = this;
    if (!latest) return null;
    this.nowMs = nowMs;
    const flowing = latest.phase === 'playing' && policiesOf(this.game).streamsSnapshots;
    const watchingTick = flowing ? this.clock.watchingTick(nowMs) : Infinity;
    const next = this.snapshots.findIndex(({ tick }) => tick >= watchingTick);
    const to = this.snapshots[next] ?? latest;
    const scene = sceneBetween(this.snapshots[next - 1] ?? to, to, watchingTick);
    scene.phase = latest.phase;
    scene.countdownMs = Math.max(0, latest.countdownMs - Math.max(0, nowMs - this.heardAtMs));
    if (predictor) {
      const fraction = this.play(predictor, latest, nowMs);
      scene.view = latest.view.public;
      scene.own = latest.view.own;
      scene.tick = latest.tick;
      scene.aheadTicks = Math.max(0, predictor.tick + fraction - latest.tick);
      scene.predicted = predictor.show(this.input.peek(), fraction);
      this.shown = { seat: latest.seat, predicted: scene.predicted };
    }
    scene.events = this.takeEvents(predictor ? Infinity : to.tick, nowMs);
    return scene;
  }

  /** Runs the predictor up to the present, and returns how far into the next tick that is. */
  private play(predictor: Predictor<T>, latest: Snapshot<T>, nowMs: number): number {
    const { clock } = this;
    const tick = isTicking(latest) ? clock.playingTick(nowMs) : -Infinity;
    // A clock that has fallen behind the snapshots takes a while to find out, and keys must not wait for that.
    const floor = latest.phase === 'playing' && policiesOf(this.game).stampsIntents ? latest.tick + 1 : -Infinity;
    const allowed = clamp(tick, floor, latest.tick + maxAheadMs / clock.tickMs);
    for (let left = Math.floor(allowed) - predictor.tick; left > 0; left--) {
      predictor.advance(this.input.take(clock.timeOf(predictor.tick + 1)));
    }
    if (isTicking(latest) && clock.needsProbe(nowMs) && nowMs - this.heardAtMs < maxAheadMs) {
      clock.noteStamp(++this.seq, Math.floor(tick), nowMs);
      this.post({ type: 'probe', tick: Math.floor(tick), seq: this.seq });
    }
    // While the clock stands still, keys that stay down are remembered and taps are not.
    if (latest.phase !== 'playing' && tick < predictor.tick) this.input.take();
    return Math.max(0, Math.min(1, allowed - predictor.tick));
  }

  private confirm({ epoch, tick, ack, seat, view }: Snapshot<T>): void {
    if (seat === null || view.own === null) return;
    const confirmation = { tick, ack, public: view.public, own: view.own };
    if (this.predictor) {
      this.predictor.confirm(confirmation);
      return;
    }
    const send = (intent: T['intent'], stamp?: number): number => {
      const seq = ++this.seq;
      if (stamp !== undefined) this.clock.noteStamp(seq, stamp, this.nowMs);
      this.post({ type: 'intent', intent, tick: stamp, epoch, seq });
      return seq;
    };
    const emit = (event: T['event']): void => this.queueEvent(event, tick);
    const shownBefore = this.shown?.seat === seat ? this.shown.predicted : undefined;
    this.predictor =
      this.game.createPredictor?.({ seat, setup: this.setup, shownBefore, send, emit }, confirmation) ?? null;
  }

  private queueEvent(event: T['event'], tick: number): void {
    const key = this.game.eventKey?.(event) ?? null;
    if (key !== null) {
      if (this.eventKeys.has(key)) return;
      this.eventKeys.add(key);
      if (this.eventKeys.size > keptEventKeys) this.eventKeys.delete(this.eventKeys.values().next().value ?? key);
    }
    while (this.nowMs - (this.events[0]?.atMs ?? Infinity) > staleEventMs) this.events.shift();
    this.events.push({ event, tick, atMs: this.nowMs });
  }

  private takeEvents(untilTick: number, nowMs: number): T['event'][] {
    const due = this.events.filter(({ tick, atMs }) => tick <= untilTick && nowMs - atMs <= staleEventMs);
    this.events = this.events.filter(({ tick }) => tick > untilTick);
    return due.map(({ event }) => event);
  }
}

function isTicking({ phase }: Snapshot): boolean {
  return phase === 'countdown' || phase === 'playing';
}
