import { expect, it } from 'vitest';
import { designFrom } from './file';
import { wordsOf } from './words';

it("lists the names that a maker gave to types among a game's words", () => {
  const { typeNames } = designFrom({});
  const [kind] = Object.keys(typeNames);
  expect(wordsOf(designFrom({ typeNames: { ...typeNames, [kind]: { 1: 'Rude' } } }))).toContain('Rude');
});
