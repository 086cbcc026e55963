import type { Handicaps } from '../../engine/handicap';
import type { Rng } from '../../engine/rng';
import type { WorldPrediction } from '../../netcode/world-predictor';
import type { Helm, Intent, InvadersEvent, March, PublicView, SeatView } from './schemas';
import type { ShipType } from './tuning';

export type ModeId = 'campaign' | 'endless' | 'onslaught';

export interface Options {
  level?: number;
  saucer: boolean;
  extraLife?: boolean;
}

/** The part of a match that runs without chance, so that a player's browser can run it ahead of the server. */
export interface Field extends PublicView {
  mode: ModeId;
  tick: number;
  march: March;
  nextId: number;
}

export interface State extends Field, Handicaps {
  options: Options;
  rng: Rng;
  helms: Helm[];
  /** The earliest ticks at which the pack fires by chance, sends a diver, and gets a saucer. */
  fireAt: number;
  diveAt: number;
  saucerAt: number;
  extraLifeDue: boolean;
}

export interface Forecast {
  field: Field;
  helm: Helm;
}

export interface Invaders {
  options: Options;
  loadout: { ship?: ShipType };
  content: null;
  state: State;
  intent: Intent;
  publicView: PublicView;
  seatView: SeatView;
  event: InvadersEvent;
  predicted: WorldPrediction<Forecast>;
}

/** Every event of this game is for all viewers. */
export type Announce = (event: InvadersEvent, audience: 'all') => void;

export function copyView({ status, pack, ships, shots, missiles, raiders, towers }: PublicView): PublicView {
  return {
    status: { ...status },
    pack: { ...pack },
    ships: ships.map((ship) => ({ ...ship })),
    shots,
    missiles,
    raiders,
    towers,
  };
}
