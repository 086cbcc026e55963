import { expect, it } from 'vitest';
import { playSequence } from './testing/sequences';
import { steps } from './testing/steps';

it('rooms keep their five invariants through generated sequences, on every game', async () => {
  const reached = new Set();
  for (let number = 0; number < 48; number++) for (const what of await playSequence(number)) reached.add(what);
  const states = [
    'result',
    'record',
    'forfeit',
    'several matches',
    'shared connection',
    'restart in a match',
    'muted and back',
    'race',
    'cup over',
    'tournament over',
  ];
  expect([...reached]).toEqual(expect.arrayContaining([...Object.keys(steps), ...states, 'new match']));
}, 120_000);
