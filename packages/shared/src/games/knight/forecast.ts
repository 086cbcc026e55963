import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { drink, fightRound, isSkill } from './combat';
import { isStanding, lifeLeft } from './damage';
import { evenDice } from './dice';
import { byHabit, needsFlask, type Style, sensible, weakest } from './habits';
import { manaCosts, skillIds } from './heroes';
import { flask } from './items';
import { monsters } from './monsters';
import type { Battle, Choice } from './schemas';

const styles: readonly Style[] = [
  sensible,
  { usesSpecial: false, defendsFrom: 15, savesForHeal: true },
  { usesSpecial: true, defendsFrom: Infinity, savesForHeal: false },
  { usesSpecial: false, defendsFrom: 1, savesForHeal: false },
];
const maxRounds = 40;
/** A fight that is won with this much HP a hero to spare needs no more thought. The Dragon calls for more. */
const safeMarginHp = 24;

/**
 * Plays a fight to its end by the real rules, with average luck. A win is worth the HP left over, and a loss is minus
 * the HP that the enemies keep. `first` stands in for one seat's first choice.
 */
export function forecast(from: Battle, style: Style, first?: { seat: Seat; choice: Choice }): number {
  const battle = { heroes: from.heroes.map((hero) => ({ ...hero })), foes: from.foes.map((foe) => ({ ...foe })) };
  const { heroes, foes } = battle;
  const dice = evenDice();
  if (first) at(heroes, first.seat).choice = first.choice;
  for (let round = 0; round < maxRounds && heroes.some(isStanding) && foes.some(isStanding); round++) {
    heroes.forEach((hero, seat) => {
      if (!isStanding(hero)) return;
      hero.choice ??= byHabit(battle, seat, style);
      const { action, target } = hero.choice;
      if (isSkill(action) && needsFlask(battle, seat, action, target)) drink(hero);
    });
    fightRound(battle, dice, () => {});
    for (const hero of heroes) [hero.choice, hero.drank] = [null, false];
  }
  if (foes.some(isStanding)) return -foes.reduce((sum, foe) => sum + lifeLeft(foe), 100);
  // Before the Castle, a Flask is worth more than the HP in it.
  const flaskHp = flask.heals * (foes.some(({ kind }) => monsters[kind].isBoss) ? 1 : 2);
  return heroes.reduce((sum, hero, seat) => {
    const reserve = Math.min(hero.mana, manaCosts.heal) - (at(from.heroes, seat).flasks - hero.flasks) * flaskHp;
    return sum + hero.hp + reserve;
  }, 0);
}

/** Some style wins the fight with HP to spare. */
export function looksSafe(battle: Battle): boolean {
  return styles.some((style) => forecast(battle, style) >= safeMarginHp * battle.heroes.length);
}

/** Tries each skill, follows it with each style, and takes what ends best. */
export function byForecast(battle: Battle, seat: Seat): Choice {
  const hero = at(battle.heroes, seat);
  const margin = battle.foes.some(({ kind }) => monsters[kind].isBoss) ? 3 * safeMarginHp : safeMarginHp;
  if (forecast(battle, sensible) >= margin * battle.heroes.length) return byHabit(battle, seat, sensible);
  const target = weakest(battle);
  return skillIds
    .filter((action) => hero.mana >= manaCosts[action] && (action !== 'heal' || hero.hp < hero.maxHp))
    .map((action) => ({ action, target }))
    .map((choice) => ({ choice, worth: Math.max(...styles.map((style) => forecast(battle, style, { seat, choice }))) }))
    .reduce((best, next) => (next.worth > best.worth ? next : best)).choice;
}
