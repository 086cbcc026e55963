import { en } from '../../i18n/translate';
import type { Dice } from './dice';
import { type Weapon, weapons } from './items';
import { percentOf } from './tuning';

export const moves = {
  strike: { title: en('Strike'), times: 1, piercesArmour: false },
  critical: { title: en('Critical'), times: 2, piercesArmour: false },
  bite: { title: en('Drain'), times: 1, piercesArmour: false },
  claw: { title: en('Claw'), times: 1, piercesArmour: false },
  breath: { title: en('Fire'), times: 1, piercesArmour: true },
  crush: { title: en('Crush'), times: 3, piercesArmour: false },
};
export type MoveId = keyof typeof moves;
export const moveIds = Object.keys(moves) as MoveId[];

export interface Monster {
  title: string;
  blurb: string;
  hp: number;
  /** Added to the weapon's damage. */
  power: number;
  weapon: Weapon;
  experience: number;
  /** Waits in the Castle, strikes every hero at once, and ignores Defend. Any other roams, and may hold a key. */
  isBoss?: boolean;
  nextMove(dice: Dice): MoveId;
  /** The HP that it gains from a hit. */
  drain?(dealt: number): number;
  /** The HP that it comes back with, once. */
  revive?(maxHp: number): number;
}

const bestiary = {
  goblin: {
    title: en('Goblin'),
    blurb: en('40% of its hits are critical.'),
    hp: 30,
    power: 5,
    weapon: weapons.dagger,
    experience: 20,
    nextMove: (dice) => (dice.chance(40) ? 'critical' : 'strike'),
  },
  skeleton: {
    title: en('Skeleton'),
    blurb: en('Comes back once, with half its HP.'),
    hp: 45,
    power: 6,
    weapon: weapons.boneDagger,
    experience: 30,
    nextMove: () => 'strike',
    revive: (maxHp) => percentOf(maxHp, 50),
  },
  vampire: {
    title: en('Vampire'),
    blurb: en('Heals by 40% of the damage it deals.'),
    hp: 55,
    power: 6,
    weapon: weapons.claw,
    experience: 40,
    nextMove: () => 'bite',
    drain: (dealt) => percentOf(dealt, 40),
  },
  dragon: {
    title: en('Dragon'),
    blurb: en('Ignores Defend, and its fire ignores armour.'),
    hp: 150,
    power: 13,
    weapon: weapons.dragonClaw,
    experience: 100,
    isBoss: true,
    nextMove: (dice) => (dice.chance(50) ? 'breath' : 'claw'),
  },
} satisfies Record<string, Monster>;

export type MonsterKind = keyof typeof bestiary;
export const monsters: Record<MonsterKind, Monster> = bestiary;
export const monsterKinds = Object.keys(monsters) as MonsterKind[];
/** Each of these kinds hides one key. */
export const roamers = monsterKinds.filter((kind) => !monsters[kind].isBoss);
