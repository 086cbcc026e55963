import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import Database from 'libsql';
import { canonicalJson } from '../packages/shared/src/engine/hash';
import { featured } from '../packages/shared/src/games/maker/stock/stock';
import type { Admission } from '../packages/shared/src/protocol/routes';
import { percentile, progress } from './measure';
import { Player, request, Tally } from './players';
import { Subject } from './subject';

const password = 'the benchmark';
const counts = { results: 100_000, games: 5000, profiles: 5000, reports: 2000, rooms: 20 };

/** Every result is a record with a replay, and every game is one of the stock games under another name. */
function fill(data: string): void {
  const db = new Database(join(data, 'coinop.db'));
  const statements = new Map<string, Database.Statement>();
  const insert = (table: string, row: Record<string, unknown>): void => {
    const columns = Object.keys(row);
    const text = `insert into ${table} (${columns}) values (${columns.map(() => '?')})`;
    if (!statements.has(text)) statements.set(text, db.prepare(text));
    statements.get(text)?.run(Object.values(row));
  };
  const idOf = (kind: number, index: number): string =>
    ((BigInt(index) * 0x9e3779b97f4a7c15n + BigInt(kind)) % 2n ** 64n).toString(16);
  const [documents, now] = [Object.values(featured), Date.now()];
  db.exec('pragma busy_timeout = 10000; begin immediate');
  for (let index = 0; index < counts.profiles; index++) insert('profiles', { id: idOf(1, index), created_at: now });
  for (let index = 0; index < counts.games; index++) {
    const [game_id, title, author] = [idOf(2, index), `Game ${index}`, `Player ${index}`];
    const [hash, text] = [idOf(3, index), canonicalJson({ ...documents[index % documents.length], name: title })];
    insert('made_games', { id: game_id, profile_id: idOf(1, index % 1000), revision: 1 });
    insert('made_revisions', { game_id, revision: 1, saved_at: now, data: text });
    insert('contents', { hash, game: 'maker', title, data: text });
    insert('published_contents', { game_id, hash });
    const words = `${title} ${author}`.toLowerCase();
    const row = { game_id, revision: 1, hash, title, author, words, listed: 1, published_at: now - index };
    insert('publications', row);
    if (index % 10 === 0) insert('submissions', { ...row, declined: 0 });
  }
  const board = { game: 'invaders', mode: 'endless', players: 1, rulesVersion: 1, content: null };
  insert('boards', { id: 'invaders/endless/1/1/', data: JSON.stringify(board) });
  for (let index = 0; index < counts.results; index++) {
    const [match_id, at, record, name] = [
      idOf(4, index),
      now - 60_000 * index,
      index % 9973,
      `Player ${index % counts.profiles}`,
    ];
    const stats = ['Shots', 'Hits', 'Waves', 'Time'].map((label) => ({ label, value: '100' }));
    const seats = [{ name, bot: null, place: 1, score: record, stats }];
    const result = {
      ...board,
      options: {},
      match: match_id,
      result: 'lost',
      reason: 'The last ship is lost.',
      durationMs: 60_000,
      seats,
      record,
      unrated: null,
    };
    insert('results', { match_id, at, data: JSON.stringify(result) });
    insert('replays', { match_id, at, size: 2000, bytes: Buffer.alloc(2000) });
    insert('participants', { profile_id: idOf(1, index % counts.profiles), match_id, seat: 0, at });
    insert('records', {
      match_id,
      board: 'invaders/endless/1/1/',
      day: 0,
      rank: -record,
      record,
      at,
      names: JSON.stringify([name]),
    });
  }
  for (let index = 0; index < counts.reports; index++)
    insert('reports', {
      kind: 'name',
      key: `player${index % 700}`,
      label: `Player ${index % 700}`,
      note: 'Rude',
      at: now,
    });
  db.exec('commit; pragma wal_checkpoint(truncate)');
  db.close();
}

