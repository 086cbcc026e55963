import type { BotLevel, Game, GameTypes, Outcome, Refusal, Setup } from '../engine/game';
import { Match } from '../engine/match';
import type { Seed } from '../engine/rng';
import { InputQueue } from './input';
import { MatchClient } from './match-client';
import { MatchHost } from './match-host';
import type { Scene, SceneSource } from './scene';

/** A gap between frames is cut to this, so that the match waits while its page is hidden. */
const maxFrameMs = 100;

/** A match with no server, for previews: the real host and the real client, joined directly. */
export class LocalMatch<T extends GameTypes = GameTypes> implements SceneSource<T> {
  readonly input = new InputQueue();
  readonly client: MatchClient<T>;
  onRefusal: (refusal: Refusal) => void = () => {};
  private readonly host: MatchHost<T>;
  private readonly frames: Uint8Array[] = [];
  private nowMs: number | null = null;

  /** The first seat with no bot is the viewer's. If bots hold them all, the viewer watches. */
  constructor(game: Game<T>, setup: Setup<T>, seed: Seed, bots: readonly (BotLevel | null)[]) {
    const seat = bots.includes(null) ? bots.indexOf(null) : null;
    this.host = new MatchHost(new Match(game, setup, seed), 1, bots);
    this.client = new MatchClient(game, setup, this.input, (message) => {
      const refusal = seat === null ? null : this.host.receive(seat, message, this.nowMs ?? 0);
      if (refusal && message.seq === undefined) this.onRefusal(refusal);
    });
    const send = (frame: Uint8Array | string) => void this.frames.push((frame as Uint8Array).slice());
    this.host.attach({ format: 'packed', isBackedUp: () => false, send }, { seats: seat === null ? [] : [seat] });
  }

  get outcome(): Outcome | null {
    return this.host.match.outcome;
  }

  scene(nowMs: number): Scene<T> | null {
    if (this.nowMs === null || nowMs - this.nowMs > maxFrameMs + 1000 / this.client.game.ticksPerSecond) {
      this.host.pause();
      this.deliver(nowMs);
      this.host.resume(nowMs, 0);
    }
    this.nowMs = nowMs;
    this.deliver(nowMs);
    return this.client.scene(nowMs);
  }

  private deliver(nowMs: number): void {
    this.host.advance(nowMs);
    for (const frame of this.frames.splice(0)) this.client.receive(frame, nowMs);
  }
}
