import type { Game, GameTypes, Seat, Setup } from '../engine/game';
import type { PlayMessage } from '../protocol/client-messages';
import { codecFor, type FrameCodec, type Snapshot } from '../snapshot/frames';
import { InputQueue } from './input';
import { MatchClient } from './match-client';
import type { Scene, SceneSource } from './scene';

export interface LocalPlayer<T extends GameTypes = GameTypes> {
  input: InputQueue;
  /** It is replaced when the seat has been played elsewhere in between. */
  client: MatchClient<T>;
}

const keptEventKeys = 512;

/**
 * One connection's end of a match. Each frame is unpacked once, each seat in it is predicted on its own, and the scene
 * shows them all. With no seat in the frames, it watches.
 */
export class LocalPlayers<T extends GameTypes = GameTypes> implements SceneSource<T> {
  private readonly read: ReturnType<FrameCodec<T>['createFrameReader']>;
  private readonly players = new Map<Seat | null, LocalPlayer<T>>();
  /** Those of the last frame. */
  private seats: (Seat | null)[] = [];
  private readonly eventKeys = new Set<unknown>();

  constructor(
    private readonly game: Game<T>,
    readonly setup: Setup<T>,
    private readonly post: (message: PlayMessage, seat: Seat | null) => void,
  ) {
    this.read = codecFor(game).createFrameReader();
  }

  /** A seat's keys can be held before its frames come, and stay held while they do not. */
  playerAt(seat: Seat | null): LocalPlayer<T> {
    const known = this.players.get(seat);
    if (known) return known;
    const input = new InputQueue();
    const player = { input, client: this.clientFor(seat, input) };
    this.players.set(seat, player);
    return player;
  }

  /** Returns the snapshot of the first seat, or the spectator's. */
  receive(frame: Uint8Array, nowMs: number): Snapshot<T> {
    const { seats, spectator } = this.read(frame);
    const snapshots = seats.length > 0 ? seats : [spectator];
    for (const snapshot of snapshots) {
      if (!this.seats.includes(snapshot.seat)) this.restart(snapshot.seat);
      this.playerAt(snapshot.seat).client.accept(snapshot, nowMs);
    }
    this.seats = snapshots.map(({ seat }) => seat);
    return seats[0] ?? spectator;
  }

  reconnected(): void {
    for (const { client } of this.players.values()) client.reconnected();
  }

  scene(nowMs: number): Scene<T> | null {
    const [first, ...rest] = this.seats.flatMap((seat) => this.playerAt(seat).client.scene(nowMs) ?? []);
    if (!first || rest.length === 0) return first ?? null;
    first.events = [first, ...rest].flatMap(({ events }) => events).filter((event) => this.isNew(event));
    first.others = rest;
    return first;
  }

  private clientFor(seat: Seat | null, input: InputQueue): MatchClient<T> {
    return new MatchClient(this.game, this.setup, input, (message) => this.post(message, seat));
  }

  private restart(seat: Seat | null): void {
    const player = this.players.get(seat);
    if (!player?.client.latest) return;
    player.client = this.clientFor(seat, player.input);
    player.input.take();
  }

  /** Every seat hears a public event, as the same object, and one may have predicted it. */
  private isNew(event: T['event']): boolean {
    const key = this.game.eventKey?.(event) ?? event;
    if (this.eventKeys.has(key)) return false;
    this.eventKeys.add(key);
    if (this.eventKeys.size > keptEventKeys) this.eventKeys.delete(this.eventKeys.values().next().value);
    return true;
  }
}
