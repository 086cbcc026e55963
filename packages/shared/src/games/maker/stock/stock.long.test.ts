import { describe, expect, it } from 'vitest';
import { playOut } from '../../../engine/bots';
import { times } from '../../../engine/lists';
import { Match } from '../../../engine/match';
import { setupFor } from '../../../engine/options';
import { exportGame } from '../file';
import { maker } from '../game';
import { importGame } from '../import';
import { idle } from '../schemas';
import { featured } from './stock';

const start = (content, seats: number, seed = 'stock') => new Match(maker, setupFor(maker, { content, seats }), seed);
const names = Object.keys(featured);
const versus = names.filter((name) => featured[name].together.mode === 'versus');

it('has the twelve games, for their numbers of players, as ordinary files', () => {
  expect(names.map((name) => `${name} ${featured[name].together.least}-${featured[name].together.most}`).join()).toBe(
    'muncher 1-4,bricks 1-2,crates 1-1,digger 1-2,leap 1-4,rocks 1-4,dungeon 1-4,paddles 2-4,tanks 2-8,trails 2-8,bombs 2-8,flap 1-8',
  );
  for (const game of Object.values(featured))
    expect(importGame(Buffer.from(exportGame(game)))).toEqual({ game, notes: [] });
});

it.each(['muncher', 'bricks', 'digger', 'leap', 'rocks', 'dungeon'])('%s: a bot wins the whole game', (name) => {
  const { outcome } = playOut(start(featured[name], 1), ['hard'], 35 * 600);
  expect(outcome).toMatchObject({ result: 'won', reason: `Level ${featured[name].level.last} was the last.` });
});

it('crates: all ten levels can be won', () => {
  const solutions = `rrr ruuruldllddrdl uurrrrurdlllddlulurrrr rrurdluulldldrrr uurdrllddrulur
    rrrrruulludrruullllrrddlddruuudrruulllrddlddlluurrdruudrruull
    lluluuurrrrddlllulur uullrrddllluuddlluururdrrdrdl rrrdrulllllurlurrrrlldldrrr lllurruuulldrurdrrurrdlldddrruldlu`;
  const match = start(featured.crates, 1);
  const run = (intent, ticks: number) => {
    match.submit(0, { ...idle, ...intent });
    for (let tick = 0; tick < ticks; tick++) match.step();
  };
  for (const keys of solutions.split(/\s+/)) {
    run({}, 90);
    for (const key of keys) {
      run({ l: { x: -1 }, r: { x: 1 }, u: { y: -1 }, d: { y: 1 } }[key], 2);
      run({}, 3);
    }
    run({}, 130);
  }
  expect(match.outcome).toMatchObject({ result: 'won', reason: 'Level 10 was the last.' });
});

describe.each(versus)('%s', (name) => {
  const { most, rounds, roundSeconds } = featured[name].together;

  it('ends by itself with every seat filled and nobody moving', () => {
    const match = start(featured[name], most);
    playOut(
      match,
      times(most, () => null),
      35 * rounds * (roundSeconds + 6),
    );
    expect([match.outcome?.result, match.state.world.stalled, roundSeconds <= 90]).toEqual(['finished', 0, true]);
  });

  it('gives a match to the hard bot against the easy one', () => {
    const { outcome } = playOut(start(featured[name], 2), ['hard', 'easy'], Infinity);
    expect(outcome.seats.map(({ place }) => place)).toEqual([1, 2]);
  });
});
