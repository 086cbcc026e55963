import { setTimeout as sleep } from 'node:timers/promises';
import { playDuel } from '../packages/server/src/rooms/testing/handicap-duel';
import { blocks } from '../packages/shared/src/games/blocks/game';
import { maker } from '../packages/shared/src/games/maker/game';
import type { Admission, Ticket } from '../packages/shared/src/protocol/routes';
import { percentile, progress } from './measure';
import { Player, request, Tally } from './players';
import { Subject } from './subject';

const players = 200;
const plan = { rounds: 3, seconds: 60 };

/** One tournament, with the server held to one core, and hard bots playing over sockets. */
async function tournament(mode: string): Promise<string> {
  const subject = await Subject.coinop();
  subject.holdToOneCore();
  const { url } = subject;
  const tally = new Tally();
  const admission = await request<Admission>(url, 'POST', '/rooms', { name: 'Teacher', game: 'blocks' });
  const all = [await Player.enter(url, admission, 'bot', tally)];
  while (all.length < players) {
    const body = { name: `Pupil ${all.length}`, queue: true };
    all.push(
      await Player.enter(url, await request<Ticket>(url, 'POST', `/rooms/${admission.code}/join`, body), 'bot', tally),
    );
  }
  await sleep(3000);

  const gapsMs: number[] = [];
  /** By round: when its last heat was seen to end, and when its last player was seen to be playing. */
  const [endedAtMs, playingAtMs]: [number[], number[]] = [[], []];
  for (const player of all) {
    let last: { round: number; atMs: number } | null = null;
    player.onSnapshot = ({ phase }) => {
      const [round = 0, atMs] = [player.room?.cup?.round, performance.now()];
      if (phase !== 'playing') return;
      if (last?.round === round) gapsMs.push(atMs - last.atMs);
      else playingAtMs[round] = atMs;
      last = { round, atMs };
      endedAtMs[round] = atMs;
    };
  }
  const [before, bytesBefore, [host]] = [await subject.sample(), tally.bytes, all];
  host?.send({ type: 'cup', kind: 'tournament', ...plan, pool: [{ game: 'blocks', mode }] });
  let busiest = 0;
  while (host?.room?.cup?.phase !== 'over') {
    const bytes = tally.bytes;
    await sleep(10_000);
    busiest = Math.max(busiest, (tally.bytes - bytes) / 10 / players);
  }
  const after = await subject.sample();
  for (const player of all) player.leave();
  await subject.stop();
  const seconds = (after.atMs - before.atMs) / 1000;
  const waitMs = Math.max(
    ...[2, 3].map((round) => (playingAtMs[round] ?? Number.NaN) - (endedAtMs[round - 1] ?? Number.NaN)),
  );
  const cells = [
    `${percentile(gapsMs, 0.99).toFixed(0)} ms`,
    `${((tally.bytes - bytesBefore) / seconds / players / 1000).toFixed(1)} kB/s`,
    `${(busiest / 1000).toFixed(1)} kB/s`,
    `${(waitMs / 1000).toFixed(1)} s`,
    `${((after.cpuMs - before.cpuMs) / seconds / 10).toFixed(0)}%`,
  ];
  return `| ${mode} | ${cells.join(' | ')} |`;
}

export async function heatsFigures(): Promise<string> {
  const rows = [];
  for (const mode of ['versus', 'marathon']) {
    progress(`${players} in ${mode}`);
    rows.push(await tournament(mode));
  }
  return [
    '| Mode | Snapshot gap at p99 | To each player | In the busiest 10 s | From the end of play to play | CPU |',
    '|---|---|---|---|---|---|',
    ...rows,
  ].join('\n');
}

/** Of rounds 5 to 12 of five cups, how many the easy bot wins against the hard one. */
export function handicapFigures(): string {
  const rows = ['blocks', 'tanks', 'bombs', 'paddles'].map((name) => {
    const later = [1, 2, 3, 4, 5].flatMap((cup) =>
      playDuel(name === blocks.id ? blocks : maker, name, `cup ${cup}`, 12).slice(4),
    );
    const mean = (of: (round: (typeof later)[number]) => number): number =>
      later.reduce((sum, round) => sum + of(round), 0) / later.length;
    return `| ${name} | ${(100 * mean(({ easyWon }) => easyWon)).toFixed(0)}% | ${mean(({ gap }) => gap).toFixed(1)} |`;
  });
  return ["| Game | The easy bot's wins | Mean difference in handicap |", '|---|---|---|', ...rows].join('\n');
}
