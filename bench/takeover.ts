import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import Database from 'libsql';
import type { Game } from '../packages/shared/src/engine/game';
import type { SetupWish } from '../packages/shared/src/engine/options';
import { games } from '../packages/shared/src/games/registry';
import type { Admission, GameInfo } from '../packages/shared/src/protocol/routes';
import { writeReplay } from '../packages/shared/src/replay/writer';
import { botReplay } from '../packages/shared/src/testing/replays';
import { progress } from './measure';
import { invadersTable, openTable, Player, request, Tally } from './players';
import { latenessP99Ms, Subject } from './subject';

const otherRooms = 30;
const matches: Record<string, SetupWish & { game: string; content?: string }> = {
  'Invaders, Endless for four': { game: 'invaders', mode: 'endless', seats: 4 },
  'Action Blocks, nine boards': { game: 'blocks', mode: 'versus', seats: 9, options: { wins: 7 } },
  'Java Knight, an Expedition': { game: 'knight', mode: 'expedition', seats: 4 },
  'A made game, Rocks for four': { game: 'maker', seats: 4, content: 'rocks' },
};

/** Has hard bots play for up to ten minutes, and stores that as the server would have. */
async function storeReplay(subject: Subject, id: string, wish: (typeof matches)[string]) {
  const game = games.find((each) => each.id === wish.game) as Game;
  const { replay } = await botReplay(game, { ...wish, content: game.content?.stock[wish.content ?? ''] }, 'hard', 600);
  const infos: GameInfo[] = await (await fetch(`${subject.url}/api/v1/games`)).json();
  const content = infos.flatMap(({ stock }) => stock).find(({ name }) => name === wish.content) ?? null;
  const result = Object.assign(replay.header.result, { match: id, content });
  const file = Buffer.from(writeReplay(replay));
  const db = new Database(join(subject.data, 'coinop.db'));
  db.exec('pragma busy_timeout = 5000');
  db.prepare('insert into results (match_id, at, data) values (?, 0, ?)').run([id, JSON.stringify(result)]);
  db.prepare('insert into replays (match_id, at, size, bytes) values (?, 0, ?, ?)').run([id, file.length, file]);
  db.close();
  return replay.header;
}

/** From the request to the first snapshot of the new match. */
async function takeOverMs(url: string, game: string, match: string, tick: number): Promise<number> {
  const startMs = performance.now();
  const { id } = await request<{ id: string }>(url, 'POST', `/takeovers?match=${match}&tick=${tick}`, {});
  const room = await request<Admission>(url, 'POST', '/rooms', { name: 'Host', game, takeover: id });
  const host = await Player.enter(url, room, 'bot', new Tally());
  host.send({ type: 'start' });
  await new Promise((resolve) => Object.assign(host, { onSnapshot: resolve }));
  const tookMs = performance.now() - startMs;
  host.leave();
  return tookMs;
}

/** The largest of the games' tunes, with the sequencer and the lobby's tunes. */
function musicBytes(): number {
  const sizesOf = (name: RegExp): number[] =>
    readdirSync('dist/public/assets')
      .filter((file) => name.test(file) && file.endsWith('.js'))
      .map((file) => gzipSync(readFileSync(join('dist/public/assets', file))).length);
  return sizesOf(/^(jukebox|music|parts)-(?!cue-)/).reduce(
    (sum, size) => sum + size,
    Math.max(...sizesOf(/^music-cue-/)),
  );
}

export async function takeoverFigures(): Promise<string> {
  const subject = await Subject.coinop();
  const stored = [];
  for (const [index, [name, wish]] of Object.entries(matches).entries()) {
    progress(name);
    stored.push({ name, header: await storeReplay(subject, `match${index}`, wish) });
  }
  const leaves = [];
  while (leaves.length < otherRooms) leaves.push(await openTable(subject.url, invadersTable, new Tally()));
  await sleep(5000);
  const quiet = await subject.sample();
  await sleep(5000);
  const before = await subject.sample();
  const rows = [];
  for (const { name, header } of stored) {
    const { game, match, durationMs } = header.result;
    const times = [];
    for (const share of [0, 0.5, 1])
      times.push(await takeOverMs(subject.url, game, match, Math.floor(share * header.endTick)));
    rows.push(`| ${name} | ${(durationMs / 60_000).toFixed(1)} | ${times.map(Math.round).join(' | ')} |`);
  }
  const after = await subject.sample();
  for (const leave of leaves) leave();
  await subject.stop();
  return [
    '| Ready to play, in ms | Minutes | From the start | The middle | The end |',
    '|---|---|---|---|---|',
    ...rows,
    `\nTick lateness at p99 in ${otherRooms} other rooms: ≤ ${latenessP99Ms(before, after)} ms, and ≤ ${latenessP99Ms(quiet, before)} ms before.`,
    `Music adds at most ${(musicBytes() / 1000).toFixed(1)} kB to a game.`,
  ].join('\n');
}
