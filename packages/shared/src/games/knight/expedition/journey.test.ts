import { describe, expect, it } from 'vitest';
import { createRng } from '../../../engine/rng';
import { knight } from '../game';
import { menuOf } from '../menu';
import { roamers } from '../monsters';
import { expeditionScene, kinds } from '../testing/scene';
import { encounterIds, encounters } from './encounters';
import { drawMap, threatOf } from './map';
import { difficulties, difficultyRules } from './tuning';

const seeds = Array.from({ length: 12 }, (_, seed) => String(seed));

/** Tomorrow's stop in the middle lane is this one, and the party walks to it. */
function arriveAt(stop, heroes = ['knight'], options?) {
  const scene = expeditionScene(heroes, options);
  scene.quest.journey.map[0][1] = { roads: [0, 1], group: [], ...stop };
  for (const seat of heroes.keys()) scene.send('move', 1, seat);
  return scene;
}

function win({ quest, play }) {
  for (const foe of quest.foes) Object.assign(foe, { hp: 1, revived: true, burn: 1 });
  return play(...quest.heroes.map(() => 'light'));
}

const goblin = { kind: 'fight', group: [{ kind: 'goblin', traits: [] }] };

describe('the map', () => {
  it.each(seeds)('of seed %s has fifteen days, no dead end, and two elites of each kind', (seed) => {
    const map = drawMap(createRng(seed), 0);
    expect(map).toHaveLength(15);
    for (const day of map.slice(0, -1)) expect(day.map(({ roads }) => roads.length)).toEqual([2, 2, 2]);
    const elites = map.flat().filter(({ kind }) => kind === 'elite');
    expect(elites.map(({ group }) => group[0].kind).sort()).toEqual([...roamers, ...roamers].sort());
    const threats = [0, 5, 13].map((day) => threatOf(map[day].find(({ kind }) => kind === 'fight').group));
    expect(threats).toEqual(threats.toSorted((one, other) => one - other));
  });

  it('is followed along its roads only, and the Castle comes last', () => {
    const scene = arriveAt(goblin);
    win(scene);
    scene.play('leave');
    expect([scene.send('move', 2).code, scene.send('castle').code]).toEqual(['no-road', 'no-road']);
    expect(scene.send('move', 0)).toBeNull();
    expect(scene.quest.journey).toMatchObject({ day: 2, path: [1, 0] });
  });
});

describe('a victory', () => {
  it('restores everything, and offers each hero three relics, of which they take one', () => {
    const scene = arriveAt(goblin, [['knight', { hp: 3, mana: 0 }], 'wizard']);
    win(scene);
    const { quest, send, hero } = scene;
    expect(hero).toMatchObject({ hp: hero.maxHp, mana: hero.maxMana, gold: 16 });
    expect(quest.heroes.map(({ offers }) => new Set(offers).size)).toEqual([3, 3]);
    const wanted = hero.offers[2];
    expect([send('take', 3).code, send('take', 2), send('take', 0).code]).toEqual([
      'no-target',
      null,
      'already-chosen',
    ]);
    expect(quest.stage).toBe('spoils');
    send('leave', 0, 1);
    expect([quest.stage, quest.heroes.map(({ relics }) => relics)]).toEqual(['map', [[wanted], []]]);
  });

  it('with every slot full makes a hero drop one relic for the new one', () => {
    const own = ['ember', 'siphon', 'needle', 'maul', 'fang'];
    const scene = arriveAt(goblin, [['knight', { relics: own }]]);
    win(scene);
    const [wanted] = scene.hero.offers;
    expect([scene.send('drop', 0).code, scene.send('take', 0), scene.send('leave').code]).toEqual([
      'not-now',
      null,
      'no-slot',
    ]);
    scene.send('drop', 1);
    expect([scene.quest.stage, scene.hero.relics]).toEqual(['map', ['ember', 'needle', 'maul', 'fang', wanted]]);
  });

  it.each(roamers)('over an elite %s always brings its key', (kind) => {
    for (const seed of seeds) {
      const scene = arriveAt({ kind: 'elite', group: [{ kind, traits: ['elite'] }] }, ['knight'], { seed });
      win(scene);
      expect(scene.quest.keys).toEqual([kind]);
    }
  });
});

it('the Castle is guarded by the elite of each missing key, and only then does the Dragon wake', () => {
  const scene = expeditionScene(['knight']);
  const { quest, play } = scene;
  quest.keys = ['skeleton'];
  quest.journey.day = 15;
  play('castle');
  expect(quest.foes.map(({ kind }) => kind)).toEqual(['goblin', 'vampire']);
  win(scene);
  play('leave');
  play('castle');
  expect(quest.foes.map(({ kind }) => kind)).toEqual(['dragon']);
  expect(kinds(win(scene))).toContain('won');
  play('finish');
  expect(knight.outcome(quest)).toMatchObject({ result: 'won', record: 50 * 16 + 1000 - 2 * 2 });
});

it('a shop sells what a hero can pay for, and waits for the whole party', () => {
  const { quest, send, hero } = arriveAt({ kind: 'shop' }, [['knight', { gold: 60 }], 'wizard']);
  const [relic] = hero.offers;
  expect([send('buy', 3), send('buy', 0), send('buy', 1)?.message]).toEqual([null, null, 'Needs 55 gold; you have 5.']);
  expect(hero).toMatchObject({ relics: [relic], flasks: 3, gold: 5 });
  send('leave');
  expect(quest.stage).toBe('shop');
  send('leave', 0, 1);
  expect(quest.stage).toBe('map');
});

describe('an event', () => {
  function meet(id, hero, seed?) {
    const scene = arriveAt({ kind: 'event' }, [['knight', hero]], { seed });
    scene.quest.journey.met = [id];
    return scene;
  }

  it.each(encounterIds)('%s can be left by a hero with nothing, on the last day', (id) => {
    const { quest, match } = meet(id, { gold: 0, flasks: 0 });
    Object.assign(quest, { keys: roamers, journey: { ...quest.journey, day: 15 } });
    const menu = menuOf(match.publicView(), 0);
    expect(menu).toHaveLength(encounters[id].answers.length);
    expect(menu.at(-1).refusal).toBeNull();
  });

  it('can cost a day, which passes with no fight', () => {
    const { send, quest } = meet('child', {});
    send('answer', 0);
    expect(quest).toMatchObject({ stage: 'map', keys: ['goblin'], journey: { day: 2 }, foes: [] });
  });

  it('of chance goes either way', () => {
    const purses = seeds.map((seed) => {
      const { send, hero } = meet('dice', { gold: 10 }, seed);
      send('answer', 0);
      return hero.gold;
    });
    expect(new Set(purses)).toEqual(new Set([0, 70]));
  });
});

it('each of ten difficulties changes one rule, and keeps those before it', () => {
  expect(difficulties).toHaveLength(10);
  for (let difficulty = 1; difficulty < 10; difficulty++) {
    const [easiest, rules] = [difficultyRules({ difficulty: 0 }), difficultyRules({ difficulty })];
    expect(Object.keys(rules).filter((key) => rules[key] !== easiest[key])).toHaveLength(difficulty);
  }
  const scene = arriveAt(goblin, ['knight'], { difficulty: 9 });
  expect([scene.hero.flasks, scene.quest.foes[0].hp, scene.quest.foes[0].bonus]).toEqual([1, 33, 1]);
  win(scene);
  expect(scene.hero.offers).toHaveLength(2);
});
