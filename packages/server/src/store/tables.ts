import type { Hidden, Labelled, LogEntry } from '@coinop/shared/protocol/admin';
import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970, flags are 0 or 1, and `data` and `listing` are JSON. A game adds its own here. */
export interface Tables {
  /** A row is a lease on the rooms that name it. Its id is new at each start, and every write checks that it stands. */
  processes: { id: string; name: string; address: string; secret: string; accepting: number; expires_at: number };
  rooms: {
    id: string;
    code: string;
    watch: string;
    owner: string | null;
    /** A saved run that nobody is playing, or a room that a process could not read: no process needs to hold it. */
    parked: number;
    listing: string | null;
    data: string;
    updated_at: number;
  };
  /** A match that is running, has ended and waits for its replay, or was set aside because its journal does not play. */
  matches: {
    id: string;
    room_id: string;
    status: 'running' | 'ended' | 'aside';
    epoch: number;
    /** While it runs: how often in a row it may have taken its process down. Once ended: failed tries at its replay. */
    attempts: number;
    /** Shared by the heats that were started together on one seed. Null for a match on its own. */
    round: string | null;
    /** The hash of the document that it is played from, of which `data` holds a copy. */
    content: string | null;
    data: string;
    updated_at: number;
  };
  /** `seq` is the first journal row that the checkpoint does not include. */
  checkpoints: { match_id: string; seq: number; data: string };
  /** `tick` is how far the match had come when the row was written. */
  journal: { match_id: string; seq: number; tick: number; data: string };
  results: { match_id: string; at: number; data: string };
  replays: { match_id: string; at: number; size: number; bytes: Uint8Array };
  /** Their results have had a name changed. */
  outdated_replays: { match_id: string };
  boards: { id: string; data: string };
  /** A lower `rank` is better, whichever way the board sorts. */
  records: { match_id: string; board: string; day: number; rank: number; record: number; at: number; names: string };
  profiles: { id: string; created_at: number };
  profile_secrets: { hash: string; profile_id: string; created_at: number };
  transfers: { hash: string; profile_id: string; expires_at: number };
  recovery_codes: { profile_id: string; hash: string };
  participants: { profile_id: string; match_id: string; seat: number; at: number };
  bests: { profile_id: string; board: string; match_id: string; rank: number; record: number; at: number };
  /** Each record that was a profile's best when it was set. */
  best_steps: { profile_id: string; board: string; record: number; at: number };
  awards: { profile_id: string; achievement: string; match_id: string; at: number };
  /** Days are written as in 2026-12-30. */
  daily_seeds: { day: string; seed: string };
  streaks: { profile_id: string; last_day: string; days: number; longest: number };
  takeovers: { id: string; seat: number; at: number; data: string };
  /** `rating` is what is shown of `mu` and `sigma`. `name`, `change` and `match_id` are those of the last match. */
  ratings: {
    profile_id: string;
    game: string;
    mode: string;
    name: string;
    mu: number;
    sigma: number;
    rating: number;
    change: number;
    matches: number;
    match_id: string;
  };
  /** `status` is its author's say, and `hidden_items` the operator's. A withdrawn row keeps no title and no data. */
  contents: {
    hash: string;
    game: string;
    title: string;
    data: string;
    status: 'published' | 'withdrawn';
    withdrawn_at: number | null;
    /** The matches that have been played from it to a result. */
    plays?: number;
  };
  /** A document that only one room plays. `name` is what its member was shown as. */
  shelves: {
    room_id: string;
    hash: string;
    game: string;
    title: string;
    member: string;
    token_hash: string;
    name: string;
    at: number;
    data: string;
  };
  /** The operator's policy, a field to a row as JSON; and `revision`, which counts the operator's actions. */
  policy: { name: string; value: string };
  hidden: Hidden;
  /** What is out of sight because of a row of `hidden`: a match, or else a made game's id or a document's hash. */
  hidden_items: Pick<Hidden, 'kind' | 'key'> & { item: string; is_match: number };
  reports: Labelled & { note: string | null; at: number };
  actions: LogEntry;
}

export type Db = Kysely<Tables>;
export type Engine = 'sqlite' | 'postgres';
