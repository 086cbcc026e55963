import { expect, it } from 'vitest';
import { headlineOf, podiumOf, rankEvening } from './standings';

it('words a headline for the one who reads it', () => {
  const contest = (...places: number[]) => ({
    result: 'finished',
    seats: places.map((place, seat) => ({ name: `P${seat}`, place })),
  });
  expect([1, 0, -1].map((seat) => headlineOf(contest(2, 1), seat))).toEqual(['You win', 'P1 wins', 'P1 wins']);
  expect([headlineOf(contest(1, 1), 0), headlineOf(contest(1), 0)]).toEqual(['A draw', 'Finished']);
  expect([0, -1].map((seat) => headlineOf({ result: 'won', seats: [] }, seat))).toEqual(['You win', 'Victory']);
});

it('ranks the evening by points, with shared places and without those who have none', () => {
  const members = Object.entries({ a: 2, b: 0, c: 5, d: 5 }).map(([name, points]) => ({ name, points }));
  expect(rankEvening(members).map(({ name, place }) => name + place)).toEqual(['c1', 'd1', 'a3']);
});

it('puts everyone who shares a place on its step of the podium', () => {
  const steps = (...all: number[]) =>
    podiumOf(rankEvening(all.map((points) => ({ points })))).map(({ place, people }) => `${people.length} in ${place}`);
  expect(steps(9, 8, 5, 5, 1)).toEqual(['1 in 1', '1 in 2', '2 in 3']);
  expect(steps(...Array(9).fill(4), 2)).toEqual(['9 in 1']);
});

it('names the winning team, and calls a tie between teams a draw', () => {
  const result = (places) => ({ result: 'finished', seats: places.map((place, seat) => ({ place, team: seat % 2 })) });
  expect([0, 1, -1].map((seat) => headlineOf(result([3, 1, 3, 1]), seat))).toEqual([
    'Team Blue wins',
    'Your team wins',
    'Team Blue wins',
  ]);
  expect(headlineOf(result([1, 1, 1, 1]), 0)).toBe('A draw');
});
