import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { Episodes } from '../matches/episodes';
import { type MatchFlags, planMatch, withMatchFlags } from './match-flags';

export function addEnv(program: Command): void {
  const command = program.command('env').description('Let a program play a game in JSON lines, as fast as it can');
  withMatchFlags(command, 'other seats').action(async (id: string, flags: MatchFlags) => {
    const { game, setup, bots } = await planMatch(id, flags, 1);
    const episodes = new Episodes(game, setup, bots);
    createInterface({ input: process.stdin, crlfDelay: Infinity }).on('line', (line) => {
      const text = line.trim();
      if (text !== '') process.stdout.write(`${JSON.stringify(episodes.answer(text))}\n`);
    });
  });
}
