import { pick, type Rng } from '../engine/rng';

export const moods =
  `Bold Brave Bright Calm Clever Cosmic Daring Eager Fancy Fuzzy Gentle Happy Jolly Keen Lucky Merry Mighty
  Neon Nimble Plucky Quick Rapid Retro Shiny Snappy Sunny Swift Turbo Witty Zippy`.split(/\s+/);
const animals = `Badger Bison Crab Crane Falcon Ferret Finch Fox Gecko Heron Koala Lemur Llama Lynx Moose Moth Newt
  Otter Owl Panda Puffin Quail Raven Robin Seal Squid Tapir Tiger Walrus Yak`.split(/\s+/);

export function generateName(rng: Rng): string {
  return `${pick(rng, moods)} ${pick(rng, animals)}`;
}

/** A second one in a room has a number after it. */
export function isGeneratedName(name: string): boolean {
  const [, mood = '', animal = ''] = /^(\w+) (\w+)(?: \d{1,3})?$/.exec(name) ?? [];
  return moods.includes(mood) && animals.includes(animal);
}
