import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { adminPassword, asOperator, hideAndRestore } from '../../e2e/console';
import { bearer, call } from '../../packages/server/src/testing/http';
import { coinop } from '../../packages/server/src/testing/server-process';
import { SocketClient, until } from '../../packages/server/src/testing/socket-client';
import { maker } from '../../packages/shared/src/games/maker/game';
import { closeCodes } from '../../packages/shared/src/protocol/errors';
import { limits } from '../../packages/shared/src/protocol/limits';
import { type Site, test } from './site';

const names = ['one', 'two', 'three'];

/** What docker-compose.cluster.yml sets up. */
async function cluster(site: Site, flags: string[] = []) {
  const postgres = await site.postgres();
  const servers = await Promise.all(
    names.map((name) => site.server(['server', name], ['--name', name, '--database-url', postgres.url, ...flags])),
  );
  const { url } = await site.website({
    COINOP_PROCESSES: names.map((name) => `${name}=${name}:${site.serverPort}`).join(' '),
  });
  const ownerOf = ({ ticket }) => servers[names.indexOf(ticket.socket.split('/')[2])];
  return { postgres, servers, url, ownerOf };
}

async function playing(url: string, game = 'invaders', mode?: string) {
  const host = await SocketClient.create(url, { game, mode, listed: true });
  const pair = [host, await SocketClient.join(url, host.ticket.code)];
  host.send({ type: 'start' });
  await until(() => host.snapshot?.tick > 60);
  return pair;
}

/** Rejoins, and checks that it is the same match, going on from where it was. */
async function resume(pair: SocketClient[]): Promise<SocketClient[]> {
  const back = await Promise.all(pair.map((client) => client.rejoin()));
  await until(() => back.every(({ snapshot }) => snapshot?.phase === 'playing'));
  for (const [seat, { room, snapshot }] of back.entries()) {
    expect(room.match.id).toBe(pair[seat].room.match.id);
    expect(snapshot.seat).toBe(seat);
    expect(snapshot.tick).toBeGreaterThanOrEqual(pair[seat].snapshot.tick - 60);
  }
  return back;
}

async function finishMatch(url: string, secret?: string) {
  const host = await SocketClient.create(url, { game: 'invaders' }, { headers: bearer(secret) });
  host.send({ type: 'start' });
  host.send({ type: 'intent', intent: { move: 0, fire: true } });
  return until(() => host.result);
}

test('SIGKILL on the owner has the match going again on another process within 15 s', async ({ site }) => {
  const { url, ownerOf } = await cluster(site);
  const pair = await playing(url);
  const killedAtMs = Date.now();
  await ownerOf(pair[0]).stop('SIGKILL');
  const back = await resume(pair);
  const tookMs = Date.now() - killedAtMs;
  console.log(`Playing again ${tookMs} ms after SIGKILL.`);
  expect(tookMs).toBeLessThan(15_000);
  expect(ownerOf(back[0])).not.toBe(ownerOf(pair[0]));
});

test('a process that is frozen, and woken after its rooms have moved, can write nothing', async ({ site }) => {
  const { url, ownerOf, postgres, servers } = await cluster(site);
  const pair = await playing(url);
  const frozen = ownerOf(pair[0]);
  frozen.child.kill('SIGSTOP');
  const alive = servers.find((server) => server !== frozen);
  const ticket = await until(async () => {
    const { status, body } = await call(alive.url, 'POST', `/rooms/${pair[0].ticket.code}/join`, {
      name: 'Host',
      token: pair[0].ticket.token,
    });
    return status === 200 && body;
  });
  const host = await SocketClient.enter(url, ticket);
  host.send({ type: 'pause', paused: true });
  await until(() => host.room.match.pause?.cause === 'player');
  await sleep(1500);
  const tables = ['(select owner, data from rooms)', 'matches', 'journal', 'checkpoints', 'results'];
  const stored = () => tables.map((table) => postgres.query(`select * from ${table} as t order by t::text`));
  const before = stored();

  // These wait in the frozen process's sockets, and would end the match and rename its host.
  pair[0].send({ type: 'name', name: 'Ghost' });
  pair[0].send({ type: 'stop' });
  frozen.child.kill('SIGCONT');
  await until(() => frozen.output.includes('lease has lapsed') && pair.every(({ closeCode }) => closeCode));
  await until(() => postgres.query('select count(*) from processes') === '3');
  await sleep(1500);
  expect(stored()).toEqual(before);
  expect(pair[0].result?.saved).not.toBe(true);
  expect(host).toMatchObject({
    closeCode: undefined,
    me: { name: 'Host' },
    room: { match: { id: pair[0].all('room').find(({ match }) => match).match.id } },
  });
});

