import { describe, expect, it } from 'vitest';
import { attackFor } from './scoring';
import { Bench } from './testing/bench';

/** A row that is never cleared, so that no clear is a perfect one. */
const floor = '.#########';
const upright = (lines: number) => [`${'#########. '.repeat(lines)} ${floor}`, 'I', { x: 8, y: 3, turn: 1 }, []];

/** A field, the piece as it stands, and the keys before the drop. None of them falls, so no drop scores. */
const plays = {
  single: upright(1),
  double: upright(2),
  triple: upright(3),
  quad: upright(4),
  nothing: [floor, 'O', { y: 1 }, []],
  'mini spin 0': ['.######.## #########.', 'T', { x: 1, y: 2 }, ['cw']],
  'mini spin 1': [`.######### #########.`, 'T', { x: 1, y: 2 }, ['cw']],
  'mini spin 2': ['###....... .......... ...####### #..####### ##.#######', 'T', { x: 2, y: 3, turn: 2 }, ['cw']],
  'spin 0': [`#......... ...######. #.#######. ${floor}`, 'T', { x: 1, y: 2, turn: 1 }, ['cw']],
  'spin 1': [`#......... ...######. #.######## ${floor}`, 'T', { x: 1, y: 2, turn: 1 }, ['cw']],
  'spin 2': [`#......... ...####### #.######## ${floor}`, 'T', { x: 1, y: 2, turn: 1 }, ['cw']],
  'spin 3': [`##........ #......... #.######## #..####### #.######## ${floor}`, 'T', { x: 2, y: 4 }, ['cw']],
};

function perform(bench: Bench, name: string): { points: number; rows: number } {
  const [drawing, shape, pose, keys] = plays[name];
  const before = { ...bench.board().tally };
  const { tally } = bench
    .arrange(drawing, shape, pose)
    .play(...keys, 'drop')
    .board();
  return { points: tally.score - before.score, rows: tally.attack - before.attack };
}

describe('a clear', () => {
  it.each([
    ['single', 100, 0],
    ['double', 300, 1],
    ['triple', 500, 2],
    ['quad', 800, 4],
    ['mini spin 0', 100, 0],
    ['mini spin 1', 200, 0],
    ['mini spin 2', 400, 1],
    ['spin 0', 400, 0],
    ['spin 1', 800, 2],
    ['spin 2', 1200, 4],
    ['spin 3', 1600, 6],
  ])('%s scores %i times the level and sends %i rows', (name, points, rows) => {
    expect(perform(new Bench(), name)).toEqual({ points, rows });
    expect(perform(new Bench({ mode: 'marathon', options: { level: 3 } }), name)).toEqual({ points: 3 * points, rows });
  });

  it('after a quad or spin gives half as much again and a row more, until an ordinary clear', () => {
    const bench = new Bench();
    const names = ['quad', 'spin 0', 'spin 1', 'nothing', 'single', 'nothing', 'spin 1'];
    expect(names.map((name) => perform(bench, name)).filter((_, index) => index % 2 === 0)).toEqual([
      { points: 800, rows: 4 },
      { points: 1200, rows: 3 },
      { points: 100, rows: 0 },
      { points: 800, rows: 2 },
    ]);
  });

  it('in a combo adds 50 points a step, until a lock without a clear', () => {
    const bench = new Bench();
    const names = ['single', 'single', 'single', 'nothing', 'single'];
    expect(names.map((name) => Object.values(perform(bench, name)))).toEqual([
      [100, 0],
      [150, 0],
      [200, 1],
      [0, 0],
      [100, 0],
    ]);
  });

  it('in a combo adds rows by the table', () => {
    const rows = Array.from({ length: 15 }, (_, combo) =>
      attackFor({ lines: 1, spin: 'none', combo, chained: false, perfect: false }),
    );
    expect(rows.join(' ')).toBe('0 0 1 1 1 2 2 3 3 4 4 4 5 5 5');
  });

  it.each([
    ['######....', 'I', { x: 7, y: 0 }, 100 + 800, 10],
    ['########.. ########..', 'O', { x: 8, y: 0 }, 300 + 1200, 11],
    ['########.. #########. #########.', 'L', { x: 9, y: 1, turn: 3 }, 500 + 1800, 12],
    ['#########. '.repeat(4), 'I', { x: 8, y: 2, turn: 1 }, 800 + 2000, 14],
  ])('of everything (%s) is perfect', (drawing, shape, pose, score, attack) => {
    expect(new Bench().arrange(drawing, shape, pose).play('drop').board().tally).toMatchObject({ score, attack });
  });
});

describe('a spin', () => {
  const spinOf = (bench: Bench) => bench.events('cleared')[0]?.spin ?? 'none';

  it('is full after the fourth kick, even with a cell beside its point open', () => {
    const slot = '##........ #......... #.######## #..####### #..#######';
    expect(spinOf(new Bench().arrange(slot, 'T', { x: 2, y: 3 }).play('cw', 'drop'))).toBe('full');
  });

  it('is cancelled by a later fall', () => {
    const from = (y: number) => new Bench().arrange('#......... .......... #.#.......', 'T', { x: 1, y });
    expect(spinOf(from(1).play('cw', 'drop'))).toBe('mini');
    expect(spinOf(from(6).play('cw', 'drop'))).toBe('none');
  });

  it('is cancelled by a later shift', () => {
    const turnedIn = () =>
      new Bench().arrange('#......... .......... #.#.......', 'T', { x: 1, y: 1, turn: 1 }).play('ccw');
    expect(spinOf(turnedIn().play('drop'))).toBe('mini');
    expect(spinOf(turnedIn().play('right', 'left', 'drop'))).toBe('none');
  });
});
