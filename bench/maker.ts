// What made games cost: a tick, a bot's thought, and the bytes that a player is sent.

import { readFileSync } from 'node:fs';
import { Bots, playOut } from '../packages/shared/src/engine/bots';
import type { BotLevel } from '../packages/shared/src/engine/game';
import { times } from '../packages/shared/src/engine/lists';
import { Match } from '../packages/shared/src/engine/match';
import { setupFor } from '../packages/shared/src/engine/options';
import { designOf, type MadeGame } from '../packages/shared/src/games/maker/file';
import { maker } from '../packages/shared/src/games/maker/game';
import { pageWith } from '../packages/shared/src/games/maker/page';
import { featured } from '../packages/shared/src/games/maker/stock/stock';
import { agreementOn, contacts, framesToAnswer, motions } from '../packages/shared/src/games/maker/testing/latency';
import { ticksPerSecond } from '../packages/shared/src/games/maker/tuning';
import { MatchHost } from '../packages/shared/src/netcode/match-host';
import { crowds } from './maker-crowds';

const plan = { warmUpTicks: 350, ticks: 1400, crowdTicks: 350, duels: 20, latencyRuns: 10, latencySeconds: 90 };
const targets = {
  stock: { tickMs: 0.3, thoughtMs: 1, kilobytes: 3 },
  crowd: { tickMs: 3, thoughtMs: Infinity, kilobytes: 60 },
  pageKilobytes: 400,
};

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Hard bots play in every seat. Their journal is then played again without them, which times the ticks alone. */
function measure(content: MadeGame, ticks: number) {
  const { mode, most } = designOf(content).together;
  const setup = setupFor(maker, { content, mode: mode === 'versus' ? mode : 'play', seats: most });
  const bots = times<BotLevel>(most, () => 'hard');
  const figures = { ticks: 0, allMs: 0, tickMs: 0, bytes: 0, objects: 0 };
  for (let run = 0; figures.ticks < ticks; run++) {
    const start = () => new Match(maker, setup, `bench ${run}`);
    const [played, again, sent] = [start(), start(), start()];
    const players = new Bots(played, bots);
    const journal: Parameters<typeof played.onEntry>[0][] = [];
    played.onEntry = (entry) => journal.push(entry);
    figures.allMs += cpuMs(() => {
      while (!played.outcome && played.tick < ticks - figures.ticks) {
        played.step();
        players.think();
        played.takeAnnouncements();
      }
    });
    figures.tickMs += cpuMs(() => again.replay(journal, played.tick));
    const host = new MatchHost(sent, 1, bots);
    const send = (frame: Uint8Array | string): void => {
      figures.bytes += frame.length;
    };
    host.attach({ format: 'packed', isBackedUp: () => false, send }, { seats: [0] });
    host.resume(0, 0);
    for (let nowMs = 0; sent.tick < played.tick && !sent.outcome; ) nowMs = host.advance(nowMs);
    figures.ticks += played.tick;
    figures.objects = Math.max(figures.objects, played.state.world.things.length);
  }
  return {
    seats: most,
    objects: figures.objects,
    tickMs: figures.tickMs / figures.ticks,
    thoughtMs: (figures.allMs - figures.tickMs) / (figures.ticks / 2) / most,
    kilobytes: figures.bytes / (figures.ticks / ticksPerSecond) / 1000,
  };
}

function rowsOf(games: Record<string, MadeGame>, ticks: number, target: typeof targets.stock): string[] {
  for (const game of Object.values(games)) measure(game, Math.min(plan.warmUpTicks, ticks / 4));
  return Object.entries(games).map(([name, game]) => {
    const figures = measure(game, ticks);
    const cell = (key: keyof typeof target, digits: number): string =>
      figures[key].toFixed(digits) + (figures[key] > target[key] ? ' (over)' : '');
    return `| ${name} | ${figures.seats} | ${figures.objects} | ${cell('tickMs', 3)} | ${cell('thoughtMs', 2)} | ${cell('kilobytes', 1)} |`;
  });
}

/** Seats are swapped from match to match. */
function duels(content: MadeGame): string {
  const hardWins = times(plan.duels, (run) => {
    const match = new Match(maker, setupFor(maker, { content, mode: 'versus', seats: 2 }), `duel ${run}`);
    const { outcome, tick, state } = playOut(match, run % 2 === 0 ? ['hard', 'easy'] : ['easy', 'hard'], Infinity);
    return { won: outcome?.seats[1 - (run % 2)]?.place === 2, seconds: tick / ticksPerSecond / state.world.level };
  });
  const seconds = hardWins.reduce((sum, run) => sum + run.seconds, 0) / plan.duels;
  return `| ${content.name} | ${hardWins.filter(({ won }) => won).length} of ${plan.duels} | ${Math.round(seconds)} |`;
}

export function makerDuels(): string {
  const games = Object.values(featured).filter(({ together }) => together.mode === 'versus');
  return [
    '| Game | Matches that the hard bot wins against the easy one | A round with its pauses, s |',
    '|---|---|---|',
    ...games.map(duels),
  ].join('\n');
}

export function makerLatency(): string {
  const agreement = Object.entries(contacts).map(([name, contact]) => {
    const runs = times(plan.latencyRuns, (run) => agreementOn(contact, plan.latencySeconds, `latency ${run}`));
    const total = (key: 'seen' | 'agreed'): number => runs.reduce((sum, run) => sum + run[key], 0);
    return `| ${name} | ${total('seen')} | ${total('agreed')} | ${((100 * total('agreed')) / total('seen')).toFixed(1)} |`;
  });
  return [
    'In the simulator, at a round trip of 150 ms.\n',
    '| Motion | Frames until it answers a key |',
    '|---|---|',
    ...motions.map(([motion, game, action]) => `| ${motion} | ${framesToAnswer(game, action)} |`),
    '\n| Contact | Seen by the player | Also the server’s | % |',
    '|---|---|---|---|',
    ...agreement,
  ].join('\n');
}

function pageSizes(): string {
  const template = readFileSync(new URL('../dist/maker-page.html', import.meta.url), 'utf8');
  const sizes = Object.values(featured).map((game) => Math.ceil(Buffer.byteLength(pageWith(template, game)) / 1000));
  const over = Math.max(...sizes) > targets.pageKilobytes ? ' (over)' : '';
  return `A stock game exported as a page is ${Math.min(...sizes)} to ${Math.max(...sizes)} kB${over}.`;
}

export function makerFigures(): string {
  return [
    'Means, with a hard bot in every seat.\n',
    '| Game | Seats | Objects at the end | CPU a tick, ms | CPU a thought, ms | To a player, kB/s |',
    '|---|---|---|---|---|---|',
    ...rowsOf(featured, plan.ticks, targets.stock),
    ...rowsOf(crowds, plan.crowdTicks, targets.crowd),
    `\n${pageSizes()}`,
  ].join('\n');
}
