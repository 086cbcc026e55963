import { setupFor } from '@coinop/shared/engine/options';
import { blocks } from '@coinop/shared/games/blocks/game';
import { games } from '@coinop/shared/games/registry';
import { limits } from '@coinop/shared/protocol/limits';
import { describe, expect, it } from 'vitest';
import { addBestStep } from '../store/progress';
import { playTally } from '../testing/tally';
import { TestArcade } from '../testing/test-arcade';
import { judgeAchievements, listAchievements } from './achievements';

const progressOf = async (arcade, secret) => (await arcade.call('GET', '/profile/progress', undefined, secret)).body;
const earnedBy = async (arcade, secret) =>
  (await progressOf(arcade, secret)).achievements.flatMap(({ id, earned }) => (earned ? [[id, earned.match]] : []));

it('there are 25, each with an id of its own', () => {
  expect(new Set(listAchievements(games).map(({ id }) => id)).size).toBe(25);
});

it('is awarded once, for the first match that earns it, and goes with the profile', async () => {
  const arcade = await TestArcade.start();
  const secret = await arcade.profile();
  const host = await arcade.create({ game: 'tally' }, secret);
  const { match } = await playTally(arcade, host);
  await playTally(arcade, host);
  await arcade.arcade.replays.add(match);
  expect(await earnedBy(arcade, secret)).toEqual([['tally/twenty', match]]);
  await arcade.call('DELETE', '/profile', undefined, secret);
  expect(await arcade.db.selectFrom('awards').selectAll().execute()).toEqual([]);
});

it('is not awarded with a bot in the party, to a program, or for a match that does not verify', async () => {
  const arcade = await TestArcade.start();
  const secret = await arcade.profile();
  const helped = await arcade.create({ game: 'tally' }, secret);
  await helped.send({ type: 'add-bot', level: 'hard' });
  const program = await arcade.enter(arcade.call('POST', '/rooms', { name: 'P', game: 'tally' }, secret), 'json');
  const results = [await playTally(arcade, helped), await playTally(arcade, program)];
  arcade.buildReplay = async () => ({ fault: 'The result does not hold.' });
  results.push(await playTally(arcade, await arcade.create({ game: 'tally' }, secret)));
  expect(results.map(({ result }) => result)).toEqual(['won', 'won', 'won']);
  expect(await earnedBy(arcade, secret)).toEqual([]);
});

describe('in a contest', () => {
  /** Whether the first seat, which has won, earns anything. */
  function earns({ seats = [{}, { bot: 'hard' }], journal = [], outcome = {}, options = {}, ...result }) {
    const setup = setupFor(blocks, { mode: 'versus', seats: seats.length, options });
    const placed = seats.map((each, seat) => ({ bot: null, place: seat + 1, ...each }));
    const [first] = judgeAchievements(blocks, {
      state: blocks.create(setup, ''),
      setup,
      outcome: { result: 'finished', seats: placed, ...outcome },
      result: { options: setup.options, seats: placed, ...result },
      journal,
    });
    return first;
  }

  it('a bot may be the rival', () => {
    expect(earns({})).toEqual(['blocks/versus']);
    expect(earns({ journal: [{ seat: 1, control: 'stand-in' }] })).toEqual(['blocks/versus']);
  });

  it.each([
    ['a bot stood in', { journal: [{ seat: 0, control: 'stand-in' }] }],
    ['a bot is in the team', { seats: [{ team: 0 }, { team: 0, bot: 'hard' }, { team: 1 }] }],
    ['a script played', { seats: [{ scripted: true }, {}] }],
    ['the player quit', { seats: [{ forfeited: true }, {}] }],
    ['the rules doubt it', { outcome: { unrated: 'Too fast.' } }],
    ['the options are not standard', { options: { items: false } }],
    ['it was taken over', { takeover: { id: 'a' } }],
  ])('nothing is earned if %s', (_, match) => {
    expect(earns(match)).toBeNull();
  });
});

it('keeps each best of a profile in turn, and of many the first and the latest', async () => {
  const arcade = await TestArcade.start();
  const secret = await arcade.profile();
  const host = await arcade.create({ game: 'tally' }, secret);
  const bests = [];
  for (let play = 0; play < 8; play++) {
    const { record } = await playTally(arcade, host);
    if (record < (bests.at(-1) ?? Infinity)) bests.push(record);
  }
  const steps = async () => (await progressOf(arcade, secret)).bests[0].steps.map(({ record }) => record);
  expect(await steps()).toEqual(bests);

  const row = await arcade.db.selectFrom('best_steps').selectAll().executeTakeFirst();
  for (let step = 1; step <= limits.bestsKept; step++)
    await addBestStep(arcade.db, { ...row, record: -step, at: arcade.clock.dateMs() + step });
  const kept = await steps();
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([limits.bestsKept, bests[0], -limits.bestsKept]);
});
