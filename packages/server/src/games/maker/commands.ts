import { exportGame, type MadeGame } from '@coinop/shared/games/maker/file';
import { findingsOf, finish, playtest } from '@coinop/shared/games/maker/playtest';
import { warningsFor } from '@coinop/shared/games/maker/warnings';
import { idIn } from '@coinop/shared/protocol/links';
import { cleanText } from '@coinop/shared/protocol/text';
import type { Command } from 'commander';
import { inChunks } from '../../store/bulk';
import { deleteResults } from '../../store/results';
import type { Db } from '../../store/tables';
import { Failure } from '../../system/failure';
import { readUserFile } from '../../system/user-files';
import type { CommandTools } from '../module';
import { deleteGame } from './saved-games';

/** Reads a game, and writes what is wrong with it to standard error. */
export async function load(path: string): Promise<MadeGame> {
  const { checkSize, importGame } = await import('@coinop/shared/games/maker/import');
  const { game, notes } = importGame(readUserFile(path, checkSize));
  for (const { line, message } of notes) console.error(cleanText(`warning: line ${line}: ${message}`));
  for (const warning of warningsFor(game)) console.error(cleanText(`warning: ${warning.path}: ${warning.message}`));
  return game;
}

/** A game that the host removes also leaves the leaderboards, which show its name and link to its replays. */
async function removeGame(db: Db, id: string): Promise<boolean> {
  const hashes = await deleteGame(db, id, Date.now());
  for (const hash of hashes ?? []) {
    const boards = db.selectFrom('boards').select('id').where('data', 'like', `%"${hash}"%`);
    const records = await db.selectFrom('records').select('match_id').where('board', 'in', boards).execute();
    for (const ids of inChunks(records.map(({ match_id }) => match_id))) await deleteResults(db, ids);
  }
  return hashes !== null;
}

export function addMakerCommands(program: Command, { addStoreFlags }: CommandTools): void {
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

  const remove = maker.command('remove').description('Delete a made game with its leaderboards; works while serving');
  const withStore = addStoreFlags(remove);
  remove.argument('<id>', "the game's id, or its link").action(async (given: string) => {
    const id = idIn(given);
    const found = await withStore(({ db }) => db.transaction().execute((transaction) => removeGame(transaction, id)));
    if (!found) throw new Failure(`There is no made game "${id}".`);
    console.log(`Removed game ${id}.`);
  });
}
