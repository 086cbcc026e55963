import { expect, it } from 'vitest';
import { describePlace } from './round-place';

const tableOf = (of, places) => places.map((place) => ({ last: place && { place, of } }));

it('says that a place in a round is shared only when it is', () => {
  expect(describePlace({ place: 1, of: 3 }, tableOf(3, [1, 1, 3, null]))).toBe('you tied for 1st of 3.');
  expect(describePlace({ place: 3, of: 3 }, tableOf(3, [1, 1, 3]))).toBe('you came 3rd of 3.');
  expect(describePlace({ place: 1, of: 2 }, tableOf(2, [1, 2, 1, 2]))).toBe('you came 1st of 2.');
});
