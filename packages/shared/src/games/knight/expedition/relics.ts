import type { SkillId } from '../heroes';

/** When a relic works: with one of the five actions, or with any blow. */
export type Hook = SkillId | 'blow';

/** These change a blow as it is struck. */
export type Edge = 'power' | 'luck' | 'stoke' | 'ram' | 'finish';
/** These follow the action. */
export type Boon = 'mana' | 'mend' | 'ward' | 'might' | 'chill' | `${'burn' | 'smite'}${'' | 'All'}`;
const edges: readonly string[] = ['power', 'luck', 'stoke', 'ram', 'finish'] satisfies Edge[];

export function isBoon(does: Edge | Boon): does is Boon {
  return !edges.includes(does);
}

export interface Relic {
  title: string;
  on: Hook;
  does: Edge | Boon;
  amount: number;
  /** `#` stands for the amount. */
  blurb: string;
}

// biome-ignore format: a row for each relic
const table = {
  ember: { title: 'Ember', on: 'light', does: 'burn', amount: 4, blurb: 'Light Attack sets # burn.' },
  siphon: { title: 'Siphon', on: 'light', does: 'mana', amount: 6, blurb: 'Light Attack restores # mana.' },
  whetstone: { title: 'Whetstone', on: 'light', does: 'might', amount: 4, blurb: 'Light Attack gives # might.' },
  buckler: { title: 'Buckler', on: 'light', does: 'ward', amount: 6, blurb: 'Light Attack gives # ward.' },
  needle: { title: 'Needle', on: 'light', does: 'power', amount: 6, blurb: 'Light Attack deals # more.' },
  maul: { title: 'Maul', on: 'heavy', does: 'power', amount: 25, blurb: 'Heavy Attack deals # more.' },
  cleaver: { title: 'Cleaver', on: 'heavy', does: 'smiteAll', amount: 22, blurb: 'Heavy Attack also deals # to every enemy.' },
  icicle: { title: 'Icicle', on: 'heavy', does: 'chill', amount: 25, blurb: 'Heavy Attack sets # chill on every enemy.' },
  anvil: { title: 'Anvil', on: 'heavy', does: 'might', amount: 7, blurb: 'Heavy Attack gives # might.' },
  torch: { title: 'Torch', on: 'heavy', does: 'burn', amount: 9, blurb: 'Heavy Attack sets # burn.' },
  bramble: { title: 'Bramble', on: 'defend', does: 'smite', amount: 3, blurb: 'Defend deals # to your target.' },
  beads: { title: 'Prayer Beads', on: 'defend', does: 'mana', amount: 2, blurb: 'Defend restores # mana.' },
  bulwark: { title: 'Bulwark', on: 'defend', does: 'ward', amount: 2, blurb: 'Defend gives # ward.' },
  grudge: { title: 'Grudge', on: 'defend', does: 'might', amount: 2, blurb: 'Defend gives # might.' },
  brazier: { title: 'Brazier', on: 'defend', does: 'burnAll', amount: 1, blurb: 'Defend sets # burn on every enemy.' },
  sunstone: { title: 'Sunstone', on: 'heal', does: 'smiteAll', amount: 5, blurb: 'Heal deals # to every enemy.' },
  chalice: { title: 'Chalice', on: 'heal', does: 'ward', amount: 9, blurb: 'Heal gives # ward.' },
  coffee: { title: 'Strong Coffee', on: 'heal', does: 'might', amount: 3, blurb: 'Heal gives # might.' },
  spring: { title: 'Spring Water', on: 'heal', does: 'mana', amount: 5, blurb: 'Heal restores # mana.' },
  bell: { title: 'Frost Bell', on: 'heal', does: 'chill', amount: 5, blurb: 'Heal sets # chill on every enemy.' },
  prism: { title: 'Prism', on: 'special', does: 'smiteAll', amount: 26, blurb: 'Your Special also deals # to every enemy.' },
  echo: { title: 'Echo Shell', on: 'special', does: 'mana', amount: 14, blurb: 'Your Special restores # mana.' },
  comet: { title: 'Comet', on: 'special', does: 'burnAll', amount: 10, blurb: 'Your Special sets # burn on every enemy.' },
  aegis: { title: 'Aegis', on: 'special', does: 'ward', amount: 37, blurb: 'Your Special gives # ward.' },
  crown: { title: 'Crown', on: 'special', does: 'might', amount: 8, blurb: 'Your Special gives # might.' },
  coin: { title: 'Lucky Coin', on: 'blow', does: 'luck', amount: 40, blurb: 'Blows are critical #% more often.' },
  fang: { title: 'Fang', on: 'blow', does: 'mend', amount: 5, blurb: 'Each blow restores # HP.' },
  bellows: { title: 'Bellows', on: 'blow', does: 'stoke', amount: 4, blurb: 'Blows deal # more, and half of the enemy’s burn on top.' },
  ram: { title: 'Battering Ram', on: 'blow', does: 'ram', amount: 4, blurb: 'Blows deal # more, and a third of your ward on top.' },
  scythe: { title: 'Scythe', on: 'blow', does: 'finish', amount: 12, blurb: 'Blows deal # more to an enemy at half its HP or less.' },
} satisfies Record<string, Relic>;

export type RelicId = keyof typeof table;
export const relics: Record<RelicId, Relic> = table;
/** Events name a relic by its index, so new ones go at the end. */
export const relicIds = Object.keys(relics) as RelicId[];

export function blurbOf(id: RelicId): string {
  return relics[id].blurb.replace('#', String(relics[id].amount));
}

/** What the relics' words mean. */
export const glossary = {
  burn: 'Burn hurts before the enemies act, and then falls by a quarter.',
  chill: 'Chill is taken off the enemy’s next attack.',
  ward: 'Ward takes hits before your HP does, but not fire.',
  might: 'Might adds to your blows until the fight ends.',
};
