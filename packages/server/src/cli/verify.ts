import { games } from '@coinop/shared/games/registry';
import { cleanText } from '@coinop/shared/protocol/text';
import { checkReplaySize, readReplay } from '@coinop/shared/replay/file';
import { ReplayError } from '@coinop/shared/replay/replay';
import { type Verdict, verifyReplay } from '@coinop/shared/replay/verify';
import type { Command } from 'commander';
import { Failure } from '../system/failure';
import { readUserFile } from '../system/user-files';

const exitCodes: Record<Verdict['kind'], number> = { holds: 0, fails: 1, 'other-rules': 2 };

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('Play a replay again: exit 0 if it holds, 1 if not, 2 for another rules version')
    .argument('<replay>', 'a replay file')
    .action(async (path: string) => {
      try {
        process.exitCode = exitCodes[await verify(path)];
      } catch (error) {
        throw error instanceof ReplayError ? new Failure(error.message) : error;
      }
    });
}

async function verify(path: string): Promise<Verdict['kind']> {
  const replay = await readReplay(readUserFile(path, checkReplaySize));
  const { game: id, mode, result, seats } = replay.header.result;
  const game = games.find((candidate) => candidate.id === id);
  const verdict: Verdict = game
    ? verifyReplay(game, replay)
    : { kind: 'other-rules', reason: `this release has no game "${id}"` };
  const scores = seats.map(({ name, score }) => `${name} ${score}`).join(', ');
  if (verdict.kind === 'holds') console.log(cleanText(`The replay holds: ${id} ${mode}, ${result}. ${scores}.`));
  else
    console.error(
      cleanText(`The replay ${verdict.kind === 'fails' ? 'does not hold' : 'cannot be verified'}: ${verdict.reason}`),
    );
  return verdict.kind;
}
