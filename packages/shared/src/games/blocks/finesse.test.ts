import { describe, expect, it } from 'vitest';
import { copyBoard, runFrame } from './board';
import { leastMoves } from './finesse';
import { shapes } from './schemas';
import { Bench, drawingOf } from './testing/bench';

/** Each is one press. The repeat rate of 0 takes a held piece to the wall in two frames. */
const presses = [
  [['left', 'left-up']],
  [['right', 'right-up']],
  [['left'], [], [], ['left-up']],
  [['right'], [], [], ['right-up']],
  [['cw']],
  [['ccw']],
];

describe('finesse', () => {
  it.each(shapes)('of %s matches a breadth-first search over real key presses, for every column and turn', (shape) => {
    const bench = new Bench({ mode: 'sprint', loadouts: [{ repeatDelay: 2, repeatRate: 0 }] }).arrange('', shape);
    const { course, players } = bench.state;
    const context = { seat: 0, course, handling: players[0].handling, inbox: () => [], emit() {} };
    const after = (board, frames) => {
      const copy = copyBoard(board);
      for (const acts of frames) runFrame(copy, context, acts);
      return copy;
    };
    const reached = new Map([['4 0', { board: bench.board(), count: 0 }]]);
    const fewest = new Map();
    for (const { board, count } of reached.values()) {
      const dropped = after(board, [['drop']]);
      const landing = drawingOf(dropped.field).join();
      if (!fewest.has(landing)) fewest.set(landing, count);
      expect(leastMoves(shape, board.falling), landing).toBe(fewest.get(landing));
      expect(dropped.tally).toMatchObject({ keys: count + 1, faults: count > fewest.get(landing) ? 1 : 0 });
      for (const next of presses.map((frames) => after(board, frames))) {
        const key = `${next.falling.x} ${next.falling.turn}`;
        if (!reached.has(key)) reached.set(key, { board: next, count: count + 1 });
      }
    }
    expect([reached.size, fewest.size]).toEqual(
      { O: [36, 9], I: [34, 17], S: [34, 17], Z: [34, 17] }[shape] ?? [34, 34],
    );
  });

  it('faults taps where a hold would do, and not a half turn', () => {
    const tapped = new Bench({ mode: 'sprint' }).arrange('', 'O');
    for (let tap = 0; tap < 4; tap++) tapped.play('left', 'left-up');
    const flipped = new Bench({ mode: 'sprint' }).arrange('', 'T').play('half');
    expect([tapped, flipped].map((bench) => bench.play('drop').board().tally.faults)).toEqual([1, 0]);
  });

  it('does not judge a tuck', () => {
    const bench = new Bench({ mode: 'sprint', loadouts: [{ softDrop: 'instant' }] });
    bench.arrange('###....... .......... ..........', 'O').play('soft', 'soft-up');
    for (let tap = 0; tap < 4; tap++) bench.play('left', 'left-up');
    expect(bench.play('drop').board().tally).toMatchObject({ pieces: 1, keys: 6, faults: 0 });
  });
});
