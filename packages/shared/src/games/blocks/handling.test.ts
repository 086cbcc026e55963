import { describe, expect, it } from 'vitest';
import { createRng } from '../../engine/rng';
import { createDealer, deal } from './dealer';
import { shapes } from './schemas';
import { Bench, drawingOf, versus } from './testing/bench';
import { tuning } from './tuning';

const withHandling = (handling) => new Bench({ mode: 'marathon', loadouts: [handling] }).arrange('', 'T');
const grounded = () => new Bench().arrange('', 'T', { y: 1 }).play('soft', 'soft-up');
const locks = (bench: Bench) => bench.board().tally.pieces;

describe('side keys', () => {
  it('move at once, repeat after 10 frames, and then every 2', () => {
    const bench = withHandling({}).play('right');
    const columns = Array.from({ length: 14 }, () => bench.play().board().falling.x);
    expect(columns.join('')).toBe('55555555566778');
  });

  it('go straight to the wall at repeat rate 0', () => {
    const bench = withHandling({ repeatDelay: 4, repeatRate: 0 }).play('left').wait(3);
    expect(bench.board().falling.x).toBe(3);
    expect(bench.play().board().falling.x).toBe(1);
  });

  it('follow the newest held direction, and resume the other when it is let go', () => {
    const bench = withHandling({}).play('right').play('left').wait(10);
    expect(bench.board().falling.x).toBe(3);
    expect(bench.play('left-up').wait(12).board().falling.x).toBe(5);
  });

  it('count a tap shorter than a frame', () => {
    expect(withHandling({}).play('left', 'left-up').wait(20).board().falling.x).toBe(3);
  });

  it('keep repeating for the next piece', () => {
    const bench = withHandling({}).play('right').wait(20).play('drop');
    expect(bench.board().falling.x).toBe(5);
  });
});

describe('falling', () => {
  it('follows the formula for seconds per row at every level', () => {
    const exact = tuning.gravity.map((_, index) => tuning.row / 60 / (0.8 - 0.007 * index) ** index);
    expect(tuning.gravity).toEqual(exact.map(Math.ceil));
    expect(exact).toHaveLength(15);
  });

  it('takes a second a row at level 1', () => {
    const bench = withHandling({}).wait(59);
    expect([bench.board().falling.y, bench.play().board().falling.y]).toEqual([19, 18]);
  });

  it('is 20 times as fast with soft drop, at 1 point a row', () => {
    const { falling, tally } = withHandling({}).play('soft').wait(29).board();
    expect([falling.y, tally.score]).toEqual([8, 11]);
  });

  it('lands at once with instant soft drop, without locking', () => {
    const bench = withHandling({ softDrop: 'instant' }).play('soft');
    expect([bench.board().falling.y, locks(bench)]).toEqual([0, 0]);
  });

  it('speeds up every 10 lines alone, and with the clock in Versus', () => {
    const solo = new Bench().quad().quad();
    expect(solo.match.publicView().boards[0].level).toBe(1);
    expect(solo.quad().match.publicView().boards[0].level).toBe(2);
    const duel = versus(2)
      .quad()
      .quad()
      .quad()
      .wait(tuning.versusLevelFrames - 4);
    expect(duel.match.publicView().boards[0].level).toBe(1);
    expect(
      duel
        .play()
        .match.publicView()
        .boards.map(({ level }) => level),
    ).toEqual([2, 2]);
  });
});

describe('a hard drop', () => {
  it('locks at once for 2 points a row, with no pause before the next piece', () => {
    const bench = withHandling({});
    const [next] = bench.board().queue;
    expect(bench.play('drop').board()).toMatchObject({ tally: { score: 38, pieces: 1 }, falling: { piece: next } });
  });

  it('lands on the shadow even with a side key later in the same frame', () => {
    expect(drawingOf(withHandling({}).play('drop', 'left').board().field)).toEqual(['....#.....', '...###....']);
  });

  it('is ignored for 7 frames after a lock by timer', () => {
    const bench = grounded().wait(30).wait(6).play('drop');
    expect(locks(bench)).toBe(1);
    expect(locks(bench.play('drop'))).toBe(2);
  });

  it('works once a frame', () => {
    expect(locks(withHandling({}).play('drop', 'drop', 'drop'))).toBe(1);
  });
});

