import { klona } from 'klona/json';
import type { GameTypes } from '../engine/game';
import type { Input } from './input';
import type { Confirmation, Predictor, PredictorPort } from './predictor';

/** How a world-timed game moves the part of it that one player steers: a ship and its shots, say. */
export interface WorldRules<T extends GameTypes, Own, Held extends T['intent']> {
  intentFor(input: Input): Held;
  /** A copy of that part as the server has it, as plain data that is safe to change, and the intent that the server holds for it. */
  restore(confirmation: Confirmation<T>): { own: Own; held: Held };
  /** Runs one tick. It is called again for the same tick after every snapshot, so events need an `eventKey`. */
  step(own: Own, held: Held, tick: number, confirmation: Confirmation<T>, emit: (event: T['event']) => void): void;
  /** In pixels, with fractions. */
  position(own: Own): { x: number; y: number };
}

export interface WorldPrediction<Own> {
  /** The state at the end of the tick now under way. */
  own: Own;
  /** How much of that tick has passed. */
  fraction: number;
  /** Where to draw: between ticks, and with what is left of any correction. */
  x: number;
  y: number;
}

/** The share of a correction that is left after each tick. */
const errorKept = 0.8;
/** A larger difference is a respawn or a new level, which should not glide. */
const jumpPixels = 48;

/** Sends the held intent when it changes, and replays the unacknowledged ones on top of each snapshot. */
export class WorldPredictor<T extends GameTypes & { predicted: WorldPrediction<Own> }, Own, Held extends T['intent']>
  implements Predictor<T>
{
  tick: number;
  private own: Own;
  private held: Held;
  private unacknowledged: { seq: number; tick: number; intent: Held }[] = [];
  private error = { x: 0, y: 0 };

  constructor(
    private readonly rules: WorldRules<T, Own, Held>,
    private readonly port: PredictorPort<T>,
    private confirmation: Confirmation<T>,
  ) {
    this.tick = confirmation.tick;
    ({ own: this.own, held: this.held } = rules.restore(confirmation));
  }

  advance(input: Input): void {
    this.tick++;
    const intent = this.rules.intentFor(input);
    // `held` follows the server once nothing is in flight, so keys that it let go of for us are sent again.
    if (JSON.stringify(intent) !== JSON.stringify(this.unacknowledged.at(-1)?.intent ?? this.held)) {
      this.unacknowledged.push({ seq: this.port.send(intent, this.tick), tick: this.tick, intent });
    }
    this.held = intent;
    this.rules.step(this.own, intent, this.tick, this.confirmation, this.port.emit);
    this.error = { x: this.error.x * errorKept, y: this.error.y * errorKept };
  }

  confirm(confirmation: Confirmation<T>): void {
    const before = this.rules.position(this.own);
    this.confirmation = confirmation;
    this.unacknowledged = this.unacknowledged.filter(({ seq }) => seq > confirmation.ack);
    this.tick = Math.max(this.tick, confirmation.tick);
    ({ own: this.own, held: this.held } = this.rules.restore(confirmation));
    let next = 0;
    for (let tick = confirmation.tick + 1; tick <= this.tick; tick++) {
      // Like the server, take at most one intent a tick, so that a late tap still counts.
      const due = this.unacknowledged[next];
      if (due && due.tick <= tick) [this.held, next] = [due.intent, next + 1];
      this.rules.step(this.own, this.held, tick, confirmation, this.port.emit);
    }
    const after = this.rules.position(this.own);
    const error = { x: this.error.x + before.x - after.x, y: this.error.y + before.y - after.y };
    this.error = isJump(error.x, error.y) ? { x: 0, y: 0 } : error;
  }

  show(upcoming: Input, fraction: number): WorldPrediction<Own> {
    // At every frame, where `structuredClone` would take a tenth of the time.
    const own = klona(this.own);
    this.rules.step(own, this.rules.intentFor(upcoming), this.tick + 1, this.confirmation, () => {});
    const from = this.rules.position(this.own);
    const to = this.rules.position(own);
    const blend = isJump(to.x - from.x, to.y - from.y) ? 1 : fraction;
    const errorLeft = 1 - (1 - errorKept) * fraction;
    return {
      own,
      fraction,
      x: from.x + (to.x - from.x) * blend + this.error.x * errorLeft,
      y: from.y + (to.y - from.y) * blend + this.error.y * errorLeft,
    };
  }
}

function isJump(dx: number, dy: number): boolean {
  return Math.abs(dx) > jumpPixels || Math.abs(dy) > jumpPixels;
}
