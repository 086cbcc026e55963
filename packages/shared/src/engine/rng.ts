import { hashWords, type Words } from './hash';

/** Any text. The server draws 128 random bits for each match, and keeps them to itself until it is over. */
export type Seed = string;

/** The state of a xoshiro128** generator: plain data, so that it is saved with the rest of a game's state. */
export type Rng = Words;

/** Different `stream` names give unrelated sequences from one seed. */
export function createRng(seed: Seed, stream = ''): Rng {
  return hashWords(`${stream}/${seed}`);
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

function nextWord(rng: Rng): number {
  const word = Math.imul(rotate(Math.imul(rng[1], 5), 7), 9) >>> 0;
  const shifted = rng[1] << 9;
  rng[2] ^= rng[0];
  rng[3] ^= rng[1];
  rng[1] ^= rng[2];
  rng[0] ^= rng[3];
  rng[2] ^= shifted;
  rng[3] = rotate(rng[3], 11);
  return word;
}

/** A whole number from 0 to `bound - 1`. */
export function below(rng: Rng, bound: number): number {
  return Math.floor((nextWord(rng) / 2 ** 32) * bound);
}

/** A whole number from `low` to `high`, both included. */
export function between(rng: Rng, low: number, high: number): number {
  return low + below(rng, high - low + 1);
}

export function chance(rng: Rng, times: number, outOf = 100): boolean {
  return below(rng, outOf) < times;
}

export function pick<Item>(rng: Rng, items: readonly Item[]): Item {
  const item = items[below(rng, items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function shuffled<Item>(rng: Rng, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(below(rng, left.length), 1));
}
