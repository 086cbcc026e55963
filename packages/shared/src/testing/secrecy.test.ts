import { expect, it } from 'vitest';
import { setupFor } from '../engine/options';
import { runner } from './runner';
import { findLeak } from './secrecy';

const telling = (audience) => (state, command, emit) => {
  runner.step(state, command, emit);
  if (state.left % 40 === 1) emit({ seat: 0, start: state.rng[0] }, audience);
};

it.each([
  ['nothing in a game that tells only the seat', { step: telling(0) }, null],
  ['a secret in an event for all', { step: telling('all') }, expect.stringMatching('events')],
  ['a secret in an event for another seat', { step: telling(1) }, expect.stringMatching('events')],
  [
    'a secret that a view shows only later on',
    { publicView: ({ left, rng }) => ({ places: [left < 100 ? rng[0] : 0] }) },
    expect.stringMatching('views'),
  ],
])("the contract's check of secrets finds %s", (_what, changes, leak) => {
  const setup = setupFor(runner, { seats: 2, options: { ticks: 200 } });
  expect(findLeak({ ...runner, ...changes }, setup, (state) => state.rng[0]++, 200).leak).toEqual(leak);
});
