import { expect, it } from 'vitest';
import { direct } from './director';

const heatsOf = (...all) => all.map((progress, index) => ({ id: 'abcdef'[index], progress }));
const heats = heatsOf([9, 1], [0, 0], [50, 2, 48], [7, 3], [1, 0], [90, 20]);
const usual = { heats, isContest: true, isClosing: false, final: [], most: 4, turn: 0 };
const shown = (changes) => direct({ ...usual, ...changes }).join('');

it('shows every heat in turn, in a grid that is always full', () => {
  expect([0, 1, 2].map((turn) => shown({ turn }))).toEqual(['abcd', 'cdef', 'abcd']);
  expect(shown({ heats: [] })).toBe('');
});

it("closes on the closest contest, or on a race's two leaders", () => {
  expect([shown({ isClosing: true }), shown({ isClosing: true, isContest: false })]).toEqual(['c', 'cf']);
});

it('stays with a final while it runs', () => {
  expect([shown({ final: ['b'], isClosing: true }), shown({ final: ['gone'] })]).toEqual(['b', 'abcd']);
});
