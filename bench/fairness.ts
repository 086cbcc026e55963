import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { WebSocket } from 'ws';
import { gameFrom } from '../packages/shared/src/games/maker/file';
import { maker } from '../packages/shared/src/games/maker/game';
import { limits } from '../packages/shared/src/protocol/limits';
import type { Admission, Ticket } from '../packages/shared/src/protocol/routes';
import type { ServerMessage } from '../packages/shared/src/protocol/server-messages';
import { crowdGame, publish } from './loads';
import { percentile, progress } from './measure';
import { Player, request, Tally } from './players';
import { Subject } from './subject';

function socketUrl(url: string, { socket }: Ticket): string {
  return new URL(socket, url.replace(/^http/, 'ws')).href;
}

async function connect(url: string, ticket: Ticket, patches: boolean): Promise<WebSocket> {
  const socket = new WebSocket(socketUrl(url, ticket), 'coinop.v1');
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', token: ticket.token, patches }));
  await once(socket, 'message');
  return socket;
}

/** All that 200 members are sent in the second after one of them is ready, beats and framing included. */
async function readyMark(url: string, patches: boolean): Promise<string> {
  const host = await request<Admission>(url, 'POST', '/rooms', { name: 'Teacher', game: 'invaders' });
  const join = (index: number): Promise<Ticket> =>
    request(url, 'POST', `/rooms/${host.code}/join`, { name: `Pupil ${index}`, role: 'spectator' });
  const tickets = [host, ...(await Promise.all(Array.from({ length: 199 }, (_, index) => join(index))))];
  const sockets = await Promise.all(tickets.map((ticket) => connect(url, ticket, patches)));
  await sleep(8000);
  const [tally, told] = [new Tally(), new Set<WebSocket>()];
  for (const socket of sockets) {
    socket.on('message', (data: Buffer) => {
      tally.received(data.length);
      if (data.includes('"ready":true')) told.add(socket);
    });
  }
  sockets[1]?.send(JSON.stringify({ type: 'ready', ready: true }));
  await sleep(1000);
  for (const socket of sockets) socket.terminate();
  if (told.size !== sockets.length) throw new Error(`Only ${told.size} were told of the ready mark.`);
  return `${(tally.bytes / 1000).toFixed(1)} kB`;
}

/** What a player of Invaders gets, beside a game of 2,000 objects with 1,000 JSON watchers. */
async function besideCostlyRoom(url: string, seconds: number): Promise<string[]> {
  const content = await publish(url, crowdGame(2000));
  const costly = await request<Admission>(url, 'POST', '/rooms', { name: 'Maker', game: 'maker', content });
  const owner = await Player.enter(url, costly, 'idle', new Tally());
  const ticket = await request<Ticket>(url, 'POST', `/watch/${costly.watch}`, {});
  const watchers = fork('bench/watchers.mjs', [socketUrl(url, ticket), ticket.token, '1000'], { execArgv: [] });
  await once(watchers, 'message');
  const totals = async (): Promise<{ watchers: number; snapshots: number; bytes: number }> => {
    watchers.send('totals');
    return (await once(watchers, 'message'))[0];
  };

  const room = await request<Admission>(url, 'POST', '/rooms', { name: 'Pilot', game: 'invaders', mode: 'endless' });
  const pilot = await Player.enter(url, room, 'bot', new Tally());
  for (const host of [pilot, owner]) host.send({ type: 'start' });
  await sleep(8000);
  const seen: { tick: number; atMs: number }[] = [];
  const before = await totals();
  pilot.onSnapshot = ({ tick }) => seen.push({ tick, atMs: performance.now() });
  await sleep(1000 * seconds);
  const after = await totals();
  for (const host of [pilot, owner]) host.leave();
  watchers.disconnect();

  const [first, last] = [seen[0], seen.at(-1)];
  if (!first || !last) throw new Error('The player of Invaders got no snapshot.');
  const gapsMs = seen.slice(1).map(({ atMs }, index) => atMs - (seen[index]?.atMs ?? 0));
  const gapP99Ms = percentile(gapsMs, 0.99);
  const [snapshots, bytes] = [after.snapshots - before.snapshots, after.bytes - before.bytes];
  return [
    `${((1000 * (last.tick - first.tick)) / (last.atMs - first.atMs)).toFixed(1)} ticks a second, snapshot gap ${gapP99Ms.toFixed(0)} ms at p99`,
    `${after.watchers} watchers, each one snapshot of ${Math.round(bytes / snapshots / 1000)} kB in ${((seconds * after.watchers) / snapshots).toFixed(1)} s`,
  ];
}

