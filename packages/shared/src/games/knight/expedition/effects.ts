import type { Seat } from '../../../engine/game';
import { at } from '../../../engine/lists';
import { isStanding } from '../damage';
import { hurt, type Round, restore } from '../round';
import { type Hook, isBoon, type RelicId, relicIds, relics } from './relics';
import { traitSum } from './traits';
import { journeyTuning } from './tuning';

/** The relics that hang on this hook do their work, at the enemy that was aimed at or else at one that stands. */
export function useRelics(round: Round, seat: Seat, hook: Hook, aim: number): void {
  const { foes, heroes } = round.battle;
  const hero = at(heroes, seat);
  for (const id of hero.relics) {
    const { on, does, amount } = relics[id];
    if (on !== hook || !isBoon(does)) continue;
    const target = isStanding(at(foes, aim)) ? aim : foes.findIndex(isStanding);
    if (target < 0) return;
    if (does === 'mana') hero.mana = Math.min(hero.maxMana, hero.mana + amount);
    else if (does === 'mend') restore(hero, amount);
    else if (does === 'ward') hero.ward += amount;
    else if (does === 'might') hero.might += amount;
    round.tell('relic', seat, target, amount, relicIds.indexOf(id));
    for (let index = 0; index < foes.length; index++) {
      const foe = at(foes, index);
      if (!isStanding(foe)) continue;
      const isTarget = index === target;
      if (does === 'burnAll' || (does === 'burn' && isTarget)) foe.burn += amount;
      else if (does === 'chill') foe.chill += amount;
      else if (does === 'smiteAll' || (does === 'smite' && isTarget)) hurt(round, 'smite', seat, index, amount);
    }
  }
}

/** Spikes never take the last HP. */
export function hinder({ battle, tell }: Round, seat: Seat, index: number, figure: 'spikes' | 'sap'): void {
  const hero = at(battle.heroes, seat);
  const amount = Math.min(traitSum(at(battle.foes, index), figure), figure === 'sap' ? hero.mana : hero.hp - 1);
  if (amount <= 0) return;
  if (figure === 'sap') hero.mana -= amount;
  else hero.hp -= amount;
  tell(figure === 'sap' ? 'sap' : 'prick', seat, index, amount);
}

/** Between the heroes' actions and the enemies'. The heroes whose relics set burn take turns to be credited with it. */
export function burnFoes(round: Round): void {
  const setsBurn = (id: RelicId): boolean => relics[id].does === 'burn' || relics[id].does === 'burnAll';
  const owners = (): Seat[] => round.battle.heroes.flatMap((hero, seat) => (hero.relics.some(setsBurn) ? seat : []));
  round.battle.foes.forEach((foe, index) => {
    const { burn } = foe;
    if (burn === 0 || !isStanding(foe)) return;
    foe.burn = Math.floor((3 * burn) / 4);
    const seats = owners();
    hurt(round, 'burn', seats[(foe.turns ?? 0) % seats.length] ?? 0, index, burn);
  });
}

export function endFoesTurn({ battle: { foes } }: Round): void {
  let mending = 0;
  for (const foe of foes) if (isStanding(foe)) mending += traitSum(foe, 'mending');
  for (const foe of foes) {
    if (!isStanding(foe) || foe.turns === null) continue;
    restore(foe, mending);
    foe.turns++;
    foe.bonus += traitSum(foe, 'fury') + (foe.turns >= journeyTuning.furyFromTurn ? 1 : 0);
    foe.chill = 0;
    foe.marked = Math.max(0, foe.marked - 1);
  }
}
