import { describe, expect, it } from 'vitest';
import { createRng } from '../../engine/rng';
import { rawHit } from './damage';
import { realDice } from './dice';
import { armours, flask, weapons } from './items';
import { menuOf } from './menu';
import { monsters } from './monsters';
import { kinds, rate, scene } from './testing/scene';

const sturdy = { hp: 500, maxHp: 500 };

describe('the cast', () => {
  it.each([
    ['knight', 45, 45],
    ['wizard', 60, 45],
    ['assassin', 45, 60],
  ])('starts the %s with %i HP and %i mana', (kind, hp, mana) => {
    expect(scene([kind]).hero).toMatchObject({ hp, maxHp: hp, mana, maxMana: mana, flasks: 2 });
  });

  it.each([
    ['goblin', 30, 10, 'Dagger'],
    ['skeleton', 45, 10, 'Bone Dagger'],
    ['vampire', 55, 12, 'Claw'],
    ['dragon', 150, 25, 'Dragon Claw'],
  ])('gives the %s %i HP and %i damage with its %s', (kind, hp, damage, weapon) => {
    const { foe, hero, play } = scene(['wizard'], [kind]);
    expect([foe.hp, rawHit(foe), monsters[kind].weapon.title]).toEqual([hp, damage, weapon]);
    play('light');
    expect(hero.hp).toBe(60 - damage);
  });

  it('has every item', () => {
    expect([...Object.values(weapons), ...Object.values(armours), flask].map(({ title }) => title).join()).toBe(
      'Sword,Staff,Dagger,Bone Dagger,Claw,Dragon Claw,Knight Armor,Wizard Robe,Leather Armor,Flask',
    );
  });
});

describe('a hero', () => {
  it.each([
    [1, 'Light Attack', 0],
    [2, 'Heavy Attack', 8],
    [3, 'Defend', 6],
    [4, 'Heal', 12],
    [5, 'Shield Bash', 15],
  ])('uses key %i for %s, at %i mana', (number, title, cost) => {
    const { match, hero } = scene([['knight', { hp: 40 }]], ['vampire']);
    const item = menuOf(match.publicView(), 0).find(({ key }) => key === number);
    expect(item).toMatchObject({ title, cost });
    match.submit(0, item.intent);
    expect(hero.mana).toBe(45 - cost);
  });

  it('acts first, within the range that the menu shows, and doubles one blow in ten', () => {
    const seen = new Set();
    const criticals = rate(1000, (seed) => {
      const [{ kind, amount }] = scene(['knight'], ['vampire'], { seed }).play('heavy');
      seen.add(kind === 'critical' ? amount / 2 : amount);
      return kind === 'critical';
    });
    expect([...seen].sort()).toEqual([12, 13, 14, 15, 16]);
    expect(menuOf(scene(['knight'], ['vampire']).match.publicView(), 0)[1].effect).toBe('12–16 damage');
    expect(Math.abs(criticals - 0.1)).toBeLessThan(0.03);
  });

  it('who defends takes a quarter and returns half of the raw hit', () => {
    const { hero, foe, play, match } = scene(['knight'], [['goblin', { move: 'critical' }]]);
    expect(menuOf(match.publicView(), 0)[2].effect).toBe('Take 4 of 18, return 10');
    play('defend');
    expect([hero.hp, foe.hp]).toEqual([41, 20]);
  });

  it('heals half of the maximum HP, and no further than it', () => {
    expect(scene([['wizard', { hp: 20 }]], ['goblin']).play('heal')[0].heroHp).toBe(50);
    expect(scene([['wizard', { hp: 55 }]], ['goblin']).play('heal')[0].heroHp).toBe(60);
  });

  it('drinks one Flask a turn, for 20 HP, and still acts', () => {
    const { hero, quest, send, play } = scene([['wizard', { hp: 15 }]], ['vampire']);
    play('flask');
    expect([hero.hp, hero.flasks, quest.turn]).toEqual([35, 1, 0]);
    expect(send('flask').code).toBe('already-drunk');
    play('light');
    play('flask');
    play('light');
    expect(send('flask').code).toBe('no-flask');
  });

  it('stuns with Shield Bash, but not two turns running', () => {
    const { play } = scene(['knight'], [['skeleton', sturdy]]);
    const first = play('special');
    expect(first[0].amount).toBeGreaterThanOrEqual(11);
    expect(kinds(first).slice(1)).toEqual(['stun', 'reel']);
    expect(kinds(play('special')).slice(1)).toEqual(['resist', 'wound']);
    expect(kinds(play('special')).slice(1)).toEqual(['stun', 'reel']);
  });

  it('deals massive damage with the Devastating Spell, and heals', () => {
    const [blow, mend] = scene([['wizard', { hp: 30 }]], ['dragon']).play('special');
    expect(blow.amount).toBeGreaterThanOrEqual(16);
    expect(mend).toMatchObject({ kind: 'mend', heroHp: 36 });
  });

  it('dodges one attack with Invisibility, and then strikes a critical', () => {
    const { play, hero } = scene(['assassin'], ['skeleton', 'skeleton']);
    expect(kinds(play('special'))).toEqual(['vanish', 'dodge', 'wound']);
    expect(play('light')[0].kind).toBe('critical');
    expect(hero).toMatchObject({ hidden: false, keen: false });
  });
});

describe('an enemy', () => {
  it('that is a Goblin shows a critical 40% of the time, which hits twice as hard', () => {
    const dice = realDice(createRng('goblin'));
    expect(Math.abs(rate(10_000, () => monsters.goblin.nextMove(dice) === 'critical') - 0.4)).toBeLessThan(0.015);
    expect(scene(['wizard'], [['goblin', { move: 'critical' }]]).play('light')[1].amount).toBe(20);
  });

  it('that is a Skeleton comes back once, with half its HP', () => {
    const { play, foe } = scene(['knight'], [['skeleton', { hp: 1 }]]);
    expect(play('light')[1]).toMatchObject({ kind: 'revive', foeHp: 22 });
    foe.hp = 1;
    expect(play('light')[1].kind).toBe('slay');
  });

  it('that is a Vampire heals by 40% of the damage it deals', () => {
    const [, wound, drain] = scene(['knight'], ['vampire']).play('heavy');
    expect([wound.amount, drain.amount, drain.foeHp - wound.foeHp]).toEqual([10, 4, 4]);
  });

  it.each([
    ['claw', 23],
    ['breath', 25],
  ])('that is the Dragon ignores Defend, and its %s costs a Knight %i', (move, damage) => {
    const { play, hero, foe } = scene(['knight'], [['dragon', { move }]]);
    play('defend');
    expect([hero.hp, foe.hp]).toEqual([45 - damage, 150]);
  });

  it('that is the Dragon strikes a whole party, and a bash or a dodge spares only its user', () => {
    const { play, quest } = scene(['knight', 'assassin', 'wizard'], ['dragon']);
    play('special', 'special', 'light');
    expect(quest.heroes.map(({ hp }) => hp)).toEqual([45, 45, 35]);
  });

  it('strikes the hero whom it showed, and a blow meant for a slain one finds the next', () => {
    const { play, quest } = scene(
      ['wizard', 'wizard'],
      [
        ['goblin', { hp: 1 }],
        ['skeleton', { victim: 1 }],
      ],
    );
    expect(play('light', 'light')[2]).toMatchObject({ hero: 1, foe: 1 });
    expect(quest.heroes.map(({ hp }) => hp)).toEqual([60, 50]);
  });
});