/** Stores a match of 200 objects that ran into the time limit, as a server that had played it would have. */
function storeLongMatch(data: string, id: string): void {
  const choice = { game: maker.id, mode: maker.modes[0].id, options: {}, content: null };
  const start = {
    rulesVersion: maker.rulesVersion,
    document: crowdGame(200),
    seed: 'long',
    loadouts: [{}],
    start: null,
  };
  const durationMs = limits.matchMinutes * 60_000;
  const result = {
    ...choice,
    match: id,
    result: 'timeout',
    reason: '',
    durationMs,
    seats: [],
    record: null,
    unrated: '',
  };
  const database = new Database(join(data, 'coinop.db'));
  database.exec('pragma busy_timeout = 5000');
  database
    .prepare('insert into journal values (?, 0, ?, ?)')
    .run([id, (durationMs / 1000) * maker.ticksPerSecond, '[]']);
  database.prepare('insert into results values (?, ?, ?)').run([id, Date.now(), JSON.stringify(result)]);
  database
    .prepare(
      "insert into matches (id, room_id, status, epoch, attempts, data, updated_at) values (?, '', 'ended', 1, 0, ?, ?)",
    )
    .run([id, JSON.stringify({ version: 2, id, choice, ...start }), Date.now()]);
  database.close();
}

async function secondsForReplay(url: string, match: string): Promise<number> {
  const fromMs = performance.now();
  const answer = await fetch(`${url}/api/v1/replays/${match}`);
  if (!answer.ok) throw new Error(`There is no replay of ${match}: ${await answer.text()}`);
  await answer.arrayBuffer();
  return (performance.now() - fromMs) / 1000;
}

async function replayBehindLongOne({ url, data }: Subject): Promise<string[]> {
  const level = { removed: { enabled: false }, timeout: { enabled: true, seconds: 5 }, last: 1 };
  const content = await publish(url, gameFrom({ level }));
  const socket = await connect(
    url,
    await request(url, 'POST', '/rooms', { name: 'Quick', game: 'maker', content }),
    true,
  );
  const ending = new Promise<string>((resolve) => {
    socket.on('message', (text, isBinary) => {
      const message: ServerMessage | null = isBinary ? null : JSON.parse(String(text));
      if (message?.type === 'result') resolve(message.match);
    });
  });
  socket.send(JSON.stringify({ type: 'start' }));
  await sleep(5000);
  storeLongMatch(data, 'long');
  const long = secondsForReplay(url, 'long');
  const shortSeconds = await secondsForReplay(url, await ending);
  if (await Promise.race([long, null])) throw new Error('The long replay was done first, so this shows nothing.');
  socket.terminate();
  return [`${shortSeconds.toFixed(2)} s`, `${(await long).toFixed(0)} s`];
}

/** Whether one room's size or cost reaches the others. */
export async function fairness(seconds: number): Promise<string> {
  const subject = await Subject.coinop();
  const marks = [await readyMark(subject.url, true), await readyMark(subject.url, false)];
  progress('a costly room');
  const [invaders, watchers] = await besideCostlyRoom(subject.url, seconds);
  progress('a long replay');
  const [short, long] = await replayBehindLongOne(subject);
  await subject.stop();
  return [
    '| | |',
    '|---|---|',
    `| One ready mark in a room of 200, with patches | ${marks[0]} |`,
    `| The same if nobody asks for patches | ${marks[1]} |`,
    `| Invaders, beside a game of 2,000 objects with 1,000 JSON watchers | ${invaders} |`,
    `| Those watchers | ${watchers} |`,
    `| A short match's replay, while a three-hour one is being built | ${short} |`,
    `| That three-hour replay, of 200 objects | ${long} |`,
  ].join('\n');
}
