import { rmSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { games } from '@coinop/shared/games/registry';
import { runner } from '@coinop/shared/testing/runner';
import { Kysely } from 'kysely';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { type Server, startServer } from '../cli/server';
import { buildReplay } from '../matches/replay-builder';
import { postgresDialect } from '../store/postgres';
import { readSettings } from '../system/settings';
import { FakeClock } from './fake-clock';
import { bearer, call } from './http';
import { scratchFolder } from './server-process';
import { tally } from './tally';
import { TestClient } from './test-client';

export const builtDir = new URL('../../../../dist/', import.meta.url);
export const testGames = [runner, tally, ...games];

/** The deployment tests set this, and so run every test that uses a `TestArcade` on PostgreSQL too. */
const postgresUrl = process.env.COINOP_TEST_POSTGRES;

async function createPostgresDatabase(serverUrl: string): Promise<string> {
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`;
  const admin = new Kysely({ dialect: postgresDialect(serverUrl) });
  await admin
    .executeQuery({ sql: `create database ${name}`, parameters: [], query: { kind: 'RawNode' } })
    .finally(() => admin.destroy());
  return new URL(`/${name}`, serverUrl).href;
}

/** A new PostgreSQL database if the tests are run on that, and otherwise nothing, which means SQLite. */
export async function testDatabaseUrl(): Promise<string | undefined> {
  return postgresUrl && createPostgresDatabase(postgresUrl);
}

/** A whole server in the test's process, with a real database and HTTP, on a fake clock. It stops with the test. */
export class TestArcade {
  server: Server;
  clock = new FakeClock();
  games = testGames;
  buildReplay = (order) => buildReplay(this.games, order);
  readonly logs = [];
  readonly data = scratchFolder();
  private readonly queries = new Set<Promise<unknown>>();

  private constructor(private readonly flags) {}

  static async start(flags = {}, prepare = (_arcade: TestArcade) => {}): Promise<TestArcade> {
    const arcade = new TestArcade({
      databaseUrl: await testDatabaseUrl(),
      ...flags,
    });
    prepare(arcade);
    await arcade.boot();
    onTestFinished(async () => {
      await arcade.server.stop();
      rmSync(arcade.data, { recursive: true, force: true });
    });
    return arcade;
  }

  get url(): string {
    return `http://127.0.0.1:${this.server.port}${this.server.arcade.settings.basePath}`;
  }

  get arcade() {
    return this.server.arcade;
  }

  get db() {
    return this.server.arcade.store.db;
  }

  /** Stops the server cleanly and starts it again, as another release if `games` has been changed. */
  async restart(): Promise<void> {
    await this.server.stop();
    this.clock = new FakeClock(this.clock.dateMs());
    await this.boot();
  }

  /** Stops the server with no last write, as SIGKILL would, and starts it again. */
  async crash(): Promise<void> {
    await this.databaseIsIdle();
    this.arcade.writes.finish = async () => true;
    this.arcade.writes.flush = () => new Promise(() => {});
    await this.restart();
  }

  /** Moves the clock on. The database takes no time. */
  async pass(ms: number): Promise<void> {
    const untilMs = this.clock.nowMs() + ms;
    do await this.databaseIsIdle();
    while (this.clock.runNext(untilMs));
    await this.arcade.replays.shortOnesDone();
  }

  call(method: string, path: string, body?: unknown, secret?: string) {
    return call(this.url, method, path, body, bearer(secret));
  }

  async profile(): Promise<string> {
    return (await this.call('POST', '/profiles')).body.secret;
  }

  async enter(answer, format = 'packed', hello = {}): Promise<TestClient> {
    const { status, body } = await answer;
    if (status >= 300) throw new Error(`${status} ${JSON.stringify(body)}`);
    const client = new TestClient(this, body, format);
    await client.send({ type: 'hello', token: body.token, ...hello });
    return client;
  }

  create(request = {}, secret?: string): Promise<TestClient> {
    return this.enter(this.call('POST', '/rooms', { name: 'Host', game: 'runner', ...request }, secret));
  }

  askToJoin({ ticket }: TestClient, request = {}, secret?: string) {
    return this.call('POST', `/rooms/${ticket.code}/join`, { name: 'Guest', ...request }, secret);
  }

  join(host: TestClient, request = {}, secret?: string): Promise<TestClient> {
    return this.enter(this.askToJoin(host, request, secret));
  }

  /** Several members on one connection. */
  async joinTogether(host: TestClient, names: string[], format = 'packed'): Promise<TestClient> {
    const answers = [];
    for (const name of names) answers.push(await this.askToJoin(host, { name }));
    const tokens = answers.slice(1).map(({ body }) => body.token);
    return Object.assign(await this.enter(answers[0], format, { tokens, person: true }), { tokens });
  }

  rejoin(client: TestClient): Promise<TestClient> {
    return this.join(client, { token: client.ticket.token, name: client.me?.name ?? 'Guest' });
  }

  watch({ ticket }: TestClient, format = 'packed'): Promise<TestClient> {
    return this.enter(this.call('POST', `/watch/${ticket.watch}`, {}), format);
  }

  /** Starts the match, and waits out the countdown. */
  async play(host: TestClient): Promise<void> {
    await host.send({ type: 'start' });
    await this.pass(3000);
  }

  private async boot(): Promise<void> {
    const settings = readSettings({ port: '0', data: this.data, ...this.flags }, {});
    const { clock, games } = this;
    const log = pino({}, { write: (line) => this.logs.push(JSON.parse(line)) });
    const parts = { clock, games, log, buildReplay: (order) => this.buildReplay(order) };
    this.server = await startServer(settings, { build: 'test', builtDir }, parts);
    this.watchQueries();
  }

  private watchQueries(): void {
    const executor = this.db.getExecutor();
    const provide = executor.provideConnection.bind(executor);
    executor.provideConnection = (work) => {
      const query = provide(work);
      const forget = () => this.queries.delete(query);
      this.queries.add(query);
      query.then(forget, forget);
      return query;
    };
  }

  /** PostgreSQL answers out of order, so one query's answer says nothing of those before it. */
  private async databaseIsIdle(): Promise<void> {
    do {
      await Promise.allSettled(this.queries);
      await setImmediate();
    } while (this.queries.size > 0);
  }
}
