import type { Seat } from '../../../engine/game';
import { at } from '../../../engine/lists';
import { flask } from '../items';
import { monsters, roamers } from '../monsters';
import type { Journey, QuestEvent, QuestView, Recruit } from '../schemas';
import { type Answer, encounterIds, encounters, type Gift, wares } from './encounters';
import { castleGroup, roadsOf } from './map';
import { blurbOf, glossary, type Relic, type RelicId, relicIds, relics } from './relics';
import { type TraitId, traitIds, traits } from './traits';

export const departure =
  'The Castle lies fifteen days away. Each elite on the road carries a key, and any that you miss will wait at the gate.';

export function describeGroup(group: readonly Recruit[]): string {
  return group
    .map(({ kind, traits: own }) => [...own.map((id) => traits[id].title), monsters[kind].title].join(' '))
    .join(', ');
}

const giftWords: Record<keyof Gift, (amount: string) => string> = {
  gold: (amount) => `${amount} gold`,
  flasks: (amount) => `${amount} ${flask.title}`,
  maxHp: (amount) => `${amount} max HP`,
  maxMana: (amount) => `${amount} max mana`,
  weapon: (amount) => `weapon ${amount}`,
  armour: (amount) => `armour ${amount}`,
  experience: (amount) => `${amount} experience`,
  keys: () => 'a key',
  relics: () => 'a choice of relics',
  days: () => 'lose a day',
};

export function describeGift(gift: Partial<Gift>): string {
  const parts = Object.entries(gift).map(([name, amount]) =>
    giftWords[name as keyof Gift](amount > 0 ? `+${amount}` : `−${-amount}`),
  );
  return parts.join(', ') || 'nothing';
}

export function describeAnswer({ gives, orElse }: Answer): string {
  return orElse ? `Even odds: ${describeGift(gives)}; or ${describeGift(orElse)}` : describeGift(gives);
}

export function dayTitle({ day, map }: Journey): string {
  return day > map.length ? 'The Castle' : day === 0 ? 'Setting out' : `Day ${day} of ${map.length}`;
}

function traitNote(id: TraitId): string {
  return `${traits[id].title}: ${traits[id].blurb}`;
}

export function relicNote(id: RelicId): string {
  return `${relics[id].title}: ${blurbOf(id)}`;
}

/** What a player needs to read to make the choice at hand. */
export function notesOf({ stage, heroes, keys }: QuestView, journey: Journey, seat: Seat): string[] {
  if (stage === 'map') {
    const roads = roadsOf(journey).map((lane) => at(at(journey.map, journey.day), lane).group);
    const ahead = roads.length > 0 ? roads.flat() : castleGroup(journey, keys);
    return [...new Set(ahead.flatMap((recruit) => recruit.traits))].map(traitNote);
  }
  const blurbs = at(heroes, seat).offers.map(blurbOf).join();
  return Object.entries(glossary).flatMap(([word, note]) => (blurbs.includes(word) ? note : []));
}

const boonWords: Partial<Record<Relic['does'], (amount: number) => string>> = {
  mana: (amount) => `+${amount} mana`,
  mend: (amount) => `+${amount} HP`,
  ward: (amount) => `+${amount} ward`,
  might: (amount) => `+${amount} might`,
  burn: (amount) => `${amount} burn`,
  burnAll: (amount) => `${amount} burn on all`,
  chill: (amount) => `${amount} chill on all`,
};

/** The lines of the log that only an Expedition has, with whose news each is. */
export function narrateJourney(
  event: QuestEvent,
  names: readonly string[],
): ['plain' | 'hero' | 'harm' | 'help' | 'prize', string] {
  const { kind, amount, detail } = event;
  const [hero, foe] = [names[event.hero], monsters[event.monster].title];
  const relic = (): Relic => relics[at(relicIds, detail)];
  const answer = (): Answer => at(encounters[at(encounterIds, detail)].answers, amount);
  switch (kind) {
    case 'dawn':
      return ['plain', `Day ${amount}.`];
    case 'trait':
      return ['harm', traitNote(at(traitIds, detail))];
    case 'encounter': {
      const { title, text } = encounters[at(encounterIds, detail)];
      return ['prize', `${title}. ${text}`];
    }
    case 'answer':
      return ['help', `${answer().title}: ${describeGift(answer().gives)}.`];
    case 'mishap':
      return ['harm', `${answer().title}: bad luck, ${describeGift(answer().orElse ?? {})}.`];
    case 'gift-key':
      return ['prize', `A key! You hold ${amount} of ${roamers.length}.`];
    case 'take':
      return ['prize', `${hero} gets ${relicNote(at(relicIds, detail))}`];
    case 'drop':
      return ['plain', `${hero} drops ${relic().title}.`];
    case 'buy':
      return ['help', `${hero} buys: ${at(wares, detail).title}.`];
    case 'relic':
      return ['hero', `${hero}’s ${relic().title}: ${boonWords[relic().does]?.(amount) ?? 'it strikes'}.`];
    case 'smite':
      return ['hero', `The ${foe} takes ${amount}.`];
    case 'burn':
      return ['hero', `The ${foe} burns for ${amount}.`];
    case 'prick':
      return ['harm', `The ${foe}’s spikes cost ${hero} ${amount} HP.`];
    case 'sap':
      return ['harm', `The ${foe}’s hex costs ${hero} ${amount} mana.`];
    case 'cover':
      return ['help', `${hero} covers ${names[amount]}.`];
    default:
      return ['hero', `${hero} marks the ${foe}.`];
  }
}
