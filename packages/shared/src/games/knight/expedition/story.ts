import type { Seat } from '../../../engine/game';
import { at } from '../../../engine/lists';
import { en, t } from '../../../i18n/translate';
import { monsters, roamers } from '../monsters';
import type { Journey, QuestEvent, QuestView, Recruit } from '../schemas';
import { type Answer, encounterIds, encounters, type Gift, wares } from './encounters';
import { castleGroup, roadsOf } from './map';
import { blurbOf, glossary, type Relic, type RelicId, relicIds, relics } from './relics';
import { type TraitId, traitIds, traits } from './traits';

export const departure = en(
  'The Castle lies fifteen days away. Each elite on the road carries a key, and any that you miss will wait at the gate.',
);

export function describeGroup(group: readonly Recruit[]): string {
  return group
    .map(({ kind, traits: own }) =>
      own.reduceRight(
        (monster, id) => t('{trait} {monster}', { trait: t(traits[id].title), monster }),
        t(monsters[kind].title),
      ),
    )
    .join(', ');
}

const giftWords: Record<keyof Gift, string> = {
  gold: en('{amount} gold'),
  flasks: en('Flasks {amount}'),
  maxHp: en('{amount} max HP'),
  maxMana: en('{amount} max mana'),
  weapon: en('weapon {amount}'),
  armour: en('armour {amount}'),
  experience: en('{amount} experience'),
  keys: en('a key'),
  relics: en('a choice of relics'),
  days: en('lose a day'),
};

export function describeGift(gift: Partial<Gift>): string {
  const parts = Object.entries(gift).map(([name, amount]) =>
    t(giftWords[name as keyof Gift], { amount: amount > 0 ? `+${amount}` : `−${-amount}` }),
  );
  return parts.join(', ') || t('nothing');
}

export function describeAnswer({ gives, orElse }: Answer): string {
  return orElse
    ? t('Even odds: {one}; or {other}', { one: describeGift(gives), other: describeGift(orElse) })
    : describeGift(gives);
}

export function dayTitle({ day, map }: Journey): string {
  return day > map.length
    ? t('The Castle')
    : day === 0
      ? t('Setting out')
      : t('Day {day} of {days}', { day, days: map.length });
}

function traitNote(id: TraitId): string {
  return `${t(traits[id].title)}: ${t(traits[id].blurb)}`;
}

export function relicNote(id: RelicId): string {
  return `${t(relics[id].title)}: ${blurbOf(id)}`;
}

/** What a player needs to read to make the choice at hand. */
export function notesOf({ stage, heroes, keys }: QuestView, journey: Journey, seat: Seat): string[] {
  if (stage === 'map') {
    const roads = roadsOf(journey).map((lane) => at(at(journey.map, journey.day), lane).group);
    const ahead = roads.length > 0 ? roads.flat() : castleGroup(journey, keys);
    return [...new Set(ahead.flatMap((recruit) => recruit.traits))].map(traitNote);
  }
  const blurbs = at(heroes, seat)
    .offers.map((id) => relics[id].blurb)
    .join();
  return Object.entries(glossary).flatMap(([word, note]) => (blurbs.includes(word) ? t(note) : []));
}

const boonWords: Partial<Record<Relic['does'], string>> = {
  mana: en('+{amount} mana'),
  mend: en('+{amount} HP'),
  ward: en('+{amount} ward'),
  might: en('+{amount} might'),
  burn: en('{amount} burn'),
  burnAll: en('{amount} burn on all'),
  chill: en('{amount} chill on all'),
};

/** The lines of the log that only an Expedition has, with whose news each is. */
export function narrateJourney(
  event: QuestEvent,
  names: readonly string[],
): ['plain' | 'hero' | 'harm' | 'help' | 'prize', string] {
  const { kind, amount, detail } = event;
  const [hero, monster] = [at(names, event.hero), t(monsters[event.monster].title)];
  const relic = (): Relic => relics[at(relicIds, detail)];
  const answer = (): Answer => at(encounters[at(encounterIds, detail)].answers, amount);
  switch (kind) {
    case 'dawn':
      return ['plain', t('Day {day}.', { day: amount })];
    case 'trait':
      return ['harm', traitNote(at(traitIds, detail))];
    case 'encounter': {
      const { title, text } = encounters[at(encounterIds, detail)];
      return ['prize', `${t(title)}. ${t(text)}`];
    }
    case 'answer':
      return ['help', `${t(answer().title)}: ${describeGift(answer().gives)}.`];
    case 'mishap':
      return [
        'harm',
        t('{answer}: bad luck, {outcome}.', {
          answer: t(answer().title),
          outcome: describeGift(answer().orElse ?? {}),
        }),
      ];
    case 'gift-key':
      return ['prize', t('A key! You hold {amount} of {most}.', { amount, most: roamers.length })];
    case 'take':
      return ['prize', t('{hero} gets {relic}', { hero, relic: relicNote(at(relicIds, detail)) })];
    case 'drop':
      return ['plain', t('{hero} drops {relic}.', { hero, relic: t(relic().title) })];
    case 'buy':
      return ['help', t('{hero} buys: {ware}.', { hero, ware: t(at(wares, detail).title) })];
    case 'relic':
      return [
        'hero',
        t('{hero}’s {relic}: {effect}.', {
          hero,
          relic: t(relic().title),
          effect: t(boonWords[relic().does] ?? en('it strikes'), { amount }),
        }),
      ];
    case 'smite':
      return ['hero', t('The {monster} takes {amount}.', { monster, amount })];
    case 'burn':
      return ['hero', t('The {monster} burns for {amount}.', { monster, amount })];
    case 'prick':
      return ['harm', t('The {monster}’s spikes cost {hero} {amount} HP.', { monster, hero, amount })];
    case 'sap':
      return ['harm', t('The {monster}’s hex costs {hero} {amount} mana.', { monster, hero, amount })];
    case 'cover':
      return ['help', t('{hero} covers {companion}.', { hero, companion: at(names, amount) })];
    default:
      return ['hero', t('{hero} marks the {monster}.', { hero, monster })];
  }
}
