import type { Sprite } from '../assets';
import { frameOf, noise, plotted } from '../drawing';
import { type Placed, previewSize } from '../preview';
import { figures } from './figures';
import { lands } from './lands';

const { width, height } = previewSize;
const { sky, hills, ground, speck } = lands.village;
const [horizonY, feetY] = [92, 114];

const land = plotted(width, height, { t: sky[0], l: sky[1], h: hills, g: ground, s: speck }, (x, y) => {
  if (y >= horizonY) return noise(x, y) > 0.96 ? 's' : 'g';
  if (y >= 70 + 7 * Math.sin(x / 19) + 3 * Math.sin(x / 7)) return 'h';
  return y + 6 * ((x + y) % 2) > 56 ? 'l' : 't';
});

function standing(poses: Sprite[], x: number, faces: 'left' | 'right'): Placed {
  const { rows, colours } = frameOf(poses, 0);
  const turned = faces === 'right' ? rows : rows.map((row) => [...row].reverse().join(''));
  return { sprite: { rows: turned, colours }, x, y: feetY - rows.length, scale: 2 };
}

export const scene: Placed[] = [
  { sprite: land, x: width / 2, y: height / 2 },
  standing(figures.assassin, 22, 'right'),
  standing(figures.wizard, 56, 'right'),
  standing(figures.knight, 96, 'right'),
  standing(figures.dragon, 172, 'left'),
];
