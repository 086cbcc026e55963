import type { Sprite } from './assets';
import { frameOf, noise, plotted, sheet } from './drawing';
import { coin } from './icons';

/** A sprite with its centre at `x`, `y`. Colours are hexadecimal, or tokens. */
export interface Placed {
  sprite: Sprite;
  x: number;
  y: number;
  scale?: number;
}

/** The picture that a chat shows for a link. Some chats show only the square in its middle. */
export const previewSize = { width: 240, height: 126, scale: 5 };
const { width, height } = previewSize;

const letters = sheet(
  { '#': 'var(--yellow)' },
  `.#####. .#####. ###### ##...## .#####. ######.
   ##...## ##...## ..##.. ###..## ##...## ##...##
   ##..... ##...## ..##.. ####.## ##...## ##...##
   ##..... ##...## ..##.. ##.#### ##...## ######.
   ##..... ##...## ..##.. ##..### ##...## ##.....
   ##...## ##...## ..##.. ##...## ##...## ##.....
   .#####. .#####. ###### ##...## .#####. ##.....`,
);

const stars = plotted(width, height, { s: 'var(--edge)' }, (x, y) => (noise(x, y) > 0.994 ? 's' : '.'));

export const starfield: Placed = { sprite: stars, x: width / 2, y: height / 2 };

/** The arcade's name, which is drawn over every scene. */
export const wordmark: Placed[] = letters.map((_, at) => ({
  sprite: frameOf(letters, at),
  x: 80 + 16 * at,
  y: 15,
  scale: 2,
}));

/** For the arcade itself, and for a game with no `preview.ts` of its own. */
export const scene: Placed[] = [starfield, { sprite: coin, x: width / 2, y: 74, scale: 6 }];