test('rooms spread over the processes, and a rolling restart loses no match', async ({ site }) => {
  const { url, servers, ownerOf } = await cluster(site);
  const owners = new Set();
  const placeOne = async () =>
    ownerOf({ ticket: (await call(servers[0].url, 'POST', '/rooms', { name: 'Host', game: 'blocks' })).body });
  await expect.poll(async () => owners.add(await placeOne()).size, { intervals: [100] }).toBe(3);
  // Idle ships last about a minute in Onslaught. In Campaign they can lose before the last restart.
  const two = () => [playing(url, 'invaders', 'onslaught'), playing(url, 'blocks')];
  let pairs = await Promise.all([...two(), ...two()]);
  for (const server of servers) {
    const moved = pairs.filter(([host]) => ownerOf(host) === server);
    expect(await server.stop()).toBe(0);
    pairs = await Promise.all(pairs.map((pair) => (moved.includes(pair) ? resume(pair) : pair)));
    await server.start();
  }
  expect(pairs.flat().map(({ snapshot, closeCode }) => [snapshot.phase, snapshot.epoch > 1, closeCode])).toEqual(
    Array(8).fill(['playing', true, undefined]),
  );
});

test('rooms, leaderboards, profiles and the gallery look the same through every process', async ({ site }) => {
  const { url, servers } = await cluster(site, ['--speed', '100']);
  const { secret } = (await call(url, 'POST', '/profiles')).body;
  const { match } = await finishMatch(url, secret);
  const host = await SocketClient.create(url, { game: 'blocks', listed: true });
  const game = Object.values(maker.content.stock)[0];
  const { body: made } = await call(url, 'POST', '/maker/mine', { game }, bearer(secret));
  await call(
    url,
    'PUT',
    `/maker/mine/${made.id}/publication`,
    { revision: 1, author: 'Host', listed: true },
    bearer(secret),
  );
  const paths = ['/rooms', '/leaderboards/invaders/campaign', '/profile', '/maker/games'];
  const through = (server) =>
    Promise.all(paths.map(async (path) => (await call(server.url, 'GET', path, undefined, bearer(secret))).body));
  const expected = [
    [{ watch: host.ticket.watch }],
    { entries: [{ match }] },
    { matches: [{ match }], bests: [{ match }] },
    { games: [{ id: made.id }] },
  ];
  for (const server of servers) await expect.poll(() => through(server)).toMatchObject(expected);
  for (const server of servers) expect(await through(server)).toEqual(await through(servers[0]));
  for (const server of servers) {
    expect((await call(server.url, 'POST', `/rooms/${host.ticket.code}/join`, { name: 'Guest' })).body.socket).toBe(
      host.ticket.socket,
    );
    expect((await call(server.url, 'POST', `/watch/${host.ticket.watch}`, {})).body.socket).toBe(host.ticket.socket);
    expect((await call(server.url, 'GET', `/replays/${match}`)).status).toBe(200);
  }
});

test('while PostgreSQL is away play goes on, nothing acknowledged is lost, and service returns by itself', async ({
  site,
}) => {
  const { url, postgres } = await cluster(site, ['--speed', '100']);
  const acknowledged = await finishMatch(url);
  expect(acknowledged.saved).toBe(true);
  const host = await SocketClient.create(url, { game: 'invaders' });
  await postgres.crash();
  host.send({ type: 'start' });
  host.send({ type: 'intent', intent: { move: 0, fire: true } });
  expect(await until(() => host.result)).toMatchObject({ saved: false });
  expect(host.last('notice').code).toBe('not-saving');
  expect((await call(url, 'GET', '/leaderboards')).body.code).toBe('unavailable');
  // Long enough for every lease to lapse, and for a process that took itself to be cut off to let go.
  await sleep(10_000);

  await postgres.start();
  await until(() => host.result.saved);
  const matches = async () =>
    (await call(url, 'GET', '/leaderboards/invaders/campaign')).body.entries?.map(({ match }) => match).sort();
  await expect.poll(matches, { timeout: 60_000 }).toEqual([acknowledged.match, host.result.match].sort());
  expect(host.closeCode).toBeUndefined();
});

test('a process that alone is cut off from PostgreSQL sends its players on, and comes back by itself', async ({
  site,
}) => {
  const postgres = await site.postgres();
  const cable = await site.cable(postgres);
  const operated = ['--admin-password', adminPassword];
  const lonely = await site.server([], ['--name', 'one', '--database-url', cable.url]);
  // In Campaign, idle ships would lose before the move.
  const pair = await playing(lonely.url, 'invaders', 'onslaught');
  const other = await site.server([], ['--name', 'two', '--database-url', postgres.url, ...operated]);
  const create = async () => (await call(lonely.url, 'POST', '/rooms', { name: 'Host', game: 'blocks' })).body.socket;
  await expect.poll(create, { intervals: [300], message: 'it knows of the other' }).toMatch('/two/');
  // In a drain the other takes no new rooms, and still takes these over.
  await asOperator(other.url, 'PUT', '/drain', { draining: true });
  await until(() => postgres.query('select sum(accepting) from processes') === '0');
  await sleep(2500);

  cable.cut();
  await until(() => pair.every(({ closeCode }) => closeCode === closeCodes.moved));
  expect((await pair[0].rejoin(other.url)).room.match.id).toBe(pair[0].room.match.id);
  cable.mend();
  await until(() => postgres.query('select count(*) from processes') === '2');
});

