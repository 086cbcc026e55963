import { en, t } from '../../../i18n/translate';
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
  blurb: string;
}

// biome-ignore format: a row for each relic
const table = {
  ember: { title: en('Ember'), on: 'light', does: 'burn', amount: 4, blurb: en('Light Attack sets {amount} burn.') },
  siphon: { title: en('Siphon'), on: 'light', does: 'mana', amount: 6, blurb: en('Light Attack restores {amount} mana.') },
  whetstone: { title: en('Whetstone'), on: 'light', does: 'might', amount: 4, blurb: en('Light Attack gives {amount} might.') },
  buckler: { title: en('Buckler'), on: 'light', does: 'ward', amount: 6, blurb: en('Light Attack gives {amount} ward.') },
  needle: { title: en('Needle'), on: 'light', does: 'power', amount: 6, blurb: en('Light Attack deals {amount} more.') },
  maul: { title: en('Maul'), on: 'heavy', does: 'power', amount: 25, blurb: en('Heavy Attack deals {amount} more.') },
  cleaver: { title: en('Cleaver'), on: 'heavy', does: 'smiteAll', amount: 22, blurb: en('Heavy Attack also deals {amount} to every enemy.') },
  icicle: { title: en('Icicle'), on: 'heavy', does: 'chill', amount: 25, blurb: en('Heavy Attack sets {amount} chill on every enemy.') },
  anvil: { title: en('Anvil'), on: 'heavy', does: 'might', amount: 7, blurb: en('Heavy Attack gives {amount} might.') },
  torch: { title: en('Torch'), on: 'heavy', does: 'burn', amount: 9, blurb: en('Heavy Attack sets {amount} burn.') },
  bramble: { title: en('Bramble'), on: 'defend', does: 'smite', amount: 3, blurb: en('Defend deals {amount} to your target.') },
  beads: { title: en('Prayer Beads'), on: 'defend', does: 'mana', amount: 2, blurb: en('Defend restores {amount} mana.') },
  bulwark: { title: en('Bulwark'), on: 'defend', does: 'ward', amount: 2, blurb: en('Defend gives {amount} ward.') },
  grudge: { title: en('Grudge'), on: 'defend', does: 'might', amount: 2, blurb: en('Defend gives {amount} might.') },
  brazier: { title: en('Brazier'), on: 'defend', does: 'burnAll', amount: 1, blurb: en('Defend sets {amount} burn on every enemy.') },
  sunstone: { title: en('Sunstone'), on: 'heal', does: 'smiteAll', amount: 5, blurb: en('Heal deals {amount} to every enemy.') },
  chalice: { title: en('Chalice'), on: 'heal', does: 'ward', amount: 9, blurb: en('Heal gives {amount} ward.') },
  coffee: { title: en('Strong Coffee'), on: 'heal', does: 'might', amount: 3, blurb: en('Heal gives {amount} might.') },
  spring: { title: en('Spring Water'), on: 'heal', does: 'mana', amount: 5, blurb: en('Heal restores {amount} mana.') },
  bell: { title: en('Frost Bell'), on: 'heal', does: 'chill', amount: 5, blurb: en('Heal sets {amount} chill on every enemy.') },
  prism: { title: en('Prism'), on: 'special', does: 'smiteAll', amount: 26, blurb: en('Your Special also deals {amount} to every enemy.') },
  echo: { title: en('Echo Shell'), on: 'special', does: 'mana', amount: 14, blurb: en('Your Special restores {amount} mana.') },
  comet: { title: en('Comet'), on: 'special', does: 'burnAll', amount: 10, blurb: en('Your Special sets {amount} burn on every enemy.') },
  aegis: { title: en('Aegis'), on: 'special', does: 'ward', amount: 37, blurb: en('Your Special gives {amount} ward.') },
  crown: { title: en('Crown'), on: 'special', does: 'might', amount: 8, blurb: en('Your Special gives {amount} might.') },
  coin: { title: en('Lucky Coin'), on: 'blow', does: 'luck', amount: 40, blurb: en('Blows are critical {amount}% more often.') },
  fang: { title: en('Fang'), on: 'blow', does: 'mend', amount: 5, blurb: en('Each blow restores {amount} HP.') },
  bellows: { title: en('Bellows'), on: 'blow', does: 'stoke', amount: 4, blurb: en('Blows deal {amount} more, and half of the enemy’s burn on top.') },
  ram: { title: en('Battering Ram'), on: 'blow', does: 'ram', amount: 4, blurb: en('Blows deal {amount} more, and a third of your ward on top.') },
  scythe: { title: en('Scythe'), on: 'blow', does: 'finish', amount: 12, blurb: en('Blows deal {amount} more to an enemy at half its HP or less.') },
} satisfies Record<string, Relic>;

export type RelicId = keyof typeof table;
export const relics: Record<RelicId, Relic> = table;
/** Events name a relic by its index, so new ones go at the end. */
export const relicIds = Object.keys(relics) as RelicId[];

export function blurbOf(id: RelicId): string {
  return t(relics[id].blurb, { amount: relics[id].amount });
}

/** What the relics' words mean. */
export const glossary = {
  burn: en('Burn hurts before the enemies act, and then falls by a quarter.'),
  chill: en('Chill is taken off the enemy’s next attack.'),
  ward: en('Ward takes hits before your HP does, but not fire.'),
  might: en('Might adds to your blows until the fight ends.'),
};
