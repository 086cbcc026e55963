import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { aimsAt, blowOf, canStun, counterTo, heedsDefend, hitOn, isStanding } from './damage';
import type { Dice } from './dice';
import { manaCosts, type SkillId, skillIds, skillOf } from './heroes';
import { flask } from './items';
import { monsters } from './monsters';
import type { Action, Battle, Hero, Tell } from './schemas';
import { percentOf, tuning } from './tuning';

/** What lasts for one round only. The masks have a bit for each seat. */
interface Round {
  battle: Battle;
  dice: Dice;
  tell: Tell;
  defending: number;
  /** For each enemy, the seats that it cannot strike for being stunned. */
  stunned: number[];
}

const everySeat = 0b1111;

export function isSkill(action: Action): action is SkillId {
  return skillIds.some((id) => id === action);
}

/** The heroes do what they chose, in the order of their seats, and then the enemies make the moves they showed. */
export function fightRound(battle: Battle, dice: Dice, tell: Tell): void {
  const { heroes, foes } = battle;
  const round: Round = { battle, dice, tell, defending: 0, stunned: foes.map(() => 0) };
  heroes.forEach(({ choice }, seat) => {
    if (choice && isSkill(choice.action) && foes.some(isStanding)) act(round, seat, choice.action, choice.target);
  });
  foes.forEach((foe, index) => {
    heroes.forEach((hero, seat) => {
      if (isStanding(hero) && aimsAt(foe, seat)) attack(round, index, seat);
    });
    foe.wary = at(round.stunned, index);
  });
  showMoves(battle, dice);
}

/** Rolls each enemy's next move, and whom it is meant for. */
export function showMoves({ heroes, foes }: Battle, dice: Dice): void {
  const standing = heroes.map((_, seat) => seat).filter((seat) => isStanding(at(heroes, seat)));
  if (standing.length === 0) return;
  for (const foe of foes.filter(isStanding)) {
    foe.move = monsters[foe.kind].nextMove(dice);
    foe.victim = at(standing, dice.below(standing.length));
  }
}

/** Returns the HP gained. */
export function drink(hero: Hero): number {
  hero.flasks--;
  hero.drank = true;
  return restore(hero, flask.heals);
}

function restore(body: { hp: number; maxHp: number }, hp: number): number {
  const gained = Math.min(hp, body.maxHp - body.hp);
  body.hp += gained;
  return gained;
}

function act(round: Round, seat: Seat, skill: SkillId, target: number): void {
  const { battle, dice, tell } = round;
  const hero = at(battle.heroes, seat);
  // A companion may have slain the chosen enemy a moment ago.
  const index = isStanding(at(battle.foes, target)) ? target : battle.foes.findIndex(isStanding);
  const foe = at(battle.foes, index);
  const mend = (hp: number): void => {
    const gained = restore(hero, hp);
    if (gained > 0) tell('mend', seat, index, gained);
  };
  hero.mana -= manaCosts[skill];
  skillOf(hero.kind, skill).perform({
    strike(power: number): void {
      const isCritical = hero.keen || dice.chance(tuning.criticalPercent);
      const damage = (blowOf(hero, power) + dice.swing()) * (isCritical ? tuning.criticalTimes : 1);
      hero.keen = false;
      hurt(round, isCritical ? 'critical' : 'hit', seat, index, damage);
    },
    mend,
    mendPercent: (percent) => mend(percentOf(hero.maxHp, percent)),
    guard(): void {
      round.defending |= 1 << seat;
      tell('guard', seat, index);
    },
    stun(): void {
      if (!isStanding(foe)) return;
      const spared = monsters[foe.kind].isBoss ? 1 << seat : everySeat;
      if (canStun(foe, seat)) round.stunned[index] = at(round.stunned, index) | spared;
      tell(canStun(foe, seat) ? 'stun' : 'resist', seat, index);
    },
    vanish(): void {
      hero.hidden = hero.keen = true;
      tell('vanish', seat, index);
    },
  });
}

function hurt(round: Round, how: 'hit' | 'critical' | 'counter', seat: Seat, index: number, damage: number): void {
  const { battle, tell } = round;
  const foe = at(battle.foes, index);
  at(battle.heroes, seat).damageDealt += Math.min(damage, foe.hp);
  foe.hp = Math.max(0, foe.hp - damage);
  tell(how, seat, index, damage);
  if (isStanding(foe)) return;
  foe.hp = foe.revived ? 0 : (monsters[foe.kind].revive?.(foe.maxHp) ?? 0);
  foe.revived ||= isStanding(foe);
  tell(isStanding(foe) ? 'revive' : 'slay', seat, index, foe.hp);
}

function attack(round: Round, index: number, seat: Seat): void {
  const { battle, tell } = round;
  const [foe, hero] = [at(battle.foes, index), at(battle.heroes, seat)];
  if (at(round.stunned, index) & (1 << seat)) {
    tell('reel', seat, index);
    return;
  }
  if (hero.hidden) {
    hero.hidden = false;
    tell('dodge', seat, index);
    return;
  }
  const blocks = (round.defending & (1 << seat)) !== 0 && heedsDefend(foe);
  const damage = hitOn(hero, foe, blocks);
  hero.hp = Math.max(0, hero.hp - damage);
  tell(blocks ? 'block' : 'wound', seat, index, damage);
  const drained = restore(foe, monsters[foe.kind].drain?.(damage) ?? 0);
  if (drained > 0) tell('drain', seat, index, drained);
  if (!isStanding(hero)) tell('fall', seat, index);
  else if (blocks) hurt(round, 'counter', seat, index, counterTo(foe));
}
