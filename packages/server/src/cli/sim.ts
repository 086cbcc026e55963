import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { playOut } from '@coinop/shared/engine/bots';
import { type BotLevel, botLevels, type Mode } from '@coinop/shared/engine/game';
import { hashOf } from '@coinop/shared/engine/hash';
import { at, times } from '@coinop/shared/engine/lists';
import { Match } from '@coinop/shared/engine/match';
import { games } from '@coinop/shared/games/registry';
import { parseOrRefuse } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { Choices } from '@coinop/shared/protocol/room';
import { type Command, InvalidArgumentError } from 'commander';
import { gameModules } from '../games/registry';
import { Catalog } from '../matches/catalog';
import { type Content, contentOf } from '../store/contents';
import { Failure } from '../system/failure';

interface SimFlags {
  mode?: string;
  seats?: number;
  bot: string;
  option: string[];
  content?: string;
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
  program
    .command('sim')
    .description('Let bots play a game, with no server')
    .argument('<game>', games.map(({ id }) => id).join(', '))
    .option('--mode <M>', "the game's first mode if left out")
    .option('--seats <N>', 'as many as --bot names, or the fewest that the mode allows', count)
    .option('--bot <LEVELS>', 'easy, normal or hard: one for all seats, or one each', 'normal')
    .option(
      '--option <k=v>',
      'a room option, or a choice for the seats (one value, or one each)',
      (pair: string, pairs: string[]) => [...pairs, pair],
      [],
    )
    .option('--content <NAME_OR_FILE>', 'a stock game or a file, for a game that is played from one')
    .option('--seed <S>', 'the first run; later runs count up from it')
    .option('--runs <N>', 'how many matches', count, 1)
    .option('--json', 'a line of JSON for each run')
    .action(simulate);
}

export function count(text: string): number {
  if (!/^[1-9]\d{0,6}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

/** What is not the name of a stock game is a file, if there is one or it looks like a path. */
async function readFile(id: string, path: string): Promise<Content | undefined> {
  const module = gameModules.find(({ game }) => game.id === id);
  if (!module?.readContent || !(existsSync(path) || /[./\\]/.test(path))) return undefined;
  const document = await module.readContent(path);
  return contentOf(id, module.game.content?.title(document) ?? '', document);
}

async function simulate(id: string, flags: SimFlags): Promise<void> {
  const catalog = new Catalog(games, (path) => readFile(id, path));
  const {
    mode: chosenMode,
    game,
    choice,
    document,
  } = await catalog.choose(null, { game: id, mode: flags.mode, content: flags.content });
  const bots = botsFor(chosenMode, flags);
  const { options, loadouts } = choicesFor(chosenMode, flags.option, bots.length);
  const setup = {
    mode: choice.mode,
    options: parseOrRefuse(chosenMode.options, options, 'options'),
    loadouts,
    content: document,
  };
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

function botsFor(mode: Mode, flags: SimFlags): BotLevel[] {
  const levels = flags.bot.split(',').map((name) => {
    const level = botLevels.find((known) => known === name.trim());
    if (!level) throw new Failure(`--bot: there is no level "${name}". Choose from ${botLevels.join(', ')}.`);
    return level;
  });
  const seats = flags.seats ?? Math.max(levels.length, mode.minSeats);
  if (seats < mode.minSeats || seats > mode.maxSeats)
    throw new Failure(`--seats: ${mode.id} takes ${mode.minSeats} to ${mode.maxSeats}, not ${seats}.`);
  return forEachSeat(levels, seats, '--bot');
}

function choicesFor(mode: Mode, pairs: string[], seats: number): { options: Choices; loadouts: Choices[] } {
  const options: Choices = {};
  const loadouts = times<Choices>(seats, () => ({}));
  const known = [...Object.keys(mode.options.shape), ...Object.keys(mode.loadout.shape)];
  for (const pair of pairs) {
    const [, name = '', text = ''] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
    if (!known.includes(name))
      throw new Failure(
        `--option ${pair}: it must be k=v, with k one of: ${known.join(', ') || 'nothing in this mode'}.`,
      );
    if (name in mode.options.shape) options[name] = readValue(text);
    else
      for (const [seat, value] of forEachSeat(text.split(','), seats, `--option ${name}`).entries())
        at(loadouts, seat)[name] = readValue(value);
  }
  return { options, loadouts: loadouts.map((loadout) => parseOrRefuse(mode.loadout, loadout, 'options')) };
}

function forEachSeat<Value>(values: Value[], seats: number, flag: string): Value[] {
  if (values.length !== 1 && values.length !== seats)
    throw new Failure(`${flag}: name one for all seats, or one for each of the ${seats}.`);
  return times(seats, (seat) => at(values, seat % values.length));
}

function readValue(text: string): unknown {
  return /^(true|false|-?(0|[1-9]\d*))$/.test(text) ? JSON.parse(text) : text;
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