test('of two processes with one name the earlier exits, and says what to set', async ({ site }) => {
  const flags = ['--database-url', (await site.postgres()).url];
  const [earlier, later] = [await site.server([], flags), await site.server([], flags)];
  await until(() => earlier.child.exitCode === 1 && earlier.output.includes('its own COINOP_NAME'));
  expect((await SocketClient.create(later.url, { game: 'blocks' })).room.game).toBe('blocks');
  expect(later.output).not.toContain('lapsed');
});

test('a database that cannot hold every name is refused at the start', async ({ site }) => {
  const postgres = await site.postgres();
  postgres.query("create database western encoding 'LATIN1' template template0");
  const { status, stderr } = coinop(['--port', '0', '--database-url', new URL('/western', postgres.url).href]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^coinop: .*LATIN1.*UTF8.*\n$/)]);
});

test('an address that has been guessing gets no code tried by way of another process', async ({ site }) => {
  const { url, servers, ownerOf } = await cluster(site);
  const host = await SocketClient.create(url, { game: 'blocks' });
  const other = servers.find((server) => server !== ownerOf(host));
  const join = (code, token) => call(other.url, 'POST', `/rooms/${code}/join`, { name: 'Guest', token });
  for (let count = 0; count < limits.wrongCodesPerMinute; count++) await join('CCCCCC', host.ticket.token);
  expect((await join(host.ticket.code, host.ticket.token)).status).toBe(200);
  expect((await join(host.ticket.code, `${host.room.id}.mistaken`)).status).toBe(429);
});

test('a SQLite installation moves into PostgreSQL whole, once', async ({ site }) => {
  const old = await site.server([], ['--speed', '100']);
  const { secret } = (await call(old.url, 'POST', '/profiles')).body;
  const { match } = await finishMatch(old.url, secret);
  const host = await SocketClient.create(old.url, { game: 'blocks' });
  const read = ({ url }) =>
    Promise.all(
      [`/replays/${match}`, '/leaderboards/invaders/campaign', '/profile'].map((path) =>
        call(url, 'GET', path, undefined, bearer(secret)),
      ),
    );
  await read(old);
  const before = await read(old);
  const postgres = await site.postgres();
  const move = () => coinop(['move-to-postgres', '--data', old.data], { env: { DATABASE_URL: postgres.url } });
  expect(move().stderr).toMatch('Another process is using');
  await old.stop();
  expect(move().status).toBe(0);
  expect(move().stderr).toMatch('Move into an empty one');

  const moved = await site.server([], ['--database-url', postgres.url]);
  expect(before.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await read(moved)).toEqual(before);
  expect((await host.rejoin(moved.url)).room.you).toBe(host.room.you);
});

test('what the operator hides on one process stays hidden on the one that has the room', async ({ site, browser }) => {
  const { url, servers } = await cluster(site, ['--admin-password', adminPassword]);
  const [rude, friend, operator] = await Promise.all([0, 1, 2].map(async () => (await browser.newContext()).newPage()));
  await hideAndRestore({
    ...{ url, rude, friend, operator },
    async consoleAt(code) {
      const [{ process }] = (await asOperator(url, 'GET', `/rooms?search=${code}`)).body.rows;
      return servers[(names.indexOf(process) + 1) % names.length].url;
    },
    async restart() {
      await Promise.all(servers.map((server) => server.restart('SIGTERM')));
    },
  });
  for (const page of [rude, friend, operator]) await page.context().close();
});

test('one console shows, drains and closes on every process, and outlasts one that freezes', async ({ site }) => {
  const { url, servers, ownerOf } = await cluster(site, ['--admin-password', adminPassword]);
  const [host] = await playing(url, 'blocks', 'versus');
  const [other, third] = servers.filter((server) => server !== ownerOf(host));
  const admin = async (method: string, path: string, body?: unknown) =>
    (await asOperator(other.url, method, path, body)).body;
  const each = async (field: string) => (await admin('GET', '/status')).processes.map(({ status }) => status?.[field]);
  await admin('PUT', '/drain', { draining: true });
  expect([await each('draining'), (await each('matches')).sort()]).toEqual([
    [true, true, true],
    [0, 0, 1],
  ]);
  for (const server of servers)
    expect((await call(server.url, 'POST', '/rooms', { name: 'Late', game: 'invaders' })).body.code).toBe(
      'server-full',
    );
  await third.restart('SIGTERM');
  expect((await each('draining')).sort()).toEqual([false, true, true]);
  await until(async () => (await call(other.url, 'POST', '/rooms', { name: 'Late', game: 'invaders' })).status === 201);

  third.child.kill('SIGSTOP');
  expect((await each('saving')).sort()).toEqual([true, true, undefined]);
  expect((await admin('DELETE', `/rooms/${host.room.id}`)).done).toMatch(/^Closed/);
  expect(await until(() => host.closeCode)).toBe(closeCodes.kicked);
  third.child.kill('SIGCONT');
  expect((await admin('POST', '/backup')).message).toMatch(/pg_dump/);
});
