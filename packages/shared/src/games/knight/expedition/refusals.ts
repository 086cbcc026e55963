import type { Refusal, Seat } from '../../../engine/game';
import { at } from '../../../engine/lists';
import { en, phrase } from '../../../i18n/translate';
import { problemOf } from '../../../protocol/errors';
import { roamers } from '../monsters';
import type { Hero, Intent, Journey, QuestView } from '../schemas';
import { type Encounter, encounters, type Gift } from './encounters';
import { isOverloaded, stockFor } from './journey';
import { roadsOf } from './map';

type Seen = Omit<QuestView, 'secondsLeft'>;

export function encounterAt({ met }: Journey): Encounter {
  return encounters[met.at(-1) ?? 'shrine'];
}

function refusalToPay(heroes: readonly Hero[], { gold = 0, flasks = 0 }: Partial<Gift>): Refusal | null {
  const least = Math.min(...heroes.map((hero) => hero.gold));
  if (least < -gold)
    return problemOf('no-gold', phrase('Needs {cost} gold; you have {gold}.', { cost: -gold, gold: least }));
  return heroes.some((hero) => hero.flasks < -flasks)
    ? { code: 'no-flask', message: en('You have no Flask left.') }
    : null;
}

/** For an intent whose action suits the stage. */
export function refusalOnJourney(quest: Seen, journey: Journey, seat: Seat, intent: Intent): Refusal | null {
  const { action, target = 0 } = intent;
  const hero = at(quest.heroes, seat);
  const missing = { code: 'no-target', message: `Nothing is on offer at index ${target}.` };
  if (isOverloaded(quest, hero) && action !== 'drop')
    return { code: 'no-slot', message: en('You carry a relic too many. Drop one.') };
  switch (action) {
    case 'move':
      return roadsOf(journey).includes(target)
        ? null
        : { code: 'no-road', message: en('No road leads there from here.') };
    case 'castle':
      return roadsOf(journey).length === 0 ? null : { code: 'no-road', message: en('The Castle is still days away.') };
    case 'cover':
      return target !== seat && quest.heroes[target]?.hp
        ? null
        : { code: 'no-target', message: `No companion stands in seat ${target}.` };
    case 'take':
      return hero.offers[target] ? null : missing;
    case 'drop':
      if (!isOverloaded(quest, hero)) return { code: 'not-now', message: en('You have room for all your relics.') };
      return hero.relics[target] ? null : missing;
    case 'buy': {
      const ware = stockFor(hero, journey)[target];
      return ware ? refusalToPay([hero], ware.gives) : missing;
    }
    case 'answer': {
      const gives = encounterAt(journey).answers[target]?.gives;
      if (!gives) return missing;
      if (gives.days && roadsOf(journey).length === 0) return { code: 'no-time', message: en('There is no day left.') };
      if (gives.keys && quest.keys.length === roamers.length)
        return { code: 'not-now', message: en('You have every key.') };
      return refusalToPay(quest.heroes, gives);
    }
    default:
      return null;
  }
}
