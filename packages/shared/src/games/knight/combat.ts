import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { aimsAt, blowOf, canStun, counterTo, edgeOf, heedsDefend, hitOn, isStanding, wardedOf } from './damage';
import type { Dice } from './dice';
import { burnFoes, endFoesTurn, hinder, useRelics } from './expedition/effects';
import { traitSum } from './expedition/traits';
import { journeyTuning } from './expedition/tuning';
import { manaCosts, type SkillId, skillIds, skillOf } from './heroes';
import { flask } from './items';
import { monsters } from './monsters';
import { hurt, type Round, restore } from './round';
import type { Action, Battle, Hero, Tell } from './schemas';
import { percentOf, tuning } from './tuning';

const everySeat = 0b1111;

export function isSkill(action: Action): action is SkillId {
  return skillIds.some((id) => id === action);
}

/** Its target is an enemy. */
export function isAimed(action: Action): boolean {
  return isSkill(action) || action === 'mark';
}

export function manaFor(action: Action): number {
  return isSkill(action) ? manaCosts[action] : action === 'cover' ? manaCosts.defend : 0;
}

/** The heroes do what they chose, in the order of their seats, and then the enemies make the moves they showed. */
export function fightRound(battle: Battle, dice: Dice, tell: Tell): void {
  const { heroes, foes } = battle;
  const round: Round = { battle, dice, tell, defending: 0, stunned: foes.map(() => 0) };
  heroes.forEach(({ choice }, seat) => {
    if (choice?.action === 'mark') mark(round, seat, choice.target);
    if (choice?.action === 'cover') cover(round, seat, choice.target);
  });
  heroes.forEach(({ choice }, seat) => {
    if (choice && isSkill(choice.action) && foes.some(isStanding)) act(round, seat, choice.action, choice.target);
  });
  burnFoes(round);
  foes.forEach((foe, index) => {
    heroes.forEach((hero, seat) => {
      if (isStanding(hero) && aimsAt(foe, seat)) attack(round, index, seat);
    });
    foe.wary = at(round.stunned, index);
  });
  endFoesTurn(round);
  showMoves(battle, dice);
}

/** Rolls each enemy's next move, and whom it is meant for. */
export function showMoves({ heroes, foes }: Battle, dice: Dice): void {
  const standing = heroes.map((_, seat) => seat).filter((seat) => isStanding(at(heroes, seat)));
  if (standing.length === 0) return;
  for (const foe of foes.filter(isStanding)) {
    const crushEvery = traitSum(foe, 'crushEvery');
    const crushes = crushEvery > 0 && ((foe.turns ?? 0) + 1) % crushEvery === 0;
    foe.move = crushes ? 'crush' : monsters[foe.kind].nextMove(dice);
    foe.victim = at(standing, dice.below(standing.length));
  }
}

/** Returns the HP gained. */
export function drink(hero: Hero): number {
  hero.flasks--;
  hero.drank = true;
  return restore(hero, flask.heals);
}

function mark(round: Round, seat: Seat, index: number): void {
  at(round.battle.foes, index).marked = journeyTuning.markTurns;
  round.tell('mark', seat, index);
  useRelics(round, seat, 'light', index);
}

/** Defends, and takes the attacks that were meant for a companion. */
function cover(round: Round, seat: Seat, companion: Seat): void {
  const { foes } = round.battle;
  for (const foe of foes) if (foe.victim === companion) foe.victim = seat;
  round.tell('cover', seat, 0, companion);
  if (foes.some(isStanding)) act(round, seat, 'defend', 0);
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
      const isCritical = hero.keen || dice.chance(tuning.criticalPercent + edgeOf(hero, skill, 'luck'));
      const damage = (blowOf(hero, skill, power, foe) + dice.swing()) * (isCritical ? tuning.criticalTimes : 1);
      hero.keen = false;
      hurt(round, isCritical ? 'critical' : 'hit', seat, index, damage);
      hinder(round, seat, index, 'spikes');
      useRelics(round, seat, 'blow', index);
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
  useRelics(round, seat, skill, index);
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
  const hit = hitOn(hero, foe, blocks);
  const damage = hit - wardedOf(hero.ward, foe, hit);
  hero.ward -= hit - damage;
  hero.hp = Math.max(0, hero.hp - damage);
  tell(blocks ? 'block' : 'wound', seat, index, damage);
  const drained = restore(foe, monsters[foe.kind].drain?.(damage) ?? 0);
  if (drained > 0) tell('drain', seat, index, drained);
  if (!blocks) hinder(round, seat, index, 'sap');
  if (!isStanding(hero)) tell('fall', seat, index);
  else if (blocks) hurt(round, 'counter', seat, index, counterTo(foe));
}
