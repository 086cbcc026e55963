import { describe, expect, it } from 'vitest';
import { manaCosts } from '../heroes';
import { menuOf } from '../menu';
import { fightScene, kinds } from '../testing/scene';
import { isBoon, relicIds, relics } from './relics';
import { commonTraits } from './traits';

const sturdy = { hp: 400, maxHp: 400 };

/** One round against two Skeletons, by a Wizard who has room for more HP and mana. */
function roundWith(own, action, { hero = {}, foe = {}, seed = 'relics' } = {}) {
  const wizard = ['wizard', { hp: 100, maxHp: 300, mana: 20, maxMana: 99, relics: own, ...hero }];
  const skeleton = ['skeleton', { ...sturdy, ...foe }];
  const { quest, play } = fightScene([wizard], [skeleton, skeleton], { seed });
  const events = play(action);
  return { hero: quest.heroes[0], foes: quest.foes, events };
}

/** What the relics add to a round: to the hero's figures, and to the damage that each enemy takes. */
function gainOf(own, action, options?) {
  const [plain, rich] = [roundWith([], action, options), roundWith(own, action, options)];
  return {
    hp: rich.hero.hp + rich.hero.ward - plain.hero.hp - plain.hero.ward,
    mana: rich.hero.mana - plain.hero.mana,
    might: rich.hero.might,
    damage: rich.foes.map(({ hp }, index) => plain.foes[index].hp - hp),
  };
}

const nothing = { hp: 0, mana: 0, might: 0, damage: [0, 0] };
const gains = {
  mana: (mana) => ({ mana }),
  mend: (hp) => ({ hp }),
  ward: (hp) => ({ hp }),
  might: (might) => ({ might }),
  chill: (amount) => ({ hp: 2 * Math.min(10, amount) }),
  burn: (amount) => ({ damage: [amount, 0] }),
  smite: (amount) => ({ damage: [amount, 0] }),
  burnAll: (amount) => ({ damage: [amount, amount] }),
  smiteAll: (amount) => ({ damage: [amount, amount] }),
};

describe('a relic', () => {
  it.each(relicIds.filter((id) => isBoon(relics[id].does)))('%s follows its action, and no other', (id) => {
    const { on, does, amount } = relics[id];
    expect(gainOf([id], on === 'blow' ? 'light' : on)).toEqual({ ...nothing, ...gains[does](amount) });
    expect(gainOf([id], on === 'heal' ? 'defend' : 'heal')).toEqual(nothing);
  });

  it.each([
    ['needle', 'light', {}, 6],
    ['needle', 'heavy', {}, 0],
    ['maul', 'heavy', {}, 25],
    ['bellows', 'light', { foe: { burn: 10 } }, 9],
    ['ram', 'special', { hero: { ward: 30 } }, 14],
    ['scythe', 'light', { foe: { hp: 201 } }, 0],
    ['scythe', 'light', { foe: { hp: 200 } }, 12],
  ])('%s adds to a %s with %j: %i', (id, action, options, damage) => {
    expect(gainOf([id], action, options).damage).toEqual([damage, 0]);
  });

  it('Lucky Coin makes half of all blows critical', () => {
    const seeds = Array.from({ length: 300 }, (_, seed) => String(seed));
    const lucky = seeds.filter((seed) => kinds(roundWith(['coin'], 'light', { seed }).events).includes('critical'));
    expect(Math.abs(lucky.length / seeds.length - 0.5)).toBeLessThan(0.08);
  });

  it('combines: Bellows feeds on the burn that Torch has set', () => {
    const { play, foe } = fightScene([['knight', { relics: ['torch', 'bellows'] }]], [['vampire', sturdy]]);
    play('heavy');
    expect(foe.burn).toBe(6);
    expect(gainOf(['bellows'], 'light', { foe: { burn: foe.burn } }).damage[0]).toBe(7);
  });

  it('never pays for its own action, which would let a fight go on for nothing', () => {
    for (const { on, does, amount } of Object.values(relics))
      if (does === 'mana' && on !== 'light') expect(amount).toBeLessThan(manaCosts[on]);
  });

  it('wards off claws, but not fire', () => {
    const lost = (move) => {
      const { play, hero } = fightScene([['wizard', { ward: 99 }]], [['dragon', { move }]]);
      play('light');
      return hero.maxHp - hero.hp;
    };
    expect([lost('claw'), lost('breath')]).toEqual([0, 25]);
  });
});

