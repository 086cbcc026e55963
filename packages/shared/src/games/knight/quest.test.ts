import { describe, expect, it } from 'vitest';
import { Bots } from '../../engine/bots';
import { createFoe } from './combatants';
import { knight } from './game';
import { places } from './places';
import { narrate, prologue } from './story';
import { kinds, rate, scene } from './testing/scene';

const keys = ['goblin', 'skeleton', 'vampire'];
const dying = (kind) => [kind, { hp: 1, revived: true }];

describe('the road', () => {
  it('begins with the story', () => {
    expect(prologue).toMatch(/Dragon.*Javanest.*Goblins, Skeletons and Vampires.*three keys.*curse is broken/);
  });

  it('runs both ways between places', () => {
    for (const [index, { roads }] of places.entries())
      for (const road of roads) expect(places[road].roads).toContain(index);
  });

  it.each(keys)('brings a %s at a third of the places entered', (kind) => {
    const met = rate(600, (seed) => {
      const { send, quest } = scene(['knight'], [], { seed });
      send('move', 1);
      return quest.foes.map((foe) => foe.kind).join() === kind;
    });
    expect(Math.abs(met - 1 / 3)).toBeLessThan(0.06);
  });

  it.each([
    [1, 4, 1],
    [1, 5, 2],
    [4, 1, 4],
    [4, 6, 5],
  ])('sets %i heroes of level %i against %i enemies', (party, level, count) => {
    const { send, quest } = scene(Array(party).fill('knight'), [], { level });
    for (let seat = 0; seat < party; seat++) send('move', 1, seat);
    expect(quest.foes).toHaveLength(count);
  });

  it('warns a hero under level 6 at the gate, who may turn back or go in', () => {
    const { play, quest } = scene(['knight'], [], { keys, level: 5 });
    expect(kinds([...play('castle'), ...play('back'), ...play('castle'), ...play('castle')]).join()).toBe(
      'gate,retreat,gate,engage',
    );
    expect(quest.foes).toMatchObject([{ kind: 'dragon', hp: 150 }]);
    expect(kinds(scene(['knight'], [], { keys, level: 6 }).play('castle'))).toEqual(['engage']);
  });
});

describe('a victory', () => {
  it('restores HP and mana, and raises the fallen', () => {
    const { play, quest } = scene(
      [
        ['knight', { hp: 3, mana: 0 }],
        ['wizard', { hp: 0 }],
      ],
      [dying('goblin')],
    );
    play('light');
    expect(quest.heroes).toMatchObject([{ hp: 45, mana: 45 }, { hp: 60 }]);
  });

  it.each([
    ['goblin', 20, 1, 45, 45],
    ['skeleton', 30, 1, 45, 45],
    ['vampire', 40, 2, 58, 56],
  ])('over a %s gives %i experience, for level %i', (kind, experience, level, maxHp, maxMana) => {
    const { play, quest } = scene(['knight'], [dying(kind)]);
    play('light');
    expect(quest).toMatchObject({ experience, level, heroes: [{ hp: maxHp, maxHp, maxMana }] });
  });

  it('drops the key of its kind in 20% of 10,000 kills, and upgrades stop at their limits', () => {
    const { play, quest, hero } = scene(['knight']);
    const drops = rate(10_000, (count) => {
      const kind = keys[count % 3];
      Object.assign(quest, { stage: 'fight', keys: [], foes: [{ ...createFoe(kind, 1), ...dying(kind)[1] }] });
      play('light');
      return quest.keys.join() === kind;
    });
    // Three standard errors.
    expect(Math.abs(drops - 0.2)).toBeLessThan(0.012);
    expect([quest.level, hero.weaponUpgrades, hero.armourUpgrades]).toEqual([6, 2, 1]);
  });

  it('always drops the key in a short quest', () => {
    const dropped = (seed) =>
      kinds(scene(['knight'], [dying('goblin')], { seed, short: true }).play('light')).includes('key');
    expect(rate(30, dropped)).toBe(1);
  });

  it.each([
    [false, 1],
    [true, null],
  ])('over the Dragon breaks the curse, and with short = %s the record is %s', (short, record) => {
    const { play, match, quest } = scene(['knight'], [dying('dragon')], { short });
    expect(narrate(play('light').at(-1), quest.heroes, ['Knight']).text).toContain('the curse is broken');
    play('finish');
    expect(match.outcome).toMatchObject({ result: 'won', record });
  });
});

it('ends the run at death, by itself if nobody closes the tale', () => {
  const { play, match } = scene([['knight', { hp: 1 }]], ['vampire']);
  play('light');
  for (let tick = 0; tick < 24; tick++) match.step();
  expect(match.outcome).toMatchObject({ result: 'lost', record: null });
});

describe('a refused intent', () => {
  it.each([
    ['no-mana', () => scene([['knight', { mana: 7 }]], ['goblin']), { action: 'heavy' }, 'Needs 8 mana; you have 7.'],
    ['wrong-turn', () => scene(['knight'], ['goblin'], { turn: 4 }), { action: 'light', turn: 3 }, 'It is turn 4'],
    ['no-keys', () => scene(['knight'], [], { keys: keys.slice(1) }), { action: 'castle' }, 'Needs 3 keys'],
    ['not-now', () => scene(['knight'], ['goblin']), { action: 'move', target: 1 }, 'fight must be finished'],
    ['no-road', () => scene(['knight']), { action: 'move', target: 7 }, 'No road'],
    ['no-enemy', () => scene(['knight']), { action: 'fight' }, 'No enemy'],
    ['no-target', () => scene(['knight'], ['goblin']), { action: 'light', target: 3 }, 'No enemy stands'],
    ['unhurt', () => scene(['knight'], ['goblin']), { action: 'heal' }, 'HP is full'],
    ['fallen', () => scene([['knight', { hp: 0 }], 'wizard'], ['goblin']), { action: 'light' }, 'fallen'],
  ])('says %s, and spends nothing', (code, start, intent, words) => {
    const { match, quest } = start();
    const before = structuredClone(quest);
    expect(match.submit(0, { turn: 0, ...intent })).toMatchObject({ code, message: expect.stringContaining(words) });
    expect(quest).toEqual(before);
  });

  it('includes a second choice while a companion thinks', () => {
    const { send } = scene(['knight', 'wizard'], ['goblin']);
    send('light');
    expect(send('heavy').code).toBe('already-chosen');
  });
});

describe('a party', () => {
  it.each([
    [[1, 2, 2], 2],
    [[4, 2, 1], 4],
  ])('that votes %j goes to %i', (votes, place) => {
    const { send, quest } = scene(['knight', 'wizard', 'assassin']);
    for (const [seat, vote] of votes.entries()) send('move', vote, seat);
    expect(quest.place).toBe(place);
  });

  it('waits 20 seconds from the first choice, and then a straggler is chosen for', () => {
    const { send, match, quest } = scene(['knight', 'wizard'], ['vampire']);
    const crew = new Bots(match, [null, null]);
    const wait = (seconds) => {
      for (let tick = 0; tick < seconds * knight.ticksPerSecond; tick++) {
        match.step();
        crew.think();
      }
    };
    wait(60);
    send('light', 0, 1);
    wait(19.5);
    expect([quest.turn, match.publicView().secondsLeft]).toEqual([0, 1]);
    wait(0.5);
    expect(quest.turn).toBe(1);
  });
});
