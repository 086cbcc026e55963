import type * as z from 'zod';
import { type Phrase, say } from '../i18n/translate';
import type { Confirmation, Predictor, PredictorPort } from '../netcode/predictor';
import type { GameTypes, Seat, Setup } from './game-types';
import type { Rng, Seed } from './rng';

export type { GameTypes, Seat, Setup };

/** Every game has bots of these levels. */
export const commonLevels = ['easy', 'normal', 'hard'] as const;
export type CommonLevel = (typeof commonLevels)[number];
export const botLevels = [...commonLevels, 'expert'] as const;
export type BotLevel = (typeof botLevels)[number];

/** Who works a seat: its own player or bot, nobody for the moment, or a bot standing in for an absent player. */
export const controls = ['player', 'away', 'stand-in'] as const;
export type Control = (typeof controls)[number];

export interface Mode {
  id: string;
  title: string;
  blurb: string;
  minSeats: number;
  maxSeats: number;
  /** Its seats play against each other, and not together. */
  isContest?: boolean;
  /** A contest whose matches between people move their ratings, and for which strangers can find each other. */
  hasRatings?: boolean;
  /** It has no leaderboard. */
  isPractice?: boolean;
  /** Drives the lobby's form: see `options.ts` for what a field may be. */
  options: z.ZodObject;
  /** Like `options`, but filled in by each seat. */
  loadout: z.ZodObject;
  /** How the leaderboard sorts and shows `Outcome.record`. The unit `ms` is shown as a time. */
  ranking: { best: 'highest' | 'lowest'; unit: string };
}

export type Command<T extends GameTypes = GameTypes> =
  | { type: 'tick' }
  | { type: 'intent'; seat: Seat; intent: T['intent'] }
  /** Whoever worked the seat is gone: let go of whatever they held. */
  | { type: 'control'; seat: Seat; control: Control };

/** Announces a sound, flash or log line to one seat or to every viewer. */
export type Emit<T extends GameTypes = GameTypes> = (event: T['event'], audience: Seat | 'all') => void;

/** Why an intent was turned down: a kebab-case code for programs and a sentence for people. */
export interface Refusal {
  code: string;
  message: string;
  /** Of `message`, if that has values in it. `problemOf` makes both. */
  phrase?: Phrase;
}

/** All that one viewer may know. */
export interface View<T extends GameTypes = GameTypes> {
  public: T['publicView'];
  /** Null for a spectator. */
  own: T['seatView'] | null;
}

export interface SeatOutcome {
  /** From 1; seats may share a place. */
  place: number;
  score: number;
  /** Further columns of the results table, ready to show. */
  stats: { label: string; value: string; phrase?: Phrase }[];
  /** From 0, in a contest between teams. A team shares its place. */
  team?: number;
  /** No hand could have played it. Ratings count it as last. */
  scripted?: true;
}

/** How one figure of each seat went over the match. */
export interface MatchChart {
  label: string;
  /** The time between points, but for the last, which is at the end. */
  everyMs: number;
  /** By seat. */
  lines: number[][];
}

export interface Outcome {
  /** `won` and `lost` hold for all seats together; a contest between seats is `finished`. */
  result: 'won' | 'lost' | 'finished';
  /** One sentence on what ended the match. */
  reason: string;
  /** Of `reason`, if that has values in it. `because` makes both. */
  phrase?: Phrase;
  seats: SeatOutcome[];
  /** The whole number that the leaderboard ranks, or null if this ending earns no entry. */
  record: number | null;
  /** Why it counts for no record, as a sentence, where the rules see a reason. */
  unrated?: string;
  /** How `record` stood at fixed points on the way, for later attempts to be compared with. */
  splits?: number[];
  chart?: MatchChart;
}

export function because(phrase: Phrase): Pick<Outcome, 'reason' | 'phrase'> {
  return { reason: say(phrase), phrase };
}

export const progressUnits = ['points', 'lines', 'rounds'] as const;

/** How a match stands, at its end or before it. */
export interface Standing {
  /** What `progress` counts. */
  unit: (typeof progressUnits)[number];
  /** `progress` allows for the seat's handicap, and is what heats on one seed are compared by. */
  seats: (SeatOutcome & { progress: number })[];
}

/** What lets a game be cut short, raced in heats and played in a cup. */
export interface ShortRounds<T extends GameTypes = GameTypes> {
  standing(state: T['state']): Standing;
  /** What a cup draws from, unless its host chooses. */
  pool: readonly { mode: string; content?: string }[];
}

export interface Bot<T extends GameTypes = GameTypes> {
  /** Asked once a snapshot, with just what a player in that seat would see. It does a bounded amount of work a call. */
  think(view: { public: T['publicView']; own: T['seatView'] }, tick: number): T['intent'][];
}

export interface Turns<T extends GameTypes = GameTypes> {
  /** Others are waiting for this seat to choose, and its time is running. */
  isAwaited(state: T['state'], seat: Seat): boolean;
  /** Its time has run out, so the platform takes the hard bot's choice for it. */
  isOverdue(state: T['state'], seat: Seat): boolean;
  /** For a seat with nothing to choose: the intent that starts the others' time. It is sent while its player is there. */
  pass?(state: T['state'], seat: Seat): T['intent'] | null;
}

