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

const walkOn: Answer = { title: 'Walk on', gives: {} };

const table = {
  shrine: {
    title: 'A shrine',
    text: 'A lamp still burns here, and there is oil for one prayer.',
    answers: [
      { title: 'Pray for strength', gives: { weapon: 1 } },
      { title: 'Pray for spirit', gives: { maxMana: 10 } },
      { title: 'Pray for health', gives: { maxHp: 8 } },
    ],
  },
  smith: {
    title: 'The last smith',
    text: 'Her arms have turned green, but she still knows her trade.',
    answers: [
      { title: 'Pay for her best work', gives: { gold: -40, weapon: 1, armour: 1 } },
      { title: 'Work the forge yourself', gives: { days: 1, weapon: 2 } },
      walkOn,
    ],
  },
  well: {
    title: 'The deep well',
    text: 'Something glints far down, and the rope looks old.',
    answers: [
      { title: 'Climb down', gives: { relics: 1, gold: 30 }, orElse: { maxHp: -5 } },
      { title: 'Just draw water', gives: { flasks: 1 } },
    ],
  },
  pedlar: {
    title: 'The pedlar',
    text: 'He opens his coat. Between the spoons hangs a key that you know.',
    answers: [
      { title: 'Buy the key', gives: { gold: -60, keys: 1 } },
      { title: 'Sell him a Flask', gives: { flasks: -1, gold: 40 } },
      walkOn,
    ],
  },
  library: {
    title: 'The flooded library',
    text: 'The top shelves are dry. You could read for an hour, or for a night.',
    answers: [
      { title: 'Read all night', gives: { days: 1, experience: 70, maxMana: 10 } },
      { title: 'Skim a page', gives: { experience: 30 } },
    ],
  },
  coffin: {
    title: 'The polite coffin',
    text: 'A voice inside offers a gift, for just a sip.',
    answers: [{ title: 'Offer your wrist', gives: { maxHp: -5, relics: 1, weapon: 1 } }, walkOn],
  },
  dice: {
    title: 'Goblins at dice',
    text: 'They are too busy cheating each other to attack you.',
    answers: [
      { title: 'Join the game', gives: { gold: 60 }, orElse: { gold: -20 } },
      { title: 'Watch and learn', gives: { experience: 20 } },
    ],
  },
  roastery: {
    title: 'The cold roastery',
    text: 'One sack of beans has escaped the curse.',
    answers: [
      { title: 'Brew it now', gives: { maxMana: 8 } },
      { title: 'Fill your Flasks', gives: { flasks: 2 } },
      { title: 'Sell it on the road', gives: { gold: 35 } },
    ],
  },
  child: {
    title: 'A small skeleton',
    text: 'It remembers being a miller’s child, and asks the way home.',
    answers: [
      { title: 'Take it home', gives: { days: 1, keys: 1 } },
      { title: 'Point the way', gives: { maxHp: 4 } },
    ],
  },
  armour: {
    title: 'The empty armour',
    text: 'It stands guard over nothing, and would rather be worn.',
    answers: [
      { title: 'Put it on', gives: { armour: 1, maxMana: -6 } },
      { title: 'Take its purse', gives: { gold: 25 } },
    ],
  },
  scale: {
    title: 'A shed scale',
    text: 'It is as large as a door, and still hot.',
    answers: [
      { title: 'Grind an edge from it', gives: { weapon: 2 }, orElse: { weapon: 1, maxHp: -6 } },
      { title: 'Sleep in its warmth', gives: { maxHp: 5 } },
    ],
  },
} satisfies Record<string, Encounter>;

export type EncounterId = keyof typeof table;
export const encounters: Record<EncounterId, Encounter> = table;
export const encounterIds = Object.keys(encounters) as EncounterId[];

/** In the order of the shop's menu, before its relics. */
export const wares: readonly Answer[] = [
  { title: 'A Flask', gives: { gold: -20, flasks: 1 } },
  { title: 'A keener weapon', gives: { gold: -55, weapon: 1 } },
  { title: 'Thicker armour', gives: { gold: -70, armour: 1 } },
];
