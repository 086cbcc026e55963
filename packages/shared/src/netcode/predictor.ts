import type { GameTypes, Seat, Setup } from '../engine/game-types';
import type { Input } from './input';

/** What the server last said about the predictor's seat. */
export interface Confirmation<T extends GameTypes = GameTypes> {
  tick: number;
  /** The number, as returned by `send`, of the last intent that it applied. */
  ack: number;
  public: T['publicView'];
  own: T['seatView'];
}

export interface PredictorPort<T extends GameTypes = GameTypes> {
  seat: Seat;
  setup: Setup<T>;
  /** What the seat's predictor before this one last showed, for choices that the server does not keep. */
  shownBefore?: T['predicted'];
  /** Sends an intent, for `tick` or to be applied on arrival, and returns its number. */
  send(intent: T['intent'], tick?: number): number;
  /** Plays an event now. If `Game.eventKey` names it, repeats and the server's copy are dropped. */
  emit(event: T['event']): void;
}

/** Runs one seat ahead of the server. A new one is made at each new epoch and each new connection. */
export interface Predictor<T extends GameTypes = GameTypes> {
  /** The last tick that it ran. The platform calls `advance` until this catches up with the client's clock. */
  readonly tick: number;
  advance(input: Input): void;
  confirm(confirmation: Confirmation<T>): void;
  /** What to draw, `fraction` of the way through the next tick, whose input so far is `upcoming`. Changes nothing. */
  show(upcoming: Input, fraction: number): T['predicted'];
  /** Sends at once whatever it was saving for a batch. */
  flush?(): void;
}
