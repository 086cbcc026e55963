import { spawnSync } from 'node:child_process';
import { blocks } from '@coinop/shared/games/blocks/game';
import { describe, expect, it } from 'vitest';
import { describeSchemas } from '../matches/game-schemas';
import { coinop, coinopBin } from '../testing/server-process';

function talk(args: string[], lines: unknown[], end = '\n') {
  const input = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line)) + end).join('');
  const { stdout, status, stderr } = coinop(['env', ...args], { input });
  expect([status, stderr]).toEqual([0, '']);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const reset = { type: 'reset', seed: '7' };

describe('coinop env', () => {
  it.each([
    [['invaders', '--mode', 'onslaught', '--bot', 'easy,expert'], { move: 1, fire: true }],
    [['blocks', '--option', 'softDrop=40', '--option', 'teams=two', '--seats', '4'], { place: { x: 1, turn: 0 } }],
    [['knight'], { turn: 0, action: 'move', target: 1 }],
    [['maker', '--content', 'leap'], { x: 1, y: 0, fire: false, aim: null }],
  ])('plays %j: the same seed and intents give the same lines, and an intent changes them', (args, intent) => {
    const step = (intents) => ({ type: 'step', intents, ticks: 60 });
    const [start, acted, , again, , idle] = talk(args, [reset, step([intent]), reset, step([intent]), reset, step([])]);
    expect(Object.keys(start)).toEqual(['tick', 'view', 'events', 'errors', 'outcome']);
    expect(acted).toMatchObject({ tick: 60, errors: [], outcome: null });
    expect(again).toEqual(acted);
    expect(idle.view).not.toEqual(acted.view);
  });

  it('answers a wrong line with an error that names the field, and the episode goes on', () => {
    const lines = [
      `\ufeff${JSON.stringify({ type: 'step' })}`,
      reset,
      '',
      '{"type": "step", ',
      { type: 'jump' },
      { type: 'step', ticks: -1 },
      { type: 'step', tick: 3 },
      'x'.repeat(70_000),
      {
        type: 'step',
        intents: [{ place: { x: 'left', turn: 0 } }, { place: { x: 4, y: 9, turn: 0 } }, { frames: [] }],
      },
    ];
    const answers = talk(['blocks', '--mode', 'sprint'], lines, '\r\n');
    const mistakes = answers.filter(({ type }) => type === 'error').map(({ message }) => message);
    const causes = [/^type: send "reset"/, /not JSON/, /^type: /, /^ticks: /, /"tick"/, /at most 65536/];
    expect(mistakes).toEqual(causes.map((cause) => expect.stringMatching(cause)));
    expect(answers.at(-1)).toMatchObject({
      tick: 3,
      errors: [
        { code: 'bad-intent', message: expect.stringMatching(/^intents\.0\.place\.x: /) },
        { code: 'unreachable' },
        { code: 'bad-intent', message: expect.stringMatching(/^intents\.2\.corrections: /) },
      ],
    });
  });

  it('gives the outcome at the end, and refuses intents after it', () => {
    const [, end, after] = talk(
      ['blocks'],
      [reset, { type: 'step', ticks: 36_000 }, { type: 'step', intents: [{ place: { x: 4, turn: 0 } }] }],
    );
    expect(end.outcome.seats.map(({ place }) => place)).toEqual([2, 1]);
    expect(after).toMatchObject({ tick: end.tick, errors: [{ code: 'match-over' }] });
  });

  it.each([
    [process.execPath, 'examples/blocks-bot.mjs'],
    ['python3', 'examples/blocks_bot.py'],
  ])('lets %s %s finish a Sprint', (runtime, starter) => {
    const command = [process.execPath, coinopBin, 'env', 'blocks', '--mode', 'sprint'];
    const { stdout, stderr, error } = spawnSync(runtime, [starter, ...command], { encoding: 'utf8', timeout: 50_000 });
    expect([error, stderr, stdout]).toEqual([undefined, '', expect.stringMatching(/^40 lines cleared in /)]);
  });
});

it("Action Blocks' schema describes every field, and has the shapes and kicks", () => {
  const { tables, ...schemas } = describeSchemas(blocks);
  const undescribed = (node, path) =>
    Object.entries(typeof node === 'object' ? (node ?? {}) : {}).flatMap(([key, inner]) => [
      ...(path.endsWith('.properties') && !inner.description ? [`${path}.${key}`] : []),
      ...undescribed(inner, `${path}.${key}`),
    ]);
  expect(undescribed(schemas, '')).toEqual([]);
  expect(tables.shapes.T[0]).toEqual([
    [-1, 0],
    [0, 0],
    [1, 0],
    [0, 1],
  ]);
  expect(tables.kicks.I[0][1]).toEqual([
    [0, 0],
    [-2, 0],
    [1, 0],
    [-2, -1],
    [1, 2],
  ]);
});
