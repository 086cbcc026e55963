import { describe, expect, it } from 'vitest';
import { playOut } from '../engine/bots';
import { Match } from '../engine/match';
import { setupFor } from '../engine/options';
import { blocks } from './blocks/game';
import { Bench } from './blocks/testing/bench';
import { invaders } from './invaders/game';
import { designOf } from './maker/file';
import { maker } from './maker/game';
import { games } from './registry';

const matchOf = (game, wish) => new Match(game, setupFor(game, wish), 'short');
const pool = games.flatMap((game) => game.shortRounds?.pool.map((entry) => ({ game, ...entry })) ?? []);

it.each(pool)('$game.id $mode $content is judged as it stands when its time is up', ({ game, mode, content }) => {
  const { isContest } = game.modes.find(({ id }) => id === mode);
  const wish = { mode, content: game.content?.stock[content], seats: isContest ? 2 : 1, limitSeconds: 1 };
  const match = playOut(matchOf(game, wish), [null, null].slice(0, wish.seats), Infinity);
  expect(match.tick).toBe(game.ticksPerSecond);
  expect(match.outcome).toMatchObject({
    result: isContest ? 'finished' : 'lost',
    reason: 'Time was up.',
    record: null,
  });
  expect(match.outcome.seats.map(({ place }) => place)).toEqual(Array(wish.seats).fill(1));
});

describe('a handicap', () => {
  it('scales garbage both ways, and keeps fractions of a row', () => {
    const rowsFor = (victim) => {
      const bench = new Bench({ mode: 'versus', handicaps: [4, 0] });
      for (let attack = 0; attack < 5; attack++) bench.double(1 - victim);
      return bench.inbox(victim).map(({ rows }) => rows);
    };
    expect([0, 1].map(rowsFor)).toEqual([
      [2, 2, 3, 2, 3],
      [1, 1],
    ]);
  });

  it('ranks the boards that are left by weighted score, ahead of those that are out', () => {
    const { state } = matchOf(blocks, { mode: 'versus', seats: 3, handicaps: [3, 0, 0] });
    for (const [seat, score] of [1000, 600, 9000].entries()) state.players[seat].board.tally.score = score;
    state.players[2].board.endFrame = 0;
    const { seats } = blocks.shortRounds.standing(state);
    expect(seats.map(({ place, progress }) => [place, progress])).toEqual([
      [2, 510],
      [1, 600],
      [3, 9000],
    ]);
  });

  it('makes a Sprint longer', () => {
    const { state } = matchOf(blocks, { mode: 'sprint', handicaps: [4] });
    state.players[0].board.tally.lines = 40;
    expect([state.course.goalLines, blocks.shortRounds.standing(state).seats[0].progress]).toEqual([80, 20]);
  });

  it('weighs a score in Invaders', () => {
    const { state } = matchOf(invaders, { seats: 2, handicaps: [0, 1] });
    for (const ship of state.ships) ship.score = 500;
    expect(invaders.shortRounds.standing(state).seats.map(({ progress }) => progress)).toEqual([500, 400]);
  });

  it('gives the others more lives in a made game that the last one alive wins', () => {
    const wish = { mode: 'versus', seats: 3, content: maker.content.stock.tanks, handicaps: [3, 2, 0] };
    expect(matchOf(maker, wish).state.world.players.map(({ lives }) => lives)).toEqual([5, 7, 10]);
  });

  it('puts the target further off in one that the first to a number wins', () => {
    const tanks = designOf(maker.content.stock.tanks);
    const content = { ...tanks, together: { ...tanks.together, wins: 'first-to', target: 100 } };
    const match = matchOf(maker, { mode: 'versus', seats: 2, content, handicaps: [1, 0] });
    const winsAt = (score) => {
      match.state.world.players[0].score = score;
      match.step();
      return match.state.world.players[0].wins;
    };
    expect([winsAt(124), winsAt(125)]).toEqual([0, 1]);
  });
});
