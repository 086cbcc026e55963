import type { Seat } from '../engine/game';

/** Whoever is sent a match's snapshots: on a server, a connection. */
export interface Subscriber {
  readonly format: 'packed' | 'json';
  /** It is not keeping up. It gets nothing until it has, and then a keyframe. */
  isBackedUp(): boolean;
  /** The bytes are only valid during the call. */
  send(frame: Uint8Array | string): void;
}

export interface Subscription {
  /** None for a spectator. */
  seats: readonly Seat[];
  /** For a connection with several members: the one in each of `seats`, which JSON snapshots then name. */
  members?: readonly string[];
  /** For a connection that follows several matches: this one's number, which packed frames then carry. */
  heat?: number;
}
