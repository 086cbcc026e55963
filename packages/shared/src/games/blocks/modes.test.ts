import { describe, expect, it } from 'vitest';
import { playOut } from '../../engine/bots';
import { between, createRng, pick } from '../../engine/rng';
import { garbageMaterial, rowAt } from './field';
import { Bench, drawingOf, versus } from './testing/bench';

describe('Dig', () => {
  const garbageRows = ({ field }) =>
    drawingOf(field).filter((_, y) => rowAt(field, y).includes(garbageMaterial)).length;

  it('starts with nine rows, of which no two neighbours share a hole', () => {
    const holes = drawingOf(new Bench({ mode: 'dig' }).board().field).map((row) => row.indexOf('.'));
    expect([holes.length, holes.filter((hole, index) => hole === holes[index + 1])]).toEqual([9, []]);
  });

  it('brings its rows in as they are dug, counts no other line, and ranks by time', () => {
    const { match } = new Bench({ mode: 'dig' });
    const board = match.state.players[0].board;
    const left = [];
    match.onEntry = () => left.push([garbageRows(board), garbageRows(board) + board.holes.length + board.tally.lines]);
    const { outcome } = playOut(match, ['hard'], 36_000);
    expect([Math.max(...left.map(([shown]) => shown)), new Set(left.map(([, all]) => all))]).toEqual([
      9,
      new Set([18]),
    ]);
    expect(outcome).toMatchObject({ result: 'won', record: Math.round((board.endFrame * 1000) / 60) });
    expect(garbageRows(board)).toBe(0);
  });
});

it('Blitz ends after two minutes, and ranks by score, with the score at each half minute as its splits', () => {
  const { outcome, state } = playOut(new Bench({ mode: 'blitz' }).match, ['normal'], 36_000);
  const { endFrame, tally } = state.players[0].board;
  expect([endFrame, outcome.result, outcome.record, outcome.splits.length]).toEqual([7200, 'won', tally.score, 4]);
  expect(outcome.splits.at(-1)).toBe(tally.score);
});

it("a Sprint's splits are its times at each ten lines, and its chart has a bound and ends where the match did", () => {
  const quick = new Bench({ mode: 'sprint' });
  for (let quad = 0; quad < 10; quad++) quick.wait(5).quad();
  expect(quick.match.outcome.splits).toEqual([300, 500, 800, 1000]);
  const { chart } = playOut(new Bench({ mode: 'sprint' }).match, ['normal'], 36_000).outcome;
  expect(chart).toMatchObject({ label: 'Lines', everyMs: 2000 });
  expect([chart.lines[0][0], chart.lines[0].at(-1) >= 40, chart.lines[0].length <= 49]).toEqual([0, true, true]);
});

describe('Practice', () => {
  const practice = (options = {}) => new Bench({ mode: 'practice', options });

  it('takes locks back, with their lines and points, up to 20', () => {
    const bench = practice({ endless: true }).quad();
    expect(bench.play('undo').board()).toMatchObject({
      falling: { piece: { shape: 'I' }, x: 4 },
      tally: { lines: 0, pieces: 0 },
    });
    expect(drawingOf(bench.board().field)).toHaveLength(5);
    for (let piece = 0; piece < 25; piece++) bench.quad();
    for (let piece = 0; piece < 25; piece++) bench.play('undo');
    expect(bench.board().tally.pieces).toBe(5);
  });

  it('loses no piece and deals none twice, through any mix of holds, drops and undos', () => {
    const rng = createRng('undo');
    for (let round = 0; round < 30; round++) {
      const bench = practice({ finesse: false });
      const ids = () =>
        [bench.board().falling.piece, bench.board().hold ?? [], bench.board().queue].flat(2).map(({ id }) => id);
      for (let step = between(rng, 5, 14); step > 0; step--) bench.play(pick(rng, ['hold', 'drop', 'drop', 'undo']));
      while (bench.board().history.length > 0) bench.play('undo');
      expect(bench.board().field).toEqual([]);
      expect([...ids().slice(0, 2).sort(), ...ids().slice(2)]).toEqual(ids().map((_, index) => index));
    }
  });

  it('gives a piece again after a finesse fault, unless that is turned off', () => {
    const fumble = (bench: Bench) =>
      bench.arrange('', 'T').play('left', 'left-up').play('right', 'right-up').play('drop').board();
    expect(fumble(practice())).toMatchObject({
      field: [],
      falling: { piece: { id: -1 } },
      tally: { pieces: 0, faults: 1 },
    });
    expect(fumble(practice({ finesse: false })).tally).toMatchObject({ pieces: 1, faults: 1 });
  });

  it('sets no record, and is the only mode with undo', () => {
    expect(practice().topOut(0).match.outcome).toMatchObject({ record: null, unrated: 'Practice sets no record.' });
    for (const bench of [new Bench({ mode: 'sprint' }), versus(2)])
      expect(bench.quad().play('undo').board().tally.lines).toBe(4);
  });
});

describe('a result that no hand could play', () => {
  /** A Sprint of 100 pieces. */
  function sprint(framesPerPiece, acts = []) {
    const bench = new Bench({ mode: 'sprint' });
    for (let piece = 1; piece <= 100; piece++) {
      bench.wait(framesPerPiece - 2).play(...acts);
      if (piece % 10 === 0) bench.quad();
      else bench.arrange('', 'O').play('drop');
    }
    return bench.match.outcome;
  }
  const tooFast = { result: 'won', record: null, unrated: expect.stringContaining('faster than any hand') };

  it('is over 10 pieces a second', () => {
    expect(sprint(3)).toMatchObject(tooFast);
    expect(sprint(5)).toMatchObject(tooFast);
    expect(sprint(6).record).toBe(10_000);
  });

  it('is over 40 presses a second', () => {
    expect(sprint(9, Array(6).fill('cw'))).toMatchObject(tooFast);
    expect(sprint(9, Array(5).fill('cw')).record).toBe(15_000);
  });
});
