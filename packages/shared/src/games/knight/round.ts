import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { isStanding } from './damage';
import type { Dice } from './dice';
import { rally } from './expedition/traits';
import { monsters } from './monsters';
import type { Battle, Tell } from './schemas';

/** What lasts for one round only. The masks have a bit for each seat. */
export interface Round {
  battle: Battle;
  dice: Dice;
  tell: Tell;
  defending: number;
  /** For each enemy, the seats that it cannot strike for being stunned. */
  stunned: number[];
}

/** Returns the HP gained. */
export function restore(body: { hp: number; maxHp: number }, hp: number): number {
  const gained = Math.min(hp, body.maxHp - body.hp);
  body.hp += gained;
  return gained;
}

export function hurt(
  round: Round,
  how: 'hit' | 'critical' | 'counter' | 'smite' | 'burn',
  seat: Seat,
  index: number,
  damage: number,
): void {
  const { battle, tell } = round;
  const foe = at(battle.foes, index);
  at(battle.heroes, seat).damageDealt += Math.min(damage, foe.hp);
  foe.hp = Math.max(0, foe.hp - damage);
  tell(how, seat, index, damage);
  if (isStanding(foe)) return;
  foe.burn = 0;
  foe.hp = foe.revived ? 0 : (monsters[foe.kind].revive?.(foe.maxHp) ?? 0);
  foe.revived ||= isStanding(foe);
  if (!isStanding(foe)) rally(battle.foes, foe, -1);
  tell(isStanding(foe) ? 'revive' : 'slay', seat, index, foe.hp);
}