describe('a trait', () => {
  /** Three Light Attacks at the first of two Skeletons, or three Defends. */
  function fightAgainst(traits, action = 'light') {
    const group = [
      { kind: 'skeleton', traits },
      { kind: 'skeleton', traits: [] },
    ];
    const { play, hero, quest } = fightScene([['wizard', sturdy]], [], { group, seed: 'no criticals' });
    for (let turn = 0; turn < 3; turn++) play(action);
    return { hp: hero.hp, mana: hero.mana, foeHp: quest.foes[0].hp };
  }
  const effects = {
    giant: [{ foeHp: 22 }],
    fierce: [{ hp: -12 }],
    plated: [{ foeHp: 6 }],
    furious: [{ hp: -3 }],
    spiked: [{ hp: -6 }],
    chief: [{ hp: -9 }],
    mender: [{ foeHp: 6 }],
    brute: [{ hp: -20 }],
    sly: [{ hp: -24, foeHp: 15 }, 'defend'],
    hexer: [{ mana: -6 }],
  };

  it.each(commonTraits)('%s does what it says', (id) => {
    const [effect, action] = effects[id];
    const [plain, marked] = [fightAgainst([], action), fightAgainst([id], action)];
    const change = Object.keys(plain).map((key) => [key, marked[key] - plain[key]]);
    expect(Object.fromEntries(change)).toEqual({ hp: 0, mana: 0, foeHp: 0, ...effect });
  });

  it('of a Chief ends when it falls', () => {
    const group = [
      { kind: 'goblin', traits: ['chief'] },
      { kind: 'skeleton', traits: [] },
    ];
    const { play, quest } = fightScene(['wizard'], [], { group });
    quest.foes[0].hp = 1;
    expect(play('light').find(({ kind }) => kind === 'wound').amount).toBe(10);
  });
});

describe('a party', () => {
  it('covers: the hits meant for a companion are blocked by the one who covers', () => {
    const { send, quest } = fightScene(['knight', 'wizard'], [['skeleton', { ...sturdy, victim: 1 }]]);
    expect([send('cover', 0)?.code, send('cover', 1), send('light', 0, 1)]).toEqual(['no-target', null, null]);
    expect(quest.heroes.map(({ hp, maxHp, mana }) => [maxHp - hp, mana])).toEqual([
      [2, 39],
      [0, 45],
    ]);
  });

  it('marks: blows deal half as much again, on this turn and the next, whoever sits first', () => {
    const { play, foe } = fightScene(['wizard', 'knight'], [['skeleton', sturdy]], { seed: 'marks' });
    const blow = (...actions) => {
      const { kind, amount } = play(...actions).find((event) => event.kind === 'hit' || event.kind === 'critical');
      return kind === 'critical' ? amount / 2 : amount;
    };
    const blows = [blow('special', 'mark'), blow('special', 'defend'), blow('special', 'defend')];
    expect(blows.map((amount) => amount > 22)).toEqual([true, true, false]);
    expect(foe.marked).toBe(0);
  });

  it('is needed for both', () => {
    const { send } = fightScene(['knight'], ['goblin']);
    expect([send('mark').code, send('cover').code]).toEqual(['not-now', 'not-now']);
  });
});

it('credits burn to the hero whose relic sets it', () => {
  const party = ['wizard', ['wizard', { relics: ['brazier'] }]];
  const { quest, play } = fightScene(party, [['skeleton', { ...sturdy, burn: 20 }]]);
  const [burn] = play('defend', 'defend').filter(({ kind }) => kind === 'burn');
  expect([burn.hero, quest.heroes[1].damageDealt > 20]).toEqual([1, true]);
});

it('does not offer Cover as a defence against the Dragon', () => {
  const coverAgainst = (foe) =>
    menuOf(fightScene(['wizard', 'wizard'], [foe]).match.publicView(), 0, 0).find(({ key }) => key === 8).effect;
  expect([coverAgainst('dragon'), coverAgainst('goblin')]).toEqual(['The Dragon ignores it', 'Defend for them']);
});
