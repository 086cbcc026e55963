import { setImmediate } from 'node:timers/promises';
import { below, createRng } from '@coinop/shared/engine/rng';
import { games } from '@coinop/shared/games/registry';
import { Refused } from '@coinop/shared/protocol/errors';
import { pino } from 'pino';
import { Arcade } from '../../cli/arcade';
import { buildReplay } from '../../matches/replay-builder';
import { readSettings } from '../../system/settings';
import { FakeClock } from '../../testing/fake-clock';
import { TestClient } from '../../testing/test-client';
import { memoryStore } from './memory-store';

const settings = readSettings({}, {});

/** A server with one room and no ports: the real rooms, sockets' parsing, matches and SQL, on a fake clock and a seed. */
export class World {
  readonly games = games;
  readonly logs = [];
  clock = new FakeClock();
  arcade: Arcade;
  roomId = '';
  private readonly rng;

  private constructor(
    seed: string,
    readonly store,
  ) {
    this.rng = createRng(seed, 'server');
  }

  static async start(seed: string): Promise<World> {
    const world = new World(seed, await memoryStore());
    await world.boot();
    return world;
  }

  /** Null once it has closed. */
  get room() {
    return this.arcade.directory.get(this.roomId) ?? null;
  }

  /** The state of a running match as the rules have it, which is ahead of any snapshot. */
  engineOf(match: string) {
    return this.room?.matches.get(match)?.host.match;
  }

  /** A crash loses all that is not stored, and tells nobody anything more. */
  async restart(how: 'crash' | 'stop'): Promise<void> {
    if (how === 'stop') await this.arcade.stop();
    else this.arcade.lease.write = () => new Promise(() => {});
    this.arcade.replays.stop();
    this.clock = new FakeClock(this.clock.dateMs());
    await this.boot();
  }

  /** The database gets its turn after each stride, which is well within the time that a room waits for it. */
  async pass(ms: number): Promise<void> {
    const untilMs = this.clock.nowMs() + ms;
    await setImmediate();
    while (this.clock.nowMs() < untilMs) {
      this.clock.advance(Math.min(ms <= 100 ? 50 : 1000, untilMs - this.clock.nowMs()));
      await setImmediate();
    }
  }

  /** Until the room has told all that it has to tell. */
  async settle(): Promise<void> {
    const { room } = this;
    do await this.pass(25);
    while (room && ['waiting', 'storing'].includes(room.outbox.state.is));
  }

  /** What `POST …/join` does once it has found the room. Returns the token, or the refusal's code. */
  async join(request, profile: string | null): Promise<{ token?: string; code?: string }> {
    try {
      const token = this.room.admit({ type: 'join', request, profile, hasCode: true });
      await this.room.stored();
      return { token };
    } catch (error) {
      if (error instanceof Refused) return { code: error.code };
      throw error;
    }
  }

  connect(hello, format = 'packed'): TestClient {
    const client = new TestClient(this, { socket: this.roomId }, format);
    client.sendNow({ type: 'hello', person: true, ...hello });
    return client;
  }

  private async boot(): Promise<void> {
    const hex = (words: number) => () =>
      Array.from({ length: words }, () =>
        below(this.rng, 2 ** 32)
          .toString(16)
          .padStart(8, '0'),
      ).join('');
    const log = pino({ level: 'warn' }, { write: (line) => this.logs.push(JSON.parse(line)) });
    const random = { newId: hex(2), newSecret: hex(4), newSeed: hex(4) };
    const { store, clock } = this;
    const build = (order) => buildReplay(games, order);
    this.arcade = new Arcade({ settings, store, games, buildReplay: build, build: 'model', clock, log, random });
    await this.arcade.start('http://127.0.0.1');
    await setImmediate();
  }
}
