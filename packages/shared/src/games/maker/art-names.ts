import { colours1, soundNames1, spriteNames1 } from './file-1';

// What a file can name of the theme's art.

// biome-ignore format: a drawing names a colour by its place here, as one digit in base 36
export const colours = [
  ...colours1, 'night', 'navy', 'sky', 'slate', 'forest', 'earth', 'sand', 'plum',
] as const;
export type Colour = (typeof colours)[number];

// biome-ignore format: a table
export const spriteNames = [
  ...spriteNames1,
  'gobbler', 'wisp', 'runner', 'miner', 'knight', 'bird', 'tank', 'dart', 'bike', 'slime', 'snail', 'spider',
  'paddle', 'platform', 'crate', 'door', 'flag', 'pillar', 'spring', 'sword', 'flame', 'shot', 'capsule', 'potion',
  'boot', 'chest', 'block', 'nothing',
] as const;
export type SpriteName = (typeof spriteNames)[number];

/** How a tile is drawn. `by-type` takes the picture that goes with its type. */
// biome-ignore format: a table
export const patternNames = [
  'by-type', 'plain', 'speckled', 'checked', 'stars', 'brick', 'stone', 'panel', 'slab', 'cracked', 'outline', 'dirt',
  'grass', 'crate', 'spikes', 'dot', 'pill', 'mark', 'stairs', 'cloud', 'glow',
] as const;
export type PatternName = (typeof patternNames)[number];

// biome-ignore format: a table
export const soundNames = [
  ...soundNames1, 'nibble', 'jump', 'knock', 'ping', 'scrape', 'swish', 'unlock', 'power', 'flutter',
] as const;
export type SoundName = (typeof soundNames)[number];

/** `seeded` is composed from a number. */
export const tuneNames = ['seeded', 'none', 'stroll', 'chase', 'cavern'] as const;
