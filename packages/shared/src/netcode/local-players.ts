import type { Game, GameTypes, Seat, Setup } from '../engine/game';
import type { PlayMessage } from '../protocol/client-messages';
import { codecFor, type FrameCodec } from '../snapshot/frames';
import { InputQueue } from './input';
import { MatchClient } from './match-client';

export interface LocalPlayer<T extends GameTypes = GameTypes> {
  /** Null for someone who only watches. */
  seat: Seat | null;
  input: InputQueue;
  client: MatchClient<T>;
}

/** One connection's end of a match. Each frame is unpacked once, and each of its members predicts their own seat. */
export class LocalPlayers<T extends GameTypes = GameTypes> {
  readonly players: readonly LocalPlayer<T>[];
  private readonly read: ReturnType<FrameCodec<T>['createFrameReader']>;

  /** `seated` are the connection's members in this match. With none, there is one player, who watches. */
  constructor(
    game: Game<T>,
    setup: Setup<T>,
    seated: readonly { member: string; seat: Seat }[],
    post: (message: PlayMessage, member: string | undefined) => void,
  ) {
    this.read = codecFor(game).createFrameReader();
    this.players = (seated.length > 0 ? seated : [{ member: undefined, seat: null }]).map(({ member, seat }) => {
      const input = new InputQueue();
      return { seat, input, client: new MatchClient(game, setup, input, (message) => post(message, member)) };
    });
  }

  /** A member whose seat is not in the frame has quit, and watches. */
  receive(frame: Uint8Array, nowMs: number): void {
    const { seats, spectator } = this.read(frame);
    for (const { seat, client } of this.players) {
      client.accept(seats.find((snapshot) => snapshot.seat === seat) ?? spectator, nowMs);
    }
  }

  reconnected(): void {
    for (const { client } of this.players) client.reconnected();
  }
}
