import type { Refusal, Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { isAimed, manaFor } from './combat';
import { isStanding } from './damage';
import { refusalOnJourney } from './expedition/refusals';
import { skillIds } from './heroes';
import { roamers } from './monsters';
import { places } from './places';
import type { Action, Intent, QuestView } from './schemas';

const stages: Record<QuestView['stage'], { actions: readonly Action[]; otherwise: string }> = {
  road: { actions: ['fight', 'move', 'castle'], otherwise: 'On the road you can fight, move or go to the Castle.' },
  gate: { actions: ['castle', 'back'], otherwise: 'At the gate you can enter or turn back.' },
  fight: { actions: [...skillIds, 'flask', 'cover', 'mark'], otherwise: 'The fight must be finished first.' },
  won: { actions: ['finish'], otherwise: 'The quest is over.' },
  map: { actions: ['move', 'castle'], otherwise: 'Choose where to go next.' },
  spoils: { actions: ['take', 'drop', 'leave'], otherwise: 'Take a relic, or leave them.' },
  shop: { actions: ['buy', 'drop', 'leave'], otherwise: 'In a shop you can buy or leave.' },
  event: { actions: ['answer'], otherwise: 'This needs an answer first.' },
  lost: { actions: ['finish'], otherwise: 'The quest is over.' },
};

/** All that a fallen hero can choose. It does nothing but start the timer, as any first choice does. */
export const passAction = 'finish';

export function hasFallen({ stage, heroes }: Pick<QuestView, 'stage' | 'heroes'>, seat: Seat): boolean {
  return stage === 'fight' && !isStanding(at(heroes, seat));
}

function refuse(code: string, message: string): Refusal {
  return { code, message };
}

/** It needs only what is public, so menus and bots get the very answer that the server would give. */
export function refusalOf(quest: Omit<QuestView, 'secondsLeft'>, seat: Seat, intent: Intent): Refusal | null {
  const { turn, action, target } = intent;
  const hero = at(quest.heroes, seat);
  if (turn !== quest.turn) return refuse('wrong-turn', `It is turn ${quest.turn}, not turn ${turn}.`);
  if (hasFallen(quest, seat))
    return action === passAction && !hero.choice ? null : refuse('fallen', 'You have fallen, until a victory.');
  if (hero.choice) return refuse('already-chosen', 'You have chosen for this turn.');
  if (!stages[quest.stage].actions.includes(action)) return refuse('not-now', stages[quest.stage].otherwise);
  if ((action === 'cover' || action === 'mark') && (!quest.journey || quest.heroes.length === 1))
    return refuse('not-now', 'Only a party on an Expedition can cover and mark.');
  if (hero.mana < manaFor(action)) return refuse('no-mana', `Needs ${manaFor(action)} mana; you have ${hero.mana}.`);
  if (isAimed(action) && target !== undefined && !quest.foes[target]?.hp)
    return refuse('no-target', `No enemy stands at index ${target}.`);
  if (action === 'flask' && hero.flasks === 0) return refuse('no-flask', 'You have no Flask left.');
  if (action === 'flask' && hero.drank) return refuse('already-drunk', 'One Flask a turn.');
  if ((action === 'flask' || action === 'heal') && hero.hp === hero.maxHp) return refuse('unhurt', 'Your HP is full.');
  if (quest.journey) return refusalOnJourney(quest, quest.journey, seat, intent);
  if (action === 'fight' && quest.foes.length === 0) return refuse('no-enemy', 'No enemy is here.');
  if (action === 'move' && !at(places, quest.place).roads.some((road) => road === target))
    return refuse('no-road', 'No road leads there from here.');
  if (action === 'castle' && quest.keys.length < roamers.length)
    return refuse('no-keys', `Needs ${roamers.length} keys; you have ${quest.keys.length}.`);
  return null;
}
