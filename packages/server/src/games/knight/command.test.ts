import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { Match } from '@coinop/shared/engine/match';
import { setupFor } from '@coinop/shared/engine/options';
import { createRng } from '@coinop/shared/engine/rng';
import { decide } from '@coinop/shared/games/knight/bot';
import { knight } from '@coinop/shared/games/knight/game';
import { aimOf, menuOf } from '@coinop/shared/games/knight/menu';
import { isSameChoice } from '@coinop/shared/games/knight/quest';
import { expect, it, onTestFinished } from 'vitest';
import { cleanEnv, coinop, coinopBin, ServerProcess } from '../../testing/server-process';
import { SocketClient, until } from '../../testing/socket-client';
import { Screen } from './screen';
import { Terminal, wantsColour } from './terminal';

/** What the hard bot would type as a Knight. */
function winningKeys(seed: string, choice = {}): number[] {
  const [match, rng, keys] = [new Match(knight, setupFor(knight, choice), seed), createRng(seed), [1]];
  while (match.state.stage !== 'won' && match.state.stage !== 'lost') {
    const view = match.publicView();
    const intent = decide('hard', view, 0, rng);
    if (view.stage === 'fight' && intent.target !== aimOf(view, 0)) keys.push(7);
    keys.push(menuOf(view, 0).find((item) => item.intent && isSameChoice(item.intent, intent)).key);
    match.submit(0, intent);
  }
  return keys;
}

it('is played through its prompts to the Dragon’s death, in colour', () => {
  const input = `${winningKeys('tale').join('\n')}\n`;
  const { status, stdout } = coinop(['knight', '--seed', 'tale'], { input, env: { FORCE_COLOR: '1', NO_COLOR: '' } });
  expect(status).toBe(0);
  expect(stdout).toMatch(/Javanest.*Choose your hero.*drops its key.*The Dragon wakes.*THE END/s);
  expect(stdout).toContain('\x1b[33mThe Dragon is slain');
});

it('takes an Expedition over its map, past relics and to an end', () => {
  const input = `${winningKeys('map', { mode: 'expedition', options: { difficulty: 1 } }).join('\n')}\n`;
  const { status, stdout } = coinop(['knight', '--seed', 'map', '--difficulty', '1'], {
    input,
    env: { NO_COLOR: '1' },
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/fifteen days away.*Day 1\..*Take none.*Knight gets .*Day 9\..*THE END/s);
  expect(coinop(['knight', '--difficulty', '10']).stderr).toContain('a whole number from 0 to 9');
});

it('asks again after a wrong key or a refused choice, and exits cleanly when the input ends', () => {
  const { status, stdout, stderr } = coinop(['knight'], { input: '9\nwizard\n\n2\n5\n', env: { NO_COLOR: '1' } });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout.match(/Type one of 1, 2, 3 and/g)).toHaveLength(3);
  expect(stdout).toMatch(/Wizard .* 60\/60 HP.*> Needs 3 keys; you have 0\.\n> \nFarewell\.\n$/s);
  expect(stdout).not.toContain('\x1b');
});

it.each([
  [{}, true, true],
  [{}, false, false],
  [{ NO_COLOR: '1' }, true, false],
  [{ NO_COLOR: '1', FORCE_COLOR: '1' }, true, false],
  [{ NO_COLOR: '' }, true, true],
  [{ TERM: 'dumb' }, true, false],
])('with %j on a terminal (%s), colour is %s', (env, isTerminal, expected) => {
  expect(wantsColour(env, isTerminal)).toBe(expected);
});

it('prints other people’s names as plain text', async () => {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const match = new Match(knight, setupFor(knight, { seats: 2 }), 'names');
  for (const action of ['move', 'fight', 'light'])
    for (const seat of [0, 1]) match.submit(seat, { turn: match.state.turn, action, target: 1 });
  const screen = new Screen(new Terminal(input, output, false), [{ name: 'A\x1b[2J' }, { name: 'B\x9b31m\x07' }]);
  input.write('1\n');
  screen.tell(match.publicView());
  await screen.choose(match.publicView(), 0);
  const printed = String(output.read());
  expect(printed).toContain('A[2J’s Light Attack');
  expect(printed.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

it('plays in a room as a person, through a server crash, to an ending', async () => {
  const server = await ServerProcess.start(['--seed', 'room', '--speed', '20', '--no-rate-limit']);
  onTestFinished(() => server.dispose());
  const child = spawn(process.execPath, [coinopBin, 'knight', '--server', server.url, '--name', 'Ada'], {
    env: cleanEnv({ NO_COLOR: '1' }),
  });
  onTestFinished(() => void child.kill());
  const exit = once(child, 'exit');
  let printed = '';
  child.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  child.stdin.write('3\n');
  const [, code] = await until(() => /Room (\w+): Ada/.exec(printed));
  const watcher = await SocketClient.join(server.url, code, { role: 'spectator' });
  await until(() => watcher.room.members[0].loadout.hero === 'assassin');
  expect(watcher.room.members[0]).toMatchObject({ name: 'Ada', bot: null });

  child.stdin.write('1\n2\n1\n');
  await until(() => printed.includes('Invisibility (15 mana)'));
  await server.restart();
  // These two keys fight and move on by turns, and never heal.
  child.stdin.write('1\n2\n'.repeat(300));
  expect(await exit).toEqual([0, null]);
  expect(printed).toMatch(/The line has dropped.*Assassin’s Light Attack.*The quest ends here.*THE END/s);
});
