import { randomInt } from 'node:crypto';
import { playOut } from '@coinop/shared/engine/bots';
import type { BotLevel } from '@coinop/shared/engine/game';
import { hashOf } from '@coinop/shared/engine/hash';
import { at } from '@coinop/shared/engine/lists';
import { Match } from '@coinop/shared/engine/match';
import { limits } from '@coinop/shared/protocol/limits';
import type { Command } from 'commander';
import { count, type MatchFlags, planMatch, withMatchFlags } from './match-flags';

interface SimFlags extends MatchFlags {
  seed?: string;
  runs: number;
  json?: boolean;
}

interface Run {
  seed: number | string;
  ticks: number;
  hash: string;
  result: 'won' | 'lost' | 'finished' | 'timeout';
  seats: { place: number; score: number }[];
}

export function addSim(program: Command): void {
  withMatchFlags(program.command('sim').description('Let bots play a game, with no server'), 'seats')
    .option('--seed <S>', 'the first run; later runs count up from it')
    .option('--runs <N>', 'how many matches', count, 1)
    .option('--json', 'a line of JSON for each run')
    .action(simulate);
}

async function simulate(id: string, flags: SimFlags): Promise<void> {
  const { game, setup, bots } = await planMatch(id, flags, 0);
  const firstSeed = flags.seed ?? String(randomInt(2 ** 31));
  const runs: Run[] = [];
  for (let index = 0; index < flags.runs; index++) {
    const seed = nthSeed(firstSeed, index);
    const { tick, state, outcome } = playOut(
      new Match(game, setup, String(seed)),
      bots,
      limits.matchMinutes * 60 * game.ticksPerSecond,
    );
    const seats =
      outcome?.seats.map(({ place, score }) => ({ place, score })) ?? bots.map(() => ({ place: 1, score: 0 }));
    const run: Run = { seed, ticks: tick, hash: hashOf(state), result: outcome?.result ?? 'timeout', seats };
    runs.push(run);
    console.log(flags.json ? JSON.stringify(run) : describe(run, game.ticksPerSecond));
  }
  if (!flags.json && runs.length > 1) console.log(summarise(runs, bots, game.ticksPerSecond));
}

/** Any seed that is printed can be given to `--seed` to get that run alone. */
function nthSeed(first: string, index: number): number | string {
  if (/^(0|[1-9]\d{0,14})$/.test(first)) return Number(first) + index;
  return index === 0 ? first : `${first}+${index}`;
}

function clockTime(ticks: number, ticksPerSecond: number): string {
  const seconds = Math.round(ticks / ticksPerSecond);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function describe({ seed, ticks, hash, result, seats }: Run, ticksPerSecond: number): string {
  const scores = seats.map(({ place, score }) => `#${place} ${score}`).join(', ');
  return `seed ${seed}: ${result} after ${clockTime(ticks, ticksPerSecond)}; ${scores}; hash ${hash}`;
}

function summarise(runs: Run[], bots: BotLevel[], ticksPerSecond: number): string {
  const median = (values: number[]): number =>
    at(
      values.toSorted((a, b) => a - b),
      values.length >> 1,
    );
  const results = [...new Set(runs.map(({ result }) => result))]
    .sort()
    .map((result) => `${runs.filter((run) => run.result === result).length} ${result}`);
  const seats = bots.map((level, seat) => {
    const outcomes = runs.map((run) => at(run.seats, seat));
    return `seat ${seat + 1} (${level}): median score ${median(outcomes.map(({ score }) => score))}, first in ${outcomes.filter(({ place }) => place === 1).length}`;
  });
  return [
    `${runs.length} runs: ${results.join(', ')}; median length ${clockTime(median(runs.map(({ ticks }) => ticks)), ticksPerSecond)}`,
    ...seats,
  ].join('\n');
}
