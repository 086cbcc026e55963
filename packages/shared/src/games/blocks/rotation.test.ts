import { describe, expect, it } from 'vitest';
import { turned } from './rotation';
import { checkRotationCase } from './rotation-case';
import { type Shape, shapes } from './schemas';
import { Bench, cellsOf, drawingOf, fieldOf, pieceOf } from './testing/bench';

describe('a piece', () => {
  it.each([
    ['I', '(3,19)(4,19)(5,19)(6,19)'],
    ['O', '(4,19)(4,20)(5,19)(5,20)'],
    ['T', '(3,19)(4,19)(4,20)(5,19)'],
    ['J', '(3,19)(3,20)(4,19)(5,19)'],
    ['L', '(3,19)(4,19)(5,19)(5,20)'],
    ['S', '(3,19)(4,19)(4,20)(5,20)'],
    ['Z', '(3,20)(4,19)(4,20)(5,19)'],
  ])('%s spawns and steps down once', (shape: Shape, cells) => {
    expect(cellsOf(new Bench().arrange('', shape).board())).toBe(cells);
  });

  it('stays at its spawn cells if the row below is taken', () => {
    expect(cellsOf(new Bench().arrange('....#..... '.repeat(20), 'I').board())).toBe('(3,20)(4,20)(5,20)(6,20)');
  });

  it.each(shapes)('%s is back where it was after a full turn either way', (shape) => {
    const bench = new Bench().arrange('', shape);
    const before = cellsOf(bench.board());
    expect(cellsOf(bench.play('cw', 'cw', 'half').board())).toBe(before);
    expect(cellsOf(bench.play('ccw', 'ccw', 'ccw', 'ccw').board())).toBe(before);
  });

  it('turns about its pivot, and the O never changes', () => {
    const after = (shape) => cellsOf(new Bench().arrange('', shape).play('cw').board());
    expect(after('T')).toBe('(4,18)(4,19)(4,20)(5,19)');
    expect(after('I')).toBe('(5,17)(5,18)(5,19)(5,20)');
    expect(after('O')).toBe('(4,19)(4,20)(5,19)(5,20)');
  });

  it('turns its item with its cell', () => {
    const bench = new Bench().arrange('', pieceOf('L', 2, 3)).play('cw', 'drop');
    expect(drawingOf(bench.board().field)).toEqual(['....#.....', '....#.....', '....#2....']);
  });
});

describe('a turn', () => {
  it.each([
    [0, { x: 4, y: 0 }, { x: 4, y: 1, turn: 2 }],
    [2, { x: 4, y: 39 }, { x: 4, y: 38, turn: 0 }],
    [1, { x: 0, y: 5 }, { x: 1, y: 5, turn: 3 }],
    [3, { x: 9, y: 5 }, { x: 8, y: 5, turn: 1 }],
  ])('by half from state %i has one kick', (turn, from, pose) => {
    expect(turned([], 'T', { ...from, turn }, 'half')).toEqual({ pose, kick: 1 });
  });

  it('changes nothing when no kick fits', () => {
    expect(turned(fieldOf('####.##### '.repeat(9)), 'I', { x: 3, y: 2, turn: 1 }, 'cw')).toBeNull();
  });
});

describe('an outside rotation case', () => {
  const wallKick = {
    board: ['..........'],
    piece: 'T',
    from: 1,
    cells: [
      [0, 0],
      [0, 1],
      [0, 2],
      [1, 1],
    ],
    turn: 'ccw',
    expect: [
      [0, 1],
      [1, 1],
      [1, 2],
      [2, 1],
    ],
    kick: 1,
  };
  const check = (change) => checkRotationCase(JSON.stringify({ ...wallKick, ...change }));

  it('passes only with the right cells and kick', () => {
    expect(check({})).toBeNull();
    expect(check({ kick: 2 })).toMatch(/Expected .* by kick 2, and got .* by kick 1/);
    expect(check({ expect: null, kick: null })).toMatch(/Expected no turn/);
  });

  it('names what is wrong with a broken line', () => {
    expect(checkRotationCase('{')).toBe('The line is not JSON.');
    expect(check({ piece: 'X' })).toMatch(/^piece: /);
    expect(check({ from: 0 })).toBe('The cells are not T in state 0.');
  });
});
