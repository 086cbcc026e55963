import { Refused } from '@coinop/shared/protocol/errors';
import { cleanText } from '@coinop/shared/protocol/text';
import { Command } from 'commander';
import { gameModules } from '../games/registry';
import { Failure } from '../system/failure';
import type { Release } from '../system/release';
import { addDataCommands } from './data';
import { addEnv } from './env';
import { addHiding } from './hiding';
import { addServe } from './serve';
import { addSim } from './sim';
import { addVerify } from './verify';

/** Runs `coinop`. A mistake that the user can put right ends it with one line and exit code 1. */
export async function runCommandLine(argv: string[], version: string, release: Release): Promise<void> {
  const program = new Command('coinop')
    .description('A self-hosted multiplayer arcade.')
    .version(version, '--version', 'Print the version')
    .configureOutput({ outputError: (text, write) => write(`coinop: ${cleanText(text.replace(/^error: /, ''))}\n`) });
  addServe(program, release);
  addSim(program);
  addEnv(program);
  addVerify(program);
  for (const module of gameModules)
    module.addCommands?.(program, { addHiding: (command) => addHiding(command, release) });
  addDataCommands(program, release);

  // As in `coinop sim … | head`.
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => process.exit(code === 'EPIPE' ? 0 : 1));
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof Failure || error instanceof Refused)) throw error;
    program.error(error.message);
  }
}
