import type { GameQuery, GameRow, Paged } from '@coinop/shared/protocol/admin';
import type { Content } from '../store/contents';
import type { Db } from '../store/tables';

/** The games that players make and publish, as the operator deals with them. A game's module provides it. */
export interface Library {
  /** A game by its id, or the first that published a document with this hash. */
  find(db: Db, reference: string): Promise<{ id: string; label: string } | undefined>;
  /** What must go out of sight with a game: its id, and the hashes of its documents. */
  itemsOf(db: Db, id: string): Promise<string[]>;
  idsOwnedBy(db: Db, profile: string): Promise<string[]>;
  /** A document that only its author can read so far, or a game's latest by its id. */
  read(db: Db, reference: string): Promise<Content | undefined>;
  list(db: Db, query: GameQuery): Promise<Paged<GameRow>>;
  countWaiting(db: Db): Promise<number>;
  /** Publishes a game that waits, or declines it. Throws `Refused` if that document is not the one waiting. */
  review(db: Db, id: string, verdict: { hash: string; approved: boolean }, dateMs: number): Promise<string>;
  /** What all profiles' games take, and the few profiles that keep the most. */
  measure(db: Db): Promise<{ bytes: number; largest: { profile: string; bytes: number }[] }>;
  isStock(hash: string): boolean;
}
