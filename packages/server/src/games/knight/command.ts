import { randomInt } from 'node:crypto';
import { type HeroKind, heroKinds } from '@coinop/shared/games/knight/heroes';
import { codeIn } from '@coinop/shared/protocol/links';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { Failure } from '../../system/failure';
import { playAlone, type Wish } from './alone';
import { Party } from './party';
import { chooseHero } from './screen';
import { Farewell, Terminal, wantsColour } from './terminal';

interface KnightFlags {
  hero?: HeroKind;
  short?: boolean;
  expedition?: boolean;
  difficulty?: number;
  seed?: string;
  server?: URL;
  room?: string;
  name: string;
  password?: string;
}

export function addKnight(program: Command): void {
  program
    .command('knight')
    .description('Play Java Knight in this terminal, alone or in a room on a server')
    .addOption(new Option('--hero <H>', 'skips the question').choices(heroKinds))
    .addOption(new Option('--short', 'a short quest, in which every enemy drops its key').conflicts('room'))
    .addOption(new Option('--expedition', 'fifteen days on a map, with relics').conflicts(['room', 'short']))
    .addOption(
      new Option('--difficulty <N>', 'of an expedition, from 0 to 9')
        .argParser(readDifficulty)
        .implies({ expedition: true })
        .conflicts(['room', 'short']),
    )
    .addOption(new Option('--seed <S>', 'repeats a quest played alone').conflicts('server'))
    .option('--server <URL>', 'the arcade to play on', readAddress)
    .option('--room <CODE>', 'the room to join there; without it, a room is opened')
    .option('--name <NAME>', 'what the room calls you', 'Wanderer')
    .option('--password <P>', 'for a server that asks for one to open a room')
    .action(play);
}

function readAddress(text: string): URL {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('It must be an address that starts with http:// or https://.');
  return new URL(text.replace(/\/*$/, '/'));
}

function readDifficulty(text: string): number {
  if (!/^\d$/.test(text.trim())) throw new InvalidArgumentError('It must be a whole number from 0 to 9.');
  return Number(text);
}

async function play(flags: KnightFlags): Promise<void> {
  const { server, room, name, password, short = false, seed = String(randomInt(2 ** 31)) } = flags;
  const { difficulty = 0 } = flags;
  const choice: Wish = flags.expedition ? { mode: 'expedition', options: { difficulty } } : { options: { short } };
  if (room !== undefined && !server) throw new Failure('--room needs --server, the address of the arcade.');
  const terminal = new Terminal(process.stdin, process.stdout, wantsColour(process.env, process.stdout.isTTY));
  try {
    const hero = await chooseHero(terminal, flags.hero);
    const code = room === undefined ? undefined : codeIn(room) || room;
    if (server) await Party.play(terminal, { server, code, name, password, hero, choice });
    else await playAlone(terminal, hero, choice, seed);
  } catch (error) {
    if (!(error instanceof Farewell)) throw error;
    terminal.print('', 'Farewell.');
  } finally {
    terminal.close();
  }
}
