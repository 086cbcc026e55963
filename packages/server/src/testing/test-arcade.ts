import { rmSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { games } from '@coinop/shared/games/registry';
import { runner } from '@coinop/shared/testing/runner';
import { Kysely } from 'kysely';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { buildReplay } from '../matches/replay-builder';
import { type Server, startServer } from '../server';
import { readSettings } from '../settings';
import { Connection } from '../socket/connection';
import { postgresDialect } from '../store/postgres';
import { FakeClock } from './fake-clock';
import { bearer, call } from './http';
import { Inbox } from './inbox';
import { scratchFolder } from './server-process';
import { tally } from './tally';

export const builtDir = new URL('../../../../dist/', import.meta.url);
export const testGames = [runner, tally, ...games];

/** The deployment tests set this, and so run every test that uses a `TestArcade` on PostgreSQL too. */
const postgresUrl = process.env.COINOP_TEST_POSTGRES;

export async function createPostgresDatabase(serverUrl: string): Promise<string> {
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`;
  const admin = new Kysely({ dialect: postgresDialect(serverUrl) });
  await admin
    .executeQuery({ sql: `create database ${name}`, parameters: [], query: { kind: 'RawNode' } })
    .finally(() => admin.destroy());
  return new URL(`/${name}`, serverUrl).href;
}

/** A member or watcher whose socket is in memory, and answers pings at once unless it is `cut`. */
export class TestClient extends Inbox {
  cut = false;
  bufferedBytes = 0;
  private readonly connection: Connection;

  constructor(
    private readonly arcade: TestArcade,
    readonly ticket,
    format = 'packed',
  ) {
    super(arcade.games);
    const { connections, directory, services } = arcade.server.arcade;
    const client = this;
    const end = (code: number) => {
      this.closeCode ??= code;
      connections.delete(this.connection);
    };
    const wire = {
      get bufferedBytes() {
        return client.bufferedBytes;
      },
      send: (data) => this.cut || this.accept(data),
      ping: () => this.cut || this.connection.receivedControl('pong'),
      close: end,
      terminate: () => end(1006),
    };
    this.connection = new Connection(wire, format, ticket.socket.split('/').at(-1), directory, services);
    connections.add(this.connection);
  }

  sendNow(message: unknown): void {
    this.connection.received(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Sends, and lets enough time pass for everyone to be told. */
  async send(...messages: unknown[]): Promise<void> {
    for (const message of messages) this.sendNow(message);
    await this.arcade.pass(100);
  }

  drop(): void {
    this.arcade.server.arcade.connections.delete(this.connection);
    this.connection.ended();
  }
}

/** A whole server in the test's process, with a real database and HTTP, on a fake clock. It stops with the test. */
export class TestArcade {
  server: Server;
  clock = new FakeClock();
  games = testGames;
  readonly logs = [];
  readonly data = scratchFolder();
  private readonly queries = new Set<Promise<unknown>>();

  private constructor(private readonly flags) {}

  static async start(flags = {}, prepare = (_arcade: TestArcade) => {}): Promise<TestArcade> {
    const arcade = new TestArcade({
      ...(postgresUrl ? { databaseUrl: await createPostgresDatabase(postgresUrl) } : {}),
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

  get db() {
    return this.server.arcade.store.db;
  }

  /** Stops the server cleanly and starts it again, as another release if `games` has been changed. */
  async restart(): Promise<void> {
    await this.server.stop();
    this.clock = new FakeClock(this.clock.dateMs());
    await this.boot();
  }

  /** Moves the clock on, letting the database keep up. */
  async pass(ms: number): Promise<void> {
    const { services, archivist } = this.server.arcade;
    for (let left = ms; left > 0; left -= 500) {
      await this.databaseIsIdle();
      await services.scribe.flush();
      this.clock.advance(Math.min(500, left));
    }
    await services.scribe.flush();
    await archivist.catchUp();
  }

  call(method: string, path: string, body?: unknown, secret?: string) {
    return call(this.url, method, path, body, bearer(secret));
  }

  async profile(): Promise<string> {
    return (await this.call('POST', '/profiles')).body.secret;
  }

  async enter(answer, format = 'packed'): Promise<TestClient> {
    const { status, body } = await answer;
    if (status >= 300) throw new Error(`${status} ${JSON.stringify(body)}`);
    const client = new TestClient(this, body, format);
    await client.send({ type: 'hello', token: body.token });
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

  rejoin(client: TestClient): Promise<TestClient> {
    return this.join(client, { token: client.ticket.token });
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
    const parts = { clock, games, log, buildReplay: async (order) => buildReplay(games, order) };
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
