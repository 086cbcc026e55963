import { en } from '../../../i18n/translate';

/** What an answer gives each hero, or takes if it is negative. Whatever it leaves out is 0. */
export interface Gift {
  gold: number;
  flasks: number;
  maxHp: number;
  maxMana: number;
  weapon: number;
  armour: number;
  experience: number;
  /** A key that the party lacks. */
  keys: number;
  /** A choice of relics. */
  relics: number;
  /** Lost on the road, with whatever lay there. */
  days: number;
}

export interface Answer {
  title: string;
  gives: Partial<Gift>;
  /** At even odds, it gives this instead. */
  orElse?: Partial<Gift>;
}

export interface Encounter {
  title: string;
  text: string;
  /** The last must always be possible. */
  answers: readonly Answer[];
}

const walkOn: Answer = { title: en('Walk on'), gives: {} };

const table = {
  shrine: {
    title: en('A shrine'),
    text: en('A lamp still burns here, and there is oil for one prayer.'),
    answers: [
      { title: en('Pray for strength'), gives: { weapon: 1 } },
      { title: en('Pray for spirit'), gives: { maxMana: 10 } },
      { title: en('Pray for health'), gives: { maxHp: 8 } },
    ],
  },
  smith: {
    title: en('The last smith'),
    text: en('Her arms have turned green, but she still knows her trade.'),
    answers: [
      { title: en('Pay for her best work'), gives: { gold: -40, weapon: 1, armour: 1 } },
      { title: en('Work the forge yourself'), gives: { days: 1, weapon: 2 } },
      walkOn,
    ],
  },
  well: {
    title: en('The deep well'),
    text: en('Something glints far down, and the rope looks old.'),
    answers: [
      { title: en('Climb down'), gives: { relics: 1, gold: 30 }, orElse: { maxHp: -5 } },
      { title: en('Just draw water'), gives: { flasks: 1 } },
    ],
  },
  pedlar: {
    title: en('The pedlar'),
    text: en('He opens his coat. Between the spoons hangs a key that you know.'),
    answers: [
      { title: en('Buy the key'), gives: { gold: -60, keys: 1 } },
      { title: en('Sell him a Flask'), gives: { flasks: -1, gold: 40 } },
      walkOn,
    ],
  },
  library: {
    title: en('The flooded library'),
    text: en('The top shelves are dry. You could read for an hour, or for a night.'),
    answers: [
      { title: en('Read all night'), gives: { days: 1, experience: 70, maxMana: 10 } },
      { title: en('Skim a page'), gives: { experience: 30 } },
    ],
  },
  coffin: {
    title: en('The polite coffin'),
    text: en('A voice inside offers a gift, for just a sip.'),
    answers: [{ title: en('Offer your wrist'), gives: { maxHp: -5, relics: 1, weapon: 1 } }, walkOn],
  },
  dice: {
    title: en('Goblins at dice'),
    text: en('They are too busy cheating each other to attack you.'),
    answers: [
      { title: en('Join the game'), gives: { gold: 60 }, orElse: { gold: -20 } },
      { title: en('Watch and learn'), gives: { experience: 20 } },
    ],
  },
  roastery: {
    title: en('The cold roastery'),
    text: en('One sack of beans has escaped the curse.'),
    answers: [
      { title: en('Brew it now'), gives: { maxMana: 8 } },
      { title: en('Fill your Flasks'), gives: { flasks: 2 } },
      { title: en('Sell it on the road'), gives: { gold: 35 } },
    ],
  },
  child: {
    title: en('A small skeleton'),
    text: en('It remembers being a miller’s child, and asks the way home.'),
    answers: [
      { title: en('Take it home'), gives: { days: 1, keys: 1 } },
      { title: en('Point the way'), gives: { maxHp: 4 } },
    ],
  },
  armour: {
    title: en('The empty armour'),
    text: en('It stands guard over nothing, and would rather be worn.'),
    answers: [
      { title: en('Put it on'), gives: { armour: 1, maxMana: -6 } },
      { title: en('Take its purse'), gives: { gold: 25 } },
    ],
  },
  scale: {
    title: en('A shed scale'),
    text: en('It is as large as a door, and still hot.'),
    answers: [
      { title: en('Grind an edge from it'), gives: { weapon: 2 }, orElse: { weapon: 1, maxHp: -6 } },
      { title: en('Sleep in its warmth'), gives: { maxHp: 5 } },
    ],
  },
} satisfies Record<string, Encounter>;

export type EncounterId = keyof typeof table;
export const encounters: Record<EncounterId, Encounter> = table;
export const encounterIds = Object.keys(encounters) as EncounterId[];

/** In the order of the shop's menu, before its relics. */
export const wares: readonly Answer[] = [
  { title: en('A Flask'), gives: { gold: -20, flasks: 1 } },
  { title: en('A keener weapon'), gives: { gold: -55, weapon: 1 } },
  { title: en('Thicker armour'), gives: { gold: -70, armour: 1 } },
];
