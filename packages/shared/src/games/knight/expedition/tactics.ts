import type { Seat } from '../../../engine/game';
import { at } from '../../../engine/lists';
import { drink, fightRound, manaFor } from '../combat';
import { aimsAt, canStun, heedsDefend, incoming, isStanding, lifeLeft } from '../damage';
import { evenDice } from '../dice';
import { manaCosts, type SkillId, skillIds } from '../heroes';
import { flask } from '../items';
import { monsters } from '../monsters';
import type { Battle, Choice, Foe, Hero } from '../schemas';
import { traitSum } from './traits';

/** A way of fighting. Which suits a hero depends on their relics. */
export interface Tactic {
  attack: 'light' | 'heavy' | 'special';
  /** It keeps this much mana for Heals. */
  reserve: number;
  /** It defends when this share of its HP is on its way, and heals when it is down to this one. */
  defendPercent: number;
  healPercent: number;
}

const tactics: readonly Tactic[] = [
  { attack: 'light', reserve: 0, defendPercent: 30, healPercent: 0 },
  { attack: 'heavy', reserve: 24, defendPercent: 35, healPercent: 0 },
  { attack: 'special', reserve: 24, defendPercent: 35, healPercent: 0 },
  { attack: 'light', reserve: 0, defendPercent: 14, healPercent: 0 },
  { attack: 'light', reserve: 0, defendPercent: 100, healPercent: 50 },
];

const maxRounds = 45;
/** A fight that is won with this share of the party's strength left needs no more thought. */
const safeMargin = 0.45;

/** The enemy that does the most harm for the HP that it has left. */
export function firstTarget(foes: readonly Foe[]): number {
  let best = 0;
  let most = -1;
  for (let index = 0; index < foes.length; index++) {
    const foe = at(foes, index);
    if (!isStanding(foe)) continue;
    const harm = monsters[foe.kind].power + 6 + foe.bonus + 3 * (foe.traits.length - traitSum(foe, 'plating'));
    if (harm / lifeLeft(foe) > most) [best, most] = [index, harm / lifeLeft(foe)];
  }
  return best;
}

function byTactic(battle: Battle, seat: Seat, tactic: Tactic): Choice {
  const target = firstTarget(battle.foes);
  return { action: skillBy(battle, at(battle.heroes, seat), seat, at(battle.foes, target), tactic), target };
}

function skillBy(battle: Battle, hero: Hero, seat: Seat, foe: Foe, tactic: Tactic): SkillId {
  const { hp, maxHp, mana } = hero;
  const threat = incoming(battle, hero, seat);
  const mayBlock = mana >= manaCosts.defend && battle.foes.some((each) => aimsAt(each, seat) && heedsDefend(each));
  const mayHeal = mana >= manaCosts.heal && hp < maxHp;
  if (mayBlock && 100 * threat >= tactic.defendPercent * maxHp && 4 * hp > threat + 8) return 'defend';
  if (mayHeal && (hp <= threat + 2 || 100 * hp <= tactic.healPercent * maxHp)) return 'heal';
  if (mayBlock && hp <= threat) return 'defend';
  if (hero.keen && mana >= manaCosts.heavy) return 'heavy';
  // The reserve is for a long fight.
  const spare =
    mana - (lifeLeft(foe) < 30 && battle.foes.every((each) => each === foe || each.hp === 0) ? 0 : tactic.reserve);
  if (tactic.attack === 'special' && spare >= manaCosts.special && !hero.keen && canStun(foe, seat)) return 'special';
  return tactic.attack === 'heavy' && spare >= manaCosts.heavy ? 'heavy' : 'light';
}

/** A Flask is for a hit that would otherwise be the last. */
export function wantsFlask(battle: Battle, seat: Seat, { action }: Choice): boolean {
  const hero = at(battle.heroes, seat);
  if (hero.flasks === 0 || hero.drank || hero.hp === hero.maxHp) return false;
  const healed = action === 'heal' ? Math.floor(hero.maxHp / 2) : 0;
  return hero.hp + healed <= incoming(battle, hero, seat, action === 'defend' || action === 'cover');
}

function strengthOf(heroes: readonly Hero[]): number {
  let sum = 0;
  for (const { hp, maxHp, mana, flasks } of heroes) sum += hp && hp + (mana * maxHp) / 40 + 2 * flask.heals * flasks;
  return sum;
}

/**
 * Plays a fight to its end by the real rules, with average luck. A win is worth the share of the party's full strength
 * that is left, and a loss is minus the share of their HP that the enemies keep.
 */
function marginOf(from: Battle, tactic: Tactic, first?: { seat: Seat; choice: Choice }): number {
  const battle = { heroes: from.heroes.map((hero) => ({ ...hero })), foes: from.foes.map((foe) => ({ ...foe })) };
  const { heroes, foes } = battle;
  const dice = evenDice();
  if (first) at(heroes, first.seat).choice = first.choice;
  for (let round = 0; round < maxRounds && heroes.some(isStanding) && foes.some(isStanding); round++) {
    for (let seat = 0; seat < heroes.length; seat++) {
      const hero = at(heroes, seat);
      if (!isStanding(hero)) continue;
      hero.choice ??= byTactic(battle, seat, tactic);
      if (wantsFlask(battle, seat, hero.choice)) drink(hero);
    }
    fightRound(battle, dice, ignore);
    for (const hero of heroes) {
      hero.choice = null;
      hero.drank = false;
    }
  }
  if (foes.some(isStanding))
    return -foes.reduce((sum, foe) => sum + lifeLeft(foe), 0) / foes.reduce((sum, { maxHp }) => sum + maxHp, 0);
  return strengthOf(heroes) / strengthOf(from.heroes.map((hero) => ({ ...hero, hp: hero.maxHp, mana: hero.maxMana })));
}

function ignore(): void {}

export function bestMargin(battle: Battle): number {
  return Math.max(...tactics.map((tactic) => marginOf(battle, tactic)));
}

/** The companion who has the least HP to spare this turn. */
export function mostExposed(battle: Battle, seat: Seat): Seat {
  const spare = battle.heroes.map((hero, other) =>
    other === seat || !isStanding(hero) ? Infinity : hero.hp - incoming(battle, hero, other) * 2,
  );
  return spare.indexOf(Math.min(...spare));
}

/** Finds the best tactic. If `isThorough`, in a close fight it also tries each action first, with the two best to follow. */
export function byLookingAhead(battle: Battle, seat: Seat, isThorough: boolean): Choice {
  const ranked = tactics
    .map((tactic) => ({ tactic, margin: marginOf(battle, tactic) }))
    .sort((one, other) => other.margin - one.margin);
  const usual = byTactic(battle, seat, at(ranked, 0).tactic);
  if (!isThorough || at(ranked, 0).margin >= safeMargin) return usual;
  const hero = at(battle.heroes, seat);
  const hasCompany = battle.heroes.filter(isStanding).length > 1;
  const together: Choice[] = [
    { action: 'mark', target: usual.target },
    { action: 'cover', target: mostExposed(battle, seat) },
  ];
  const others = [...skillIds.map((action) => ({ action, target: usual.target })), ...(hasCompany ? together : [])];
  let best = { choice: usual, margin: at(ranked, 0).margin };
  for (const choice of others) {
    const { action } = choice;
    if (action === usual.action || hero.mana < manaFor(action) || (action === 'heal' && hero.hp === hero.maxHp))
      continue;
    for (const { tactic } of ranked.slice(0, 2)) {
      const margin = marginOf(battle, tactic, { seat, choice });
      if (margin > best.margin) best = { choice, margin };
    }
  }
  return best.choice;
}
