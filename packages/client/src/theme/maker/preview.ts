import { type Placed, starfield } from '../preview';
import { palette } from './palette';
import { shapes } from './sprites';
import { patterns } from './tiles';

const tilePixels = 16;
/** Each with its colour and its shade. */
const things: Record<string, [readonly string[], string, string] | undefined> = {
  '=': [patterns.brick, '#c8683c', palette.earth],
  h: [shapes.hero, palette.cyan, palette['dark-cyan']],
  c: [shapes.coin, palette.yellow, palette.orange],
  g: [shapes.ghost, palette['light-magenta'], palette.magenta],
  b: [shapes.bat, palette['light-blue'], palette.slate],
  s: [shapes.slime, palette.green, palette['dark-green']],
  k: [shapes.key, palette.yellow, palette.brown],
  f: [shapes.flag, palette.red, palette.grey],
};
const level = `
  .k......c...b..
  ===...c...c....
  .......h.....f.
  ..c..=====..===
  ....g.....s....
  ===============`;

export const scene: Placed[] = [
  starfield,
  ...level
    .trim()
    .split(/\s+/)
    .flatMap((row, down) =>
      [...row].flatMap((letter, across) => {
        const thing = things[letter];
        if (!thing) return [];
        const [rows, body, shade] = thing;
        const { white: o, black: x, earth: e } = palette;
        const colours = { '#': body, '-': body, '*': body, '+': shade, o, x, e };
        return { sprite: { rows, colours }, x: 8 + tilePixels * across, y: 38 + tilePixels * down };
      }),
    ),
];
