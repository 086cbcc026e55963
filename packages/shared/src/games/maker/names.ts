import { inContext } from '../../i18n/translate';
import { digitBit, tileKinds } from './arena';
import type { Counter, Design } from './file';
import { typeBits } from './file-1';
import { builtIn } from './rule-file';

/** All that a name in a rule stands for. Things that share a name are all meant. */
export interface Named {
  /** By a thing's key: its kind, plus the number of kinds if it is a player. */
  things: Uint8Array;
  hasThings: boolean;
  /** Some of those are players or their bullets. Of the others, a bit for each agent that it is or whose bullet it is. */
  hasPlayers: boolean;
  agents: number;
  /** The digits' bits of the tiles. */
  tiles: number;
  isEdge: boolean;
  isNothing: boolean;
}

export function kindCount({ agents }: Design): number {
  return 2 * agents.length + 2;
}

export function lookUp(game: Design, name: string): Named {
  const { agents, typeNames } = game;
  const kinds = kindCount(game);
  const things = new Uint8Array(2 * kinds);
  const typesNamed = (names: typeof typeNames.tiles): number =>
    typeBits.reduce((mask: number, bit) => (names[bit] === name ? mask | bit : mask), 0);
  const objectTypes = typesNamed(typeNames.objects);
  for (const [index, agent] of agents.entries()) {
    if (agent.name === name || agent.groups.includes(name) || agent.type & objectTypes) {
      things[index] = things[kinds + index] = 1;
    }
    if (agent.gun.enabled && agent.gun.type & objectTypes) things[agents.length + index] = 1;
  }
  if (name === builtIn.player) things.fill(1, kinds);
  if (name === builtIn.bullet) things[kinds - 1] = 1;
  const tileTypes = typesNamed(typeNames.tiles);
  const tiles = tileKinds(game).reduce(
    (mask, kind, digit) => (kind.name === name || kind.type & tileTypes ? mask | digitBit(digit) : mask),
    0,
  );
  return {
    things,
    hasThings: things.includes(1),
    hasPlayers: things.subarray(kinds - 2).includes(1),
    agents: agents.reduce(
      (bits, _, index) => (things[index] || things[agents.length + index] ? bits | (1 << index) : bits),
      0,
    ),
    tiles,
    isEdge: name === builtIn.edge,
    isNothing: name === builtIn.nothing,
  };
}

/** The kind that a rule makes by this name, or -1. */
export function kindNamed({ agents }: Design, name: string): number {
  const index = agents.findIndex((agent) => agent.name === name);
  return index < 0 && name === builtIn.player ? 2 * agents.length : index;
}

/** The digit of the tile that a rule lays by this name, or -1. */
export function tileNamed(game: Design, name: string): number {
  return tileKinds(game).findIndex((kind) => kind.name === name);
}

/** Where a counter is kept. `index` is its place among those of its scope. */
export interface Slot {
  scope: Counter['scope'] | 'score' | 'lives' | 'level' | 'time';
  index: number;
}

export function countersOf({ counters }: Design, scope: Counter['scope']): Counter[] {
  return counters.filter((counter) => counter.scope === scope);
}

export function slotNamed(game: Design, name: string | null): Slot | null {
  const fixed = (['score', 'lives', 'level', 'time'] as const).find((scope) => builtIn[scope] === name);
  if (fixed) return { scope: fixed, index: 0 };
  const counter = game.counters.find((each) => each.name === name);
  return counter ? { scope: counter.scope, index: countersOf(game, counter.scope).indexOf(counter) } : null;
}

/** The names that a rule can use, by what they stand for. */
export function namesOf(game: Design) {
  const kinds = game.agents.map(({ name }) => name);
  const groups = [...game.agents.flatMap((agent) => agent.groups), ...Object.values(game.typeNames.objects)];
  const tiles = tileKinds(game).flatMap(({ name }) => name || []);
  const distinct = (names: string[]): string[] => [...new Set(names)];
  return {
    kinds: distinct(kinds),
    things: distinct([
      builtIn.player,
      ...(game.player.gun.mode === 'off' ? [] : [builtIn.bullet]),
      ...kinds,
      ...groups,
    ]),
    tiles: distinct(tiles),
    tileGroups: distinct(Object.values(game.typeNames.tiles)),
    counters: distinct([builtIn.score, builtIn.lives, ...game.counters.map(({ name }) => name)]),
  };
}

/** Those that every game has are English in the file, and shown in the reader's language. */
export function shownName(name: string): string {
  return Object.values<string>(builtIn).includes(name) ? inContext('thing', name) : name;
}
