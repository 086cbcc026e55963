import { existsSync } from 'node:fs';
import { type BotLevel, botLevels, type Game, type Mode, type Setup } from '@coinop/shared/engine/game';
import { at, times } from '@coinop/shared/engine/lists';
import { games } from '@coinop/shared/games/registry';
import { parseOrRefuse } from '@coinop/shared/protocol/errors';
import type { Choices } from '@coinop/shared/protocol/room';
import { type Command, InvalidArgumentError } from 'commander';
import type * as z from 'zod';
import { gameModules } from '../games/registry';
import { Catalog } from '../matches/catalog';
import { type Content, contentOf } from '../store/contents';
import { Failure } from '../system/failure';

/** What `sim` and `env` are told of the match to play. */
export interface MatchFlags {
  mode?: string;
  seats?: number;
  bot?: string;
  option: string[];
  content?: string;
}

export function withMatchFlags(command: Command, botSeats: 'seats' | 'other seats'): Command {
  return command
    .argument('<game>', games.map(({ id }) => id).join(', '))
    .option('--mode <M>', "the game's first mode if left out")
    .option('--seats <N>', 'as many as --bot needs, or the fewest that the mode allows', count)
    .option('--bot <LEVELS>', `${botLevels.join(', ')}: one for all ${botSeats}, or one each`)
    .option(
      '--option <k=v>',
      'a room option, or a choice for the seats (one value, or one each)',
      (pair: string, pairs: string[]) => [...pairs, pair],
      [],
    )
    .option('--content <NAME_OR_FILE>', 'a stock game or a file, for a game that is played from one');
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

/** `bots` are for the seats after the first `ownSeats`. */
export async function planMatch(
  id: string,
  flags: MatchFlags,
  ownSeats: number,
): Promise<{ game: Game; setup: Setup; bots: BotLevel[] }> {
  const catalog = new Catalog(games, (path) => readFile(id, path));
  const { mode, game, document } = await catalog.choose(null, { game: id, mode: flags.mode, content: flags.content });
  const bots = botsFor(mode, flags, ownSeats);
  const { options, loadouts } = choicesFor(mode, flags.option, ownSeats + bots.length);
  const setup = {
    mode: mode.id,
    options: parseOrRefuse(mode.options, options, 'options'),
    loadouts,
    content: document,
  };
  return { game, setup, bots };
}

function botsFor(mode: Mode, flags: MatchFlags, ownSeats: number): BotLevel[] {
  const levels = (flags.bot?.split(',') ?? []).map((name) => {
    const level = botLevels.find((known) => known === name.trim());
    if (!level) throw new Failure(`--bot: there is no level "${name}". Choose from ${botLevels.join(', ')}.`);
    return level;
  });
  const seats = flags.seats ?? Math.max(ownSeats + levels.length, mode.minSeats);
  if (seats < mode.minSeats || seats > mode.maxSeats)
    throw new Failure(`--seats: ${mode.id} takes ${mode.minSeats} to ${mode.maxSeats}, not ${seats}.`);
  return forEachSeat<BotLevel>(levels.length > 0 ? levels : ['normal'], seats - ownSeats, '--bot');
}

function choicesFor(mode: Mode, pairs: string[], seats: number): { options: Choices; loadouts: Choices[] } {
  const options: Choices = {};
  const loadouts = times<Choices>(seats, () => ({}));
  const fields: Record<string, z.ZodType> = { ...mode.options.shape, ...mode.loadout.shape };
  for (const pair of pairs) {
    const [, name = '', text = ''] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
    const field = Object.hasOwn(fields, name) && fields[name];
    if (!field) {
      const known = Object.keys(fields).join(', ') || 'nothing in this mode';
      throw new Failure(`--option ${pair}: it must be k=v, with k one of: ${known}.`);
    }
    if (name in mode.options.shape) options[name] = readValue(text, field);
    else
      for (const [seat, value] of forEachSeat(text.split(','), seats, `--option ${name}`).entries())
        at(loadouts, seat)[name] = readValue(value, field);
  }
  return { options, loadouts: loadouts.map((loadout) => parseOrRefuse(mode.loadout, loadout, 'options')) };
}

function forEachSeat<Value>(values: Value[], seats: number, flag: string): Value[] {
  if (values.length !== 1 && values.length !== seats)
    throw new Failure(`${flag}: name one for all seats, or one for each of the ${seats}.`);
  return times(seats, (seat) => at(values, seat % values.length));
}

/** A choice may be a word that looks like a number. */
function readValue(text: string, field: z.ZodType): unknown {
  return /^(true|false|-?(0|[1-9]\d*))$/.test(text) && !field.safeParse(text).success ? JSON.parse(text) : text;
}