/** How long the console's pages take on a large database, and what running matches feel of them. */
export async function consoleFigures(seconds: number): Promise<string> {
  const subject = await Subject.coinop(['--admin-password', password]);
  progress('filling the database');
  fill(subject.data);
  const call = async (method: string, path: string, body?: unknown): Promise<Response> => {
    const headers = {
      authorization: `Bearer ${password}`,
      ...(body !== undefined && { 'content-type': 'application/json' }),
    };
    const response = await fetch(`${subject.url}/api/v1/admin${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response;
  };

  let gapsMs: number[] = [];
  const players: Player[] = [];
  for (let index = 0; index < counts.rooms; index++) {
    const room = await request<Admission>(subject.url, 'POST', '/rooms', {
      name: `Pilot ${index}`,
      game: 'invaders',
      mode: 'endless',
    });
    const player = await Player.enter(subject.url, room, 'bot', new Tally());
    let last: { tick: number; atMs: number } | undefined;
    player.onSnapshot = ({ tick, phase }) => {
      const atMs = performance.now();
      if (last && phase === 'playing' && tick > last.tick) gapsMs.push(atMs - last.atMs);
      last = phase === 'playing' ? { tick, atMs } : undefined;
    };
    player.send({ type: 'start' });
    players.push(player);
  }
  await sleep(15_000);
  gapsMs = [];
  await sleep(60_000);
  const restingMs = gapsMs;

  const pages = [
    '/status',
    '/rooms',
    '/reports',
    '/games?show=waiting',
    '/games',
    '/games?search=nobody',
    '/games?page=200',
    '/records',
    '/records?search=nobody',
    '/records?page=200',
    '/hidden',
    '/policy',
    '/log',
  ];
  const timesMs = new Map<string, number[]>();
  const time = async <Value>(name: string, work: () => Promise<Value>): Promise<Value> => {
    const startMs = performance.now();
    const value = await work();
    timesMs.set(name, [...(timesMs.get(name) ?? []), performance.now() - startMs]);
    return value;
  };
  gapsMs = [];
  // Long enough for the server to measure its storage meanwhile.
  for (const endMs = performance.now() + 1000 * Math.max(seconds, 130); performance.now() < endMs; ) {
    for (const path of pages) await time(`GET ${path}`, async () => (await call('GET', path)).json());
    const { rows } = (await (await call('GET', '/games')).json()) as { rows: { id: string; profile: string }[] };
    const subjects = [
      { kind: 'game', key: rows[0]?.id },
      { kind: 'profile', key: rows[0]?.profile },
      { kind: 'name', key: 'Pilot 1' },
    ];
    for (const each of subjects) {
      await time(`Hide a ${each.kind}`, () => call('POST', '/hide', each));
      await call('POST', '/restore', each);
    }
    await sleep(500);
  }
  const browsingMs = gapsMs;
  gapsMs = [];
  // In a process of its own, since this one times the snapshots.
  const download = `let bytes = 0;
    const answer = await fetch('${subject.url}/api/v1/admin/backup', { method: 'POST', headers: { authorization: 'Bearer ${password}' } });
    for await (const chunk of answer.body) bytes += chunk.length;
    console.log(String(bytes));`;
  const backup = await time('A backup', () =>
    promisify(execFile)(process.execPath, ['--input-type=module', '-e', download]),
  );
  const backupBytes = Number(backup.stdout);
  const backupGapsMs = gapsMs;
  for (const player of players) player.leave();
  await subject.stop();

  const spread = (values: number[]): string =>
    [percentile(values, 0.5), values.reduce((a, b) => Math.max(a, b))].map((ms) => ms.toFixed(0)).join(' | ');
  return [
    `${counts.results} results, ${counts.games} games and ${counts.rooms} running matches, in ${(backupBytes / 2 ** 20).toFixed(0)} MB.\n`,
    '| In ms | Median | Worst |\n|---|---|---|',
    ...[...timesMs].map(([name, values]) => `| ${name} | ${spread(values)} |`),
    `| Gap between snapshots, with the console closed | ${spread(restingMs)} |`,
    `| Gap between snapshots, meanwhile | ${spread(browsingMs)} |`,
    `| Gap between snapshots, during the backup | ${spread(backupGapsMs)} |`,
  ].join('\n');
}
