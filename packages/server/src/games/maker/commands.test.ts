import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { coinop, scratchFolder } from '../../testing/server-process';

function maker(command: string, text: string) {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'game'), text);
  return coinop(['maker', command, join(folder, 'game')]);
}

it('converts a JGame file to JSON, with warnings on standard error', () => {
  const { status, stdout, stderr } = maker('convert', 'gp_gamename\tgamename\tString\tOld\ngp_wings\twings\tint\t2\n');
  expect([status, JSON.parse(stdout).name]).toEqual([0, 'Old']);
  expect(stderr).toMatch(/^warning: line 2: "gp_wings" is not a setting/);
  expect(stderr).toContain('warning: player.objects.die: Nothing in this game can hurt the player.');
});

it('refuses what is not a game in one line', () => {
  expect(maker('convert', 'Dear diary')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^coinop: This is not a game.*\n$/),
  });
});

it('playtests a game, and exits with 1 if it fails', () => {
  const level = { removed: { enabled: false }, timeout: { enabled: true, seconds: 3 } };
  const passing = maker('playtest', JSON.stringify({ agents: [], level }));
  expect(passing).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('6 of 6 bots finished the first level, in about 3 s.'),
  });
  expect(maker('playtest', '{"agents": []}')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('over at once'),
  });
});

it('simulates a file as well as a stock game, and names a file that is missing', () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const together = { mode: 'versus', least: 2, rounds: 1, roundSeconds: 5 };
  writeFileSync(join(folder, 'duel.json'), JSON.stringify({ version: 2, together }));
  const sim = (name: string) => coinop(['sim', 'maker', '--content', join(folder, name), '--bot', 'easy', '--json']);
  expect(JSON.parse(sim('duel.json').stdout)).toMatchObject({ result: 'finished', seats: [{}, {}] });
  expect(sim('none.json')).toMatchObject({ status: 1, stderr: expect.stringContaining('none.json') });
});
