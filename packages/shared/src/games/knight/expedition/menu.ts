import { at } from '../../../engine/lists';
import { en, t } from '../../../i18n/translate';
import type { Action, Hero, Journey, QuestView } from '../schemas';
import { wares } from './encounters';
import { isOverloaded, stockFor } from './journey';
import { castleGroup, roadsOf } from './map';
import { encounterAt } from './refusals';
import { blurbOf, relics } from './relics';
import { describeAnswer, describeGift, describeGroup } from './story';
import { difficultyRules, type StopKind } from './tuning';

export interface Offer {
  title: string;
  effect: string;
  action: Action;
  target: number;
}

const stopWords: Record<StopKind, [title: string, effect?: string]> = {
  fight: [en('A fight')],
  elite: [en('An elite')],
  shop: [en('A shop'), en('Relics, Flasks and a better outfit')],
  shrine: [en('A shrine'), en('One blessing, for good')],
  event: [en('Something odd'), en('No fight, but a choice')],
};

/** What a hero can choose between fights, in the order of the number keys. */
export function offersOf(view: QuestView, journey: Journey, hero: Hero): Offer[] {
  if (isOverloaded(view, hero))
    return hero.relics.map((id, target) => ({
      title: t('Drop {relic}', { relic: t(relics[id].title) }),
      effect: blurbOf(id),
      action: 'drop',
      target,
    }));
  const leave = (title: string, effect: string): Offer => ({ title, effect, action: 'leave', target: 0 });
  switch (view.stage) {
    case 'spoils': {
      if (hero.offers.length === 0) return [leave(t('Go on'), t('You have your relic'))];
      const isFull = hero.relics.length === difficultyRules(journey).slots;
      return [
        ...hero.offers.map(
          (id, target): Offer => ({ title: t(relics[id].title), effect: blurbOf(id), action: 'take', target }),
        ),
        leave(
          t('Take none'),
          isFull ? t('Your slots are full: to take one, you drop one') : t('Leave them all behind'),
        ),
      ];
    }
    case 'shop': {
      const stock = stockFor(hero, journey).map(({ title, gives }, target): Offer => {
        const id = hero.offers[target - wares.length];
        const effect = id ? `${describeGift(gives)}. ${blurbOf(id)}` : describeGift(gives);
        return { title: t(id ? relics[id].title : title), effect, action: 'buy', target };
      });
      return [...stock, leave(t('Leave the shop'), t('You have {gold} gold', { gold: hero.gold }))];
    }
    case 'event':
      return encounterAt(journey).answers.map((answer, target) => ({
        title: t(answer.title),
        effect: describeAnswer(answer),
        action: 'answer',
        target,
      }));
    default: {
      const roads = roadsOf(journey).map((target): Offer => {
        const { kind, group } = at(at(journey.map, journey.day), target);
        const [title, effect] = stopWords[kind];
        return { title: t(title), effect: effect ? t(effect) : describeGroup(group), action: 'move', target };
      });
      const effect = describeGroup(castleGroup(journey, view.keys));
      return roads.length > 0 ? roads : [{ title: t('To the Castle'), effect, action: 'castle', target: 0 }];
    }
  }
}
