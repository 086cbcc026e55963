import type { GameTypes, Seat } from '../engine/game';
import type { Phase, Snapshot } from '../snapshot/frames';

/** All that a painter needs for one frame, whether the match is live, local or a replay. */
export interface Scene<T extends GameTypes = GameTypes> {
  phase: Phase;
  /** What is left of the countdown. */
  countdownMs: number;
  /** Null for a spectator, as are `own` and `predicted`. */
  seat: Seat | null;
  /** The newest view to draw, and its tick. */
  view: T['publicView'];
  tick: number;
  own: T['seatView'] | null;
  predicted: T['predicted'] | null;
  /**
   * From `tick` to the moment that this viewer is living in: ahead for a player, slightly behind for a spectator.
   * Draw what moves steadily at `position + velocity × aheadTicks`, so that a dodge that looks clean is clean.
   */
  aheadTicks: number;
  /** Draw what cannot be foreseen, such as other players, `blend` of the way between these two views. */
  from: T['publicView'];
  to: T['publicView'];
  blend: number;
  /** Those that came due since the last frame. Each is handed out once; stale ones are dropped. */
  events: T['event'][];
  /** On a shared screen: the scenes of the other seats that are played on it. Their events are among the above. */
  others?: readonly Scene<T>[];
}

/** The scene of a seat that is played on this screen. */
export function sceneOf<T extends GameTypes>(scene: Scene<T>, seat: Seat): Scene<T> | undefined {
  return scene.seat === seat ? scene : scene.others?.find((other) => other.seat === seat);
}

export interface SceneSource<T extends GameTypes = GameTypes> {
  /** Call once a frame. Null until there is something to show. */
  scene(nowMs: number): Scene<T> | null;
}

/** A spectator's scene at a fractional `tick` between two snapshots. */
export function sceneBetween<T extends GameTypes>(from: Snapshot<T>, to: Snapshot<T>, tick: number): Scene<T> {
  const blend = to.tick > from.tick ? Math.max(0, Math.min(1, (tick - from.tick) / (to.tick - from.tick))) : 1;
  return {
    phase: to.phase,
    countdownMs: 0,
    seat: to.seat,
    view: to.view.public,
    tick: to.tick,
    own: to.view.own,
    predicted: null,
    aheadTicks: (1 - blend) * (from.tick - to.tick),
    from: from.view.public,
    to: to.view.public,
    blend,
    events: [],
  };
}
