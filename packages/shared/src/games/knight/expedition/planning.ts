import type { Seat } from '../../../engine/game';
import { at } from '../../../engine/lists';
import { showMoves } from '../combat';
import { evenDice } from '../dice';
import { type MonsterKind, roamers } from '../monsters';
import { refusalOf } from '../refusals';
import type { Choice, Hero, Journey, QuestView, Recruit, Stop } from '../schemas';
import { type Gift, wares } from './encounters';
import { createFoes, isOverloaded } from './journey';
import { castleGroup, roadsOf } from './map';
import { encounterAt } from './refusals';
import type { RelicId } from './relics';
import { bestMargin } from './tactics';
import { difficultyRules } from './tuning';

/** What a bot thinks each is worth, in gold. */
const worth: Gift = {
  gold: 1,
  flasks: 22,
  maxHp: 7,
  maxMana: 5,
  weapon: 60,
  armour: 65,
  experience: 1,
  keys: 70,
  relics: 35,
  days: -75,
};
const stopWorth: Record<Stop['kind'], number> = { fight: 70, elite: 60, shop: 70, shrine: 60, event: 45 };
const missingKeyWorth = -90;
/** A fight that is won with less than this left is a risk, and each share below it costs this much. */
const risk = { fromMargin: 0.5, worth: -400 };
/** A relic is worth its price if it adds this to the mean margin. */
const leastGainToBuy = 0.04;

function marginAgainst(heroes: readonly Hero[], journey: Journey, group: readonly Recruit[]): number {
  const battle = {
    heroes: heroes.map((hero) => ({ ...hero, choice: null })),
    foes: createFoes(group, journey, heroes.length),
  };
  showMoves(battle, evenDice());
  return bestMargin(battle);
}

/** How the hero alone would fare with these relics, in two fights that lie ahead and at the Castle. */
function rateRelics(hero: Hero, journey: Journey, relics: RelicId[]): number {
  const fights = journey.map.flatMap((stops) => stops.find(({ group }) => group.length > 0) ?? []);
  const ahead = [1, 3].map((days) => at(fights, Math.min(journey.day + days, fights.length - (days === 1 ? 2 : 1))));
  const groups = [...ahead.map(({ group }) => group), castleGroup(journey, roamers)];
  return groups.reduce((sum, group) => sum + marginAgainst([{ ...hero, relics }], journey, group), 0) / groups.length;
}

function indexOfBest(values: readonly number[]): number {
  return values.indexOf(Math.max(...values));
}

/** The index of the relic that would be missed least. */
function leastMissed(hero: Hero, journey: Journey): number {
  return indexOfBest(hero.relics.map((_, index) => rateRelics(hero, journey, hero.relics.toSpliced(index, 1))));
}

/** Which offer adds the most, in a free slot or in place of the least missed, and how much. */
function bestOffer(hero: Hero, journey: Journey): { index: number; gain: number; isFull: boolean } {
  const isFull = hero.relics.length >= difficultyRules(journey).slots;
  const kept = isFull ? hero.relics.toSpliced(leastMissed(hero, journey), 1) : hero.relics;
  const ratings = hero.offers.map((id) => rateRelics(hero, journey, [...kept, id]));
  return { index: indexOfBest(ratings), gain: Math.max(...ratings) - rateRelics(hero, journey, hero.relics), isFull };
}

function worthOf(gift: Partial<Gift>): number {
  return Object.entries(gift).reduce((sum, [name, amount]) => sum + amount * worth[name as keyof Gift], 0);
}

/** The best that the days from this stop on are worth, keys included. */
function worthFrom(
  journey: Journey,
  day: number,
  lane: number,
  keys: readonly MonsterKind[],
  known: Map<string, number>,
): number {
  const stop = at(at(journey.map, day), lane);
  const key = stop.kind === 'elite' ? at(stop.group, 0).kind : null;
  const held = roamers.filter((kind) => kind === key || keys.includes(kind));
  const name = `${day} ${lane} ${held}`;
  const later =
    known.get(name) ??
    (stop.roads.length === 0
      ? missingKeyWorth * (roamers.length - held.length)
      : Math.max(...stop.roads.map((next) => worthFrom(journey, day + 1, next, held, known))));
  known.set(name, later);
  return stopWorth[stop.kind] + later;
}

function chooseRoad({ heroes, keys }: QuestView, journey: Journey): Choice {
  const roads = roadsOf(journey);
  if (roads.length === 0) return { action: 'castle', target: 0 };
  const known = new Map<string, number>();
  const worths = roads.map((lane) => {
    const { group } = at(at(journey.map, journey.day), lane);
    const margin = group.length > 0 ? marginAgainst(heroes, journey, group) : 1;
    return worthFrom(journey, journey.day, lane, keys, known) + risk.worth * Math.max(0, risk.fromMargin - margin);
  });
  return { action: 'move', target: at(roads, indexOfBest(worths)) };
}

/** A bot's choice between fights. */
export function plan(view: QuestView, journey: Journey, seat: Seat): Choice {
  const hero = at(view.heroes, seat);
  const isAllowed = (choice: Choice): boolean => refusalOf(view, seat, { turn: view.turn, ...choice }) === null;
  const leave: Choice = { action: 'leave', target: 0 };
  if (isOverloaded(view, hero)) return { action: 'drop', target: leastMissed(hero, journey) };
  switch (view.stage) {
    case 'spoils': {
      const { index, gain, isFull } = bestOffer(hero, journey);
      return gain > 0 || !isFull ? { action: 'take', target: index } : leave;
    }
    case 'shop': {
      const offer = isAllowed({ action: 'buy', target: wares.length }) && bestOffer(hero, journey);
      if (offer && offer.gain >= leastGainToBuy) return { action: 'buy', target: wares.length + offer.index };
      return [1, 2, 0].map((target): Choice => ({ action: 'buy', target })).find(isAllowed) ?? leave;
    }
    case 'event': {
      const worths = encounterAt(journey).answers.map(({ gives, orElse = gives }, target) =>
        isAllowed({ action: 'answer', target }) ? worthOf(gives) + worthOf(orElse) : -Infinity,
      );
      return { action: 'answer', target: indexOfBest(worths) };
    }
    default:
      return chooseRoad(view, journey);
  }
}
