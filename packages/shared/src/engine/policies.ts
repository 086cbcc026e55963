import type { BotLevel, Game } from './game';

/** How the platform treats a game. All of it follows from the game's `timing`, which nothing else looks at. */
export interface Policies {
  /** Snapshots go out at a steady rate. Otherwise there is one for each change. */
  streamsSnapshots: boolean;
  /** Intents name the tick that they are for, so a client's clock must run ahead of the server's. */
  stampsIntents: boolean;
  /** Each seat advances on its owner's clock, which the server cannot speed up. */
  clientsKeepTime: boolean;
  /** Nobody sees what an intent did until it is stored, so that no restart can take it back or roll it again. */
  storesBeforeShowing: boolean;
  /** A match can wait for days as a saved run, and can go on under newer rules. */
  canBeSaved: boolean;
  /** `limits.matchMinutes` applies. */
  hasTimeLimit: boolean;
  /** Intents that were on their way when the match was paused still count. */
  takesIntentsInPause: boolean;
  /** Before play starts or resumes. */
  countdownMs: number;
  /** How much play an absent player may miss before a bot stands in. Null where only missed turns count. */
  standInAfterMs: number | null;
  /** In real time a stand-in must not be worth leaving for; in a turn game one bad choice can end everyone's run. */
  standInLevel: BotLevel;
}

const realTime = {
  streamsSnapshots: true,
  storesBeforeShowing: false,
  canBeSaved: false,
  hasTimeLimit: true,
  takesIntentsInPause: true,
  countdownMs: 3000,
  standInAfterMs: 3000,
  standInLevel: 'easy',
} as const;

const table: Record<Game['timing'], Policies> = {
  world: { ...realTime, stampsIntents: true, clientsKeepTime: false },
  seat: { ...realTime, stampsIntents: false, clientsKeepTime: true },
  turn: {
    streamsSnapshots: false,
    stampsIntents: false,
    clientsKeepTime: false,
    storesBeforeShowing: true,
    canBeSaved: true,
    hasTimeLimit: false,
    takesIntentsInPause: false,
    countdownMs: 0,
    standInAfterMs: null,
    standInLevel: 'hard',
  },
};

export function policiesOf({ timing }: Pick<Game, 'timing'>): Policies {
  return table[timing];
}
