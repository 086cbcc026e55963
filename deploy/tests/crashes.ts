// `npm run test:crashes`: kills a real server again and again while rooms play, and then checks every result.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { bearer, call } from '../../packages/server/src/testing/http';
import { ServerProcess } from '../../packages/server/src/testing/server-process';
import { SocketClient, until } from '../../packages/server/src/testing/socket-client';
import { between, createRng, pick } from '../../packages/shared/src/engine/rng';
import { games } from '../../packages/shared/src/games/registry';
import { readReplay } from '../../packages/shared/src/replay/file';
import { verifyReplay } from '../../packages/shared/src/replay/verify';

const [kills, roomCount] = [Number(process.argv[2] ?? 50), 20];
/** Matches end every few seconds at this speed, so that many kills fall around a result. */
const speed = 10;
const rng = createRng(String(Date.now()));
const server = await ServerProcess.start(['--speed', String(speed), '--no-rate-limit']);
process.once('exit', () => server.child.kill('SIGKILL'));

interface Table {
  secret: string;
  client: SocketClient;
  /** By match, each result that the server said was saved. */
  acknowledged: Map<string, unknown>;
  /** Also those announced as not saved yet, which a slow disk brings about. They may be stored or not. */
  announced: Set<string>;
}

const tables: Table[] = [];
for (let index = 0; index < roomCount; index++) {
  const { secret } = (await call(server.url, 'POST', '/profiles')).body;
  const request = index % 4 === 3 ? { game: 'blocks', mode: 'sprint' } : { game: 'invaders' };
  const client = await SocketClient.create(server.url, request, { headers: bearer(secret) });
  tables.push({ secret, client, acknowledged: new Map(), announced: new Set() });
}

function noteResults({ client, acknowledged, announced }: Table): void {
  for (const result of client.all('result').filter(({ reason }) => reason !== 'The host stopped the match.')) {
    assert.notEqual(result.result, 'abandoned', result.reason);
    announced.add(result.match);
    if (!result.saved) continue;
    assert.deepEqual(result, acknowledged.get(result.match) ?? result, 'A match was given two different results.');
    acknowledged.set(result.match, result);
  }
}

const script = setInterval(() => {
  for (const { client } of tables.filter((table) => table.client.closeCode === undefined)) {
    if (!client.room.match) client.send({ type: 'start' });
    else if (client.room.game === 'invaders')
      client.send({ type: 'intent', intent: { move: pick(rng, [-1, 0, 1]), fire: true } });
  }
}, 125);

let [resumed, worstLossMs] = [0, 0];
for (let kill = 1; kill <= kills; kill++) {
  await sleep(between(rng, 200, 3000));
  await server.stop('SIGKILL');
  await until(() => tables.every(({ client }) => client.closeCode));
  await server.start();
  await Promise.all(
    tables.map(async (table) => {
      const before = table.client;
      noteResults(table);
      const after = await before.rejoin();
      table.client = after;
      const [{ match }] = after.all('room');
      if (match) assert(!table.acknowledged.has(match.id), 'A match with an acknowledged result is running again.');
      const last = before.messages.findLast(({ type }) => type === 'snapshot' || type === 'result');
      if (!match || match.id !== before.room.match?.id || last?.type !== 'snapshot') return;
      const first = await until(() => after.all('snapshot')[0]);
      worstLossMs = Math.max(
        worstLossMs,
        ((last.tick - first.tick) * 1000) / 60 / (match.game === 'invaders' ? speed : 1),
      );
      resumed++;
    }),
  );
  process.stdout.write(`\rKill ${kill} of ${kills}`);
}
clearInterval(script);

let [results, verified] = [0, 0];
await sleep(1000);
for (const { client } of tables) client.send({ type: 'stop' });
await until(() => tables.every(({ client }) => !client.room.match));
for (const table of tables) {
  const { client, secret, acknowledged, announced } = table;
  noteResults(table);
  const { matches } = (await call(server.url, 'GET', '/profile', undefined, bearer(secret))).body;
  const stored = new Map(matches.map(({ match, seats }) => [match, seats]));
  assert.equal(stored.size, matches.length, 'A result is stored twice.');
  for (const [match, { seats }] of acknowledged)
    assert.deepEqual(stored.get(match), seats, 'An acknowledged result is lost.');
  assert.equal(client.me.points, stored.size, "A result was counted twice, or not at all, in the evening's points.");
  results += acknowledged.size;
  for (const { match, game } of matches) {
    assert(announced.has(match), 'A stored result was never announced.');
    const replay = await readReplay((await call(server.url, 'GET', `/replays/${match}`)).bytes);
    assert.deepEqual(
      verifyReplay(
        games.find(({ id }) => id === game),
        replay,
      ),
      { kind: 'holds' },
    );
    verified++;
  }
}
assert(results > 0 && resumed > 0, 'Nothing was played.');
await server.dispose();
console.log(
  `\n${kills} kills, ${roomCount} rooms: ${resumed} matches resumed, the worst ${Math.round(worstLossMs)} ms behind.`,
);
console.log(`${results} results acknowledged, each stored and counted once; ${verified} replays verified.`);
