import type { Refusal, Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { en, phrase } from '../../i18n/translate';
import { problemOf } from '../../protocol/errors';
import { isAimed, manaFor } from './combat';
import { isStanding } from './damage';
import { refusalOnJourney } from './expedition/refusals';
import { skillIds } from './heroes';
import { roamers } from './monsters';
import { places } from './places';
import type { Action, Intent, QuestView } from './schemas';

const stages: Record<QuestView['stage'], { actions: readonly Action[]; otherwise: string }> = {
  road: { actions: ['fight', 'move', 'castle'], otherwise: en('On the road you can fight, move or go to the Castle.') },
  gate: { actions: ['castle', 'back'], otherwise: en('At the gate you can enter or turn back.') },
  fight: { actions: [...skillIds, 'flask', 'cover', 'mark'], otherwise: en('The fight must be finished first.') },
  won: { actions: ['finish'], otherwise: en('The quest is over.') },
  map: { actions: ['move', 'castle'], otherwise: en('Choose where to go next.') },
  spoils: { actions: ['take', 'drop', 'leave'], otherwise: en('Take a relic, or leave them.') },
  shop: { actions: ['buy', 'drop', 'leave'], otherwise: en('In a shop you can buy or leave.') },
  event: { actions: ['answer'], otherwise: en('This needs an answer first.') },
  lost: { actions: ['finish'], otherwise: en('The quest is over.') },
};

/** All that a fallen hero can choose. It does nothing but start the timer, as any first choice does. */
export const passAction = 'finish';

export function hasFallen({ stage, heroes }: Pick<QuestView, 'stage' | 'heroes'>, seat: Seat): boolean {
  return stage === 'fight' && !isStanding(at(heroes, seat));
}

/** It needs only what is public, so menus and bots get the very answer that the server would give. */
export function refusalOf(quest: Omit<QuestView, 'secondsLeft'>, seat: Seat, intent: Intent): Refusal | null {
  const { turn, action, target } = intent;
  const hero = at(quest.heroes, seat);
  if (turn !== quest.turn)
    return problemOf('wrong-turn', phrase('It is turn {now}, not turn {turn}.', { now: quest.turn, turn }));
  if (hasFallen(quest, seat))
    return action === passAction && !hero.choice ? null : problemOf('fallen', en('You have fallen, until a victory.'));
  if (hero.choice) return problemOf('already-chosen', en('You have chosen for this turn.'));
  if (!stages[quest.stage].actions.includes(action)) return problemOf('not-now', stages[quest.stage].otherwise);
  if ((action === 'cover' || action === 'mark') && (!quest.journey || quest.heroes.length === 1))
    return problemOf('not-now', en('Only a party on an Expedition can cover and mark.'));
  if (hero.mana < manaFor(action))
    return problemOf(
      'no-mana',
      phrase('Needs {cost} mana; you have {mana}.', { cost: manaFor(action), mana: hero.mana }),
    );
  if (isAimed(action) && target !== undefined && !quest.foes[target]?.hp)
    return problemOf('no-target', `No enemy stands at index ${target}.`);
  if (action === 'flask' && hero.flasks === 0) return problemOf('no-flask', en('You have no Flask left.'));
  if (action === 'flask' && hero.drank) return problemOf('already-drunk', en('One Flask a turn.'));
  if ((action === 'flask' || action === 'heal') && hero.hp === hero.maxHp)
    return problemOf('unhurt', en('Your HP is full.'));
  if (quest.journey) return refusalOnJourney(quest, quest.journey, seat, intent);
  if (action === 'fight' && quest.foes.length === 0) return problemOf('no-enemy', en('No enemy is here.'));
  if (action === 'move' && !at(places, quest.place).roads.some((road) => road === target))
    return problemOf('no-road', en('No road leads there from here.'));
  if (action === 'castle' && quest.keys.length < roamers.length)
    return problemOf(
      'no-keys',
      phrase('Needs {most} keys; you have {keys}.', { most: roamers.length, keys: quest.keys.length }),
    );
  return null;
}