/** Awarded once to each person for whom it holds at the end of a verified match. */
export interface Achievement<T extends GameTypes = GameTypes> {
  /** It is stored, so it never changes. */
  id: string;
  title: string;
  blurb: string;
  holds(end: { state: T['state']; setup: Setup<T>; outcome: Outcome; seat: Seat }): boolean;
}

export interface Game<T extends GameTypes = GameTypes> {
  id: string;
  title: string;
  /** Goes up whenever the same journal would give another state. */
  rulesVersion: number;
  /** Goes up when the state takes another shape under the same rules, so that it gets new golden replays. At first it is 1. */
  stateVersion?: number;
  /**
   * `world`: one shared tick, with intents stamped for a tick. `seat`: each seat advances on its owner's frames.
   * `turn`: nothing is predicted, and every intent is stored before anyone sees its effect. See `policies.ts`.
   */
  timing: 'world' | 'seat' | 'turn';
  ticksPerSecond: number;
  /** The first is the default. */
  modes: readonly [Mode, ...Mode[]];
  /** Views and events are packed by their schemas: see `snapshot/layout.ts` for what those may hold. */
  schemas: {
    intent: z.ZodType<T['intent']>;
    publicView: z.ZodType<T['publicView']>;
    seatView: z.ZodType<T['seatView']>;
    event: z.ZodType<T['event']>;
  };
  /** Fixed data that a program needs to play, served with the schemas. */
  tables?(): Record<string, unknown>;
  /** For a game that is played from a document. The first of `stock` is the default. */
  content?: {
    schema: z.ZodType<T['content']>;
    stock: Readonly<Record<string, T['content']>>;
    title(content: T['content']): string;
    /** All that its maker typed, for an operator to read before anyone plays it. */
    words(content: T['content']): string[];
    /** The mode that a document is meant for, and the seats that it has in any mode. */
    seating?(content: T['content']): { mode: string; minSeats: number; maxSeats: number };
  };

  create(setup: Setup<T>, seed: Seed): T['state'];
  /** Gives a stored state today's shape, under the same rules. No version is stored with it. */
  restore?(stored: unknown, setup: Setup<T>): T['state'];
  /** Runs before an intent is journalled, and changes nothing. */
  check(state: T['state'], seat: Seat, intent: T['intent']): Refusal | null;
  /** Changes `state` and nothing else. */
  step(state: T['state'], command: Command<T>, emit: Emit<T>): void;
  /** Views are built from allowed fields only, and share no mutable object with the state. */
  publicView(state: T['state']): T['publicView'];
  seatView(state: T['state'], seat: Seat): T['seatView'];
  /** Asked after every command, so it must be cheap while the match runs. */
  outcome(state: T['state']): Outcome | null;
  /** A bot may be created in the middle of a match, to stand in or after a restart. */
  createBot(level: CommonLevel, rng: Rng, seat: Seat, setup: Setup<T>): Bot<T>;
  /** Without it, an `expert` plays as `hard`. */
  createExpert?(rng: Rng, seat: Seat, setup: Setup<T>): Bot<T>;
  /** The team of each seat, from 0, or null if there are none. */
  teamsOf?(setup: Pick<Setup<T>, 'options' | 'loadouts'>): number[] | null;

  /** Real-time games: runs the seat's own part ahead of the server, with the very functions that `step` calls. */
  createPredictor?(port: PredictorPort<T>, first: Confirmation<T>): Predictor<T>;
  /** A boolean room option without which only a keyboard may play. A room remembers it from mode to mode. */
  devicesOption?: string;
  /** Names an event that the predictor also emits, so that it plays once. Null for all others. */
  eventKey?(event: T['event']): string | null;
  /**
   * Nothing that the seat does from now on can change its result: it is out, or only a closing banner is left.
   * Its player can then leave and keep that result. Without this, no seat is decided before the outcome.
   */
  isDecided?(state: T['state'], seat: Seat): boolean;
  /** A game that has these also honours `Setup.handicaps` in its contests. */
  shortRounds?: ShortRounds<T>;
  /**
   * For "Play from here": draws all luck to come from `seed`. `wishes` are the new players' loadouts; a game that takes
   * any part of them returns the loadouts that hold from now on. Without this, its replays cannot be taken over.
   */
  takeOver?(state: T['state'], seed: Seed, wishes: readonly T['loadout'][]): T['loadout'][] | undefined;
  /** What its daily challenge is on one day after another. By default it is always the first mode. */
  dailies?: readonly { mode: string; content?: string }[];
  achievements?: readonly Achievement<T>[];
  /** Turn games: what keeps one player from holding up the others. */
  turns?: Turns<T>;
  /** Turn games: brings a state that was saved under older rules up to date. */
  upgrade?(state: unknown, fromRulesVersion: number): T['state'];
}

const snapshotsPerSecond = 20;

export function ticksPerSnapshot(game: Pick<Game, 'ticksPerSecond'>): number {
  return Math.max(1, Math.round(game.ticksPerSecond / snapshotsPerSecond));
}
