import fc from 'fast-check';
import { expect, it } from 'vitest';
import { recount } from '../testing/recount';
import { scoreRound } from './rankings';

/** Heats, each as its seats' progress. */
function resultsOf(result: string, heats: number[][]) {
  return heats.map((all, heat) => ({
    ...{ result, unit: 'points', durationMs: 1000 + heat },
    members: all.map((_, seat) => `${heat}.${seat}`),
    seats: all.map((progress) => ({ progress, place: 1 + all.filter((other) => other > progress).length })),
  }));
}

const pointsOf = (results) => {
  const scores = scoreRound(results);
  return results.map(({ members }) => members.map((member) => scores.get(member).points));
};

it('a heat of any size is worth 55 points a head, in a contest, a race and a team game', () => {
  const heats = fc.array(fc.array(fc.nat(5), { minLength: 1, maxLength: 9 }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom('finished', 'won', 'lost'), heats, (result, progress) => {
      const results = resultsOf(result, progress);
      const points = pointsOf(results);
      expect(points).toEqual(recount(results));
      for (const { length } of points) {
        const sameSize = points.filter((heat) => heat.length === length).flat();
        expect(Math.abs(sameSize.reduce((sum, each) => sum + each) / sameSize.length - 55)).toBeLessThanOrEqual(0.5);
      }
    }),
    { seed: 17 },
  );
});

it("half of a team player's points are the team's", () => {
  expect(
    pointsOf(
      resultsOf('lost', [
        [9, 1],
        [3, 2],
        [1, 1, 7],
      ]),
    ),
  ).toEqual([
    [100, 55],
    [55, 10],
    [44, 44, 78],
  ]);
});
