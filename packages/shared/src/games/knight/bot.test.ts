import { describe, expect, it } from 'vitest';
import { Bots } from '../../engine/bots';
import { createRng } from '../../engine/rng';
import { decide } from './bot';
import { heroKinds, skillIds } from './heroes';
import { measure } from './testing/runs';
import { rate, scene } from './testing/scene';

describe.each(heroKinds)('as the %s', (kind) => {
  it('the normal bot mostly wins, the easy one hardly ever, and the hard one far more than a masher', () => {
    const won = (player, runs) => measure(player, [kind], runs).won;
    const [easy, normal, hard, masher] = [won('easy', 30), won('normal', 100), won('hard', 30), won('masher', 30)];
    expect(easy).toBeLessThan(10);
    expect(normal).toBeGreaterThanOrEqual(60);
    expect(normal).toBeLessThanOrEqual(90);
    expect(hard).toBeGreaterThan(normal);
    expect(hard - masher).toBeGreaterThanOrEqual(15);
  });

  const specials = {
    knight: [{ hp: 5, mana: 15 }, ['dragon', { hp: 18 }]],
    wizard: [{ hp: 5, mana: 15 }, ['dragon', { hp: 16 }]],
    assassin: [{ hp: 5, mana: 23 }, ['dragon', { hp: 20 }]],
  };
  const positions = {
    heavy: [{ hp: 5, mana: 8 }, ['dragon', { hp: 10 }]],
    defend: [{ hp: 8, mana: 6 }, ['goblin', { hp: 14, move: 'critical' }]],
    heal: {
      knight: [{ hp: 5, mana: 12 }, ['skeleton', { hp: 21, revived: true }]],
      wizard: [{ hp: 5, mana: 12 }, ['skeleton', { hp: 21, revived: true }]],
      assassin: [{ hp: 2, mana: 12 }, ['skeleton', { hp: 14, revived: true }]],
    }[kind],
    // The mana is needed for a Heal.
    light: {
      knight: [{ hp: 40, mana: 12 }, ['skeleton', { hp: 45, revived: true }]],
      wizard: [{ hp: 40, mana: 12 }, ['skeleton', { hp: 42, revived: true }]],
      assassin: [{ hp: 34, mana: 12 }, ['skeleton', { hp: 45, revived: true }]],
    }[kind],
    special: specials[kind],
  };

  /** How often a first skill, followed by the hard bot's play, wins the fight. */
  function trial(skill, [hero, foe]) {
    return rate(40, (seed) => {
      const { send, quest, match } = scene([[kind, { ...hero, flasks: 0 }]], [foe], { seed });
      if (send(skill)) return false;
      while (quest.stage === 'fight') match.submit(0, decide('hard', match.publicView(), 0, createRng(seed)));
      return quest.stage !== 'lost';
    });
  }

  it.each(skillIds)('there is a position that %s wins most often, and the hard bot finds it', (best) => {
    const others = skillIds.filter((skill) => skill !== best).map((skill) => trial(skill, positions[best]));
    expect(trial(best, positions[best])).toBeGreaterThan(Math.max(...others));
    const [hero, foe] = positions[best];
    const view = scene([[kind, { ...hero, flasks: 0 }]], [foe]).match.publicView();
    expect(decide('hard', view, 0, createRng('')).action).toBe(best);
  });
});

it('companions wait for a person, and go where the person votes', () => {
  const { match, quest, send } = scene(['knight', 'wizard', 'assassin']);
  const crew = new Bots(match, [null, 'normal', 'hard']);
  const wait = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      match.step();
      crew.think();
    }
  };
  wait(100);
  expect(match.publicView()).toMatchObject({ turn: 0, secondsLeft: null });
  send('move', 4);
  wait(2);
  expect(quest.place).toBe(4);
});
