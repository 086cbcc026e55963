/** A place in a match, counted from 0. */
export type Seat = number;

/** The types that one game works with. The platform knows them only as `unknown`. */
export interface GameTypes {
  options: unknown;
  /** What each seat chooses before the match: a ship, a hero, handling. */
  loadout: unknown;
  /** A document that the game is played from, or null. */
  content: unknown;
  /** Plain JSON data with integers only, the generator included. */
  state: unknown;
  intent: unknown;
  publicView: unknown;
  seatView: unknown;
  event: unknown;
  /** What the game's predictor hands to its painter. */
  predicted: unknown;
}

/** What every viewer may know about how a match began. The seed is deliberately not part of it. */
export interface Setup<T extends GameTypes = GameTypes> {
  mode: string;
  options: T['options'];
  /** One for each seat. */
  loadouts: T['loadout'][];
  content: T['content'];
  /** By seat, from 0 to `maxHandicap`: the higher, the harder. Missing if nobody has one. */
  handicaps?: number[];
  /** The match is judged as it stands after so long. Missing if it runs to its own end. */
  limitSeconds?: number;
}
