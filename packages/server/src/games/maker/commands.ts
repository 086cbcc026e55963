import { exportGame, type MadeGame } from '@coinop/shared/games/maker/file';
import { findingsOf, finish, playtest } from '@coinop/shared/games/maker/playtest';
import { warningsFor } from '@coinop/shared/games/maker/warnings';
import { idIn } from '@coinop/shared/protocol/links';
import { cleanText } from '@coinop/shared/protocol/text';
import type { Command } from 'commander';
import { readUserFile } from '../../system/user-files';
import type { CommandTools } from '../module';

/** Reads a game, and writes what is wrong with it to standard error. */
export async function load(path: string): Promise<MadeGame> {
  const { checkSize, importGame } = await import('@coinop/shared/games/maker/import');
  const { game, notes } = importGame(readUserFile(path, checkSize));
  for (const { line, message } of notes) console.error(cleanText(`warning: line ${line}: ${message}`));
  for (const warning of warningsFor(game)) console.error(cleanText(`warning: ${warning.path}: ${warning.message}`));
  return game;
}

export function addMakerCommands(program: Command, { addHiding }: CommandTools): void {
  const maker = program.command('maker').description('Work with made games');
  const file = ['<file>', 'Game Maker JSON, an exported page, or a JGame .appconfig'] as const;

  maker
    .command('convert')
    .description('Print a game as canonical JSON, with warnings on standard error')
    .argument(...file)
    .action(async (path: string) => void process.stdout.write(exportGame(await load(path))));

  maker
    .command('playtest')
    .description('Let bots play a game: exit 0 if it passes, 1 if not')
    .argument(...file)
    .option('--json', 'print the report as JSON')
    .action(async (path: string, { json }: { json?: boolean }) => {
      const game = await load(path);
      const report = finish(playtest(game));
      const lines = [`${game.name} ${report.passed ? 'passes' : 'fails'}. ${report.verdict}`, ...findingsOf(report)];
      console.log(json ? JSON.stringify(report) : lines.join('\n'));
      process.exitCode = report.passed ? 0 : 1;
    });

  const remove = maker.command('remove').description('Hide a made game with its leaderboards and replays');
  const hide = addHiding(remove);
  remove.argument('<id>', "the game's id, or its link").action(async (given: string) => {
    const id = idIn(given);
    await hide({ kind: 'game', key: id });
    console.log(`Removed game ${id}.`);
  });
}