describe('a piece on the ground', () => {
  const slide = (bench: Bench, step: number) => bench.play(...(step % 2 ? ['left', 'left-up'] : ['right', 'right-up']));

  it('locks 30 frames after landing', () => {
    const bench = grounded().wait(29);
    expect([locks(bench), locks(bench.play())]).toEqual([0, 1]);
  });

  it('gets the delay again for 15 moves or turns, and no more', () => {
    const bench = grounded();
    for (let step = 0; step < 15; step++) slide(bench.wait(20), step);
    slide(bench.wait(20), 15).wait(8);
    expect([locks(bench), locks(bench.play())]).toEqual([0, 1]);
  });

  it('gets nothing for a move that fails', () => {
    const bench = new Bench().arrange('', 'T', { x: 1, y: 0 }).wait(20).play('left').wait(10);
    expect(locks(bench)).toBe(1);
  });

  it('gets all 15 again on a new lowest row', () => {
    const bench = new Bench().arrange('####......', 'O', { x: 2, y: 1 });
    for (let step = 0; step < 14; step++) slide(bench.wait(5), step);
    bench.play('right', 'right-up', 'right', 'right-up', 'right', 'right-up', 'soft', 'soft-up');
    for (let step = 0; step < 15; step++) slide(bench.wait(25), step);
    expect(locks(bench)).toBe(0);
  });

  it('locks although it slides to and fro over a gap', () => {
    const bench = new Bench().arrange('####..#### ####..####', 'O', { x: 3, y: 2 });
    for (let step = 0; step < 40 && locks(bench) === 0; step++) slide(bench.wait(4), step);
    expect(locks(bench)).toBe(1);
  });

  it('lives 20 seconds at most, however many steps it walks down', () => {
    const stairs = '##........ ###....... ####...... #####.....';
    const bench = new Bench().arrange(stairs, 'O', { x: 1, y: 4 }).play();
    const touchedFrame = bench.board().frame;
    while (locks(bench) === 0) {
      for (let step = 0; step < 14 && locks(bench) === 0; step++) bench.wait(27).play('cw');
      if (locks(bench) === 0) bench.play('right', 'right-up', 'soft', 'soft-up');
    }
    expect(bench.events('locked')[0].frame - touchedFrame).toBe(20 * 60);
  });
});

describe('hold', () => {
  it('works once for each locked piece, and the piece that comes out restarts at spawn', () => {
    const bench = withHandling({});
    const [next] = bench.board().queue;
    bench.play('cw', 'left', 'left-up', 'hold').play('hold');
    expect(bench.board()).toMatchObject({ hold: { shape: 'T' }, falling: { piece: next } });
    expect(bench.play('drop', 'hold').board().falling).toMatchObject({ x: 4, y: 19, turn: 0, piece: { shape: 'T' } });
  });
});

describe('pieces', () => {
  it('come in shuffled bags of all seven', () => {
    const dealer = createDealer(createRng('bags'), true);
    const bags = Array.from({ length: 20 }, () => shapes.map(() => deal(dealer).shape).join(''));
    for (const bag of bags) expect(new Set(bag)).toEqual(new Set(shapes));
    expect(new Set(bags).size).toBeGreaterThan(15);
  });

  it('are known 14 ahead to their seat and 5 ahead to all', () => {
    const { match } = versus(2).play('drop');
    expect(match.seatView(0).board.queue).toHaveLength(14);
    expect(match.publicView().boards[0].next).toEqual(match.seatView(0).board.queue.slice(0, 5));
  });
});

it.each([
  [{ softDrop: 'instant' }, 19],
  [{ softDrop: 'instant', freshSoftDrop: false }, 0],
])('with %j, a soft drop that is held past a hard drop leaves the next piece in row %i', (loadout, row) => {
  const bench = new Bench({ mode: 'sprint', loadouts: [loadout] }).arrange('', 'O', { x: 0 });
  expect(bench.play('soft').play('drop').wait(5).board().falling.y).toBe(row);
  expect(bench.play('soft-up').play('soft').board().falling.y).toBe(0);
});
