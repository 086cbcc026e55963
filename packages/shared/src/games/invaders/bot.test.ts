import { describe, expect, it } from 'vitest';
import { playOut } from '../../engine/bots';
import { commonLevels } from '../../engine/game';
import { hashOf } from '../../engine/hash';
import { Match } from '../../engine/match';
import { setupFor } from '../../engine/options';
import { invaders } from './game';

const hourTicks = 60 * 60 * 60;
const play = (mode, level, seed, ticks = hourTicks, options = {}) =>
  playOut(new Match(invaders, setupFor(invaders, { mode, options }), seed), [level], ticks);

describe('the bots', () => {
  it('win Campaign when hard and lose it when easy', () => {
    const results = (level) => ['a', 'b', 'c'].map((seed) => play('campaign', level, seed).outcome.result);
    expect([results('hard'), results('easy')]).toEqual([Array(3).fill('won'), Array(3).fill('lost')]);
  });

  it('play the same match from the same seed', () => {
    const [first, second] = [1, 2].map(() => hashOf(play('campaign', 'normal', 'same', 1500).state));
    expect(first).toBe(second);
  });

  it.each(['endless', 'onslaught'])('score more in five minutes of %s the better they are', (mode) => {
    const [easy, normal, hard] = commonLevels.map((level) => play(mode, level, 'ladder', 18_000).state.ships[0].score);
    expect([easy > 0, normal > easy, hard > normal]).toEqual([true, true, true]);
  });

  it('shop, and leave the shop before its timer runs out', () => {
    const { state } = play('onslaught', 'hard', 'shop', 3600);
    expect(state.status.wave).toBeGreaterThan(2);
    expect(state.ships[0].gear.spent).toBeGreaterThan(0);
  });
});

it.each(['a', 'b', 'c', 'd'])('a ship that stands still at level 3 is lost within 40 seconds (seed %s)', (seed) => {
  expect(play('campaign', null, seed, 40 * 60, { level: 3 }).outcome?.result).toBe('lost');
});
