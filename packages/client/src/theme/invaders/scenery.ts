import type { Sprite } from '../assets';
import { halves, noise, plotted, shades } from '../drawing';

export const colours = {
  ink: '#fff',
  label: '#b2b2d0',
  line: '#34345a',
  ground: '#07070f',
  horizon: '#5d6885',
  panel: 'rgb(0 0 0 / 70%)',
  score: '#ffd93d',
  good: '#58f07e',
  danger: '#ff5a4f',
  shield: '#3de1ff',
  stars: ['#34345a', '#5c5c8f', '#9c9cc9'],
  sparks: ['#fff', '#ffd93d', '#ffa041', '#ff5a4f'],
  stone: ['#e3e9f5', '#93a1c2', '#5d6885'],
};

/** Each wave has the next of these skies, from its dimmest band to its brightest. They stay dark, so that play stands out. */
const glows = [
  ['#05061a', '#0a0d2b', '#121642', '#1d2059'],
  ['#0d0518', '#190a2b', '#2b0f40', '#451552'],
  ['#14040c', '#260914', '#3f0f1b', '#5e1a1f'],
  ['#020f12', '#041c22', '#072d33', '#0b4343'],
];

const dither = [0, 0.5, 0.75, 0.25];

function band(level: number, x: number, y: number, bands: number): string {
  const index = Math.floor(level + (dither[(x % 2) + 2 * (y % 2)] ?? 0));
  return index < 1 ? '.' : String(Math.min(bands, index) - 1);
}

function ridge(x: number): number {
  return 92 - 9 * Math.abs(Math.sin(x / 31 + 1)) - 5 * Math.abs(Math.sin(x / 11)) - 2 * Math.sin(x / 4.3);
}

function rooftop(x: number): number {
  return 106 - Math.floor(11 * noise(Math.floor(x / 7)) ** 2);
}

/** The lower half of the board: a glow, mountains and a town. Its foot stands on the ground. */
export const horizon = plotted(224, 110, {}, (x, y) => {
  if (y >= rooftop(x)) return x % 7 !== 0 && x % 2 === 0 && y % 3 === 0 && noise(x, y) > 0.7 ? 'w' : 't';
  return y >= ridge(x) ? '1' : band(y / 21, x, y, 4);
});

export const planet = plotted(56, 56, {}, (x, y) => {
  const [dx, dy] = [x - 27.5, y - 27.5];
  const ring = Math.hypot(dx / 27, (dy + dx * 0.3) / 6);
  const onBall = Math.hypot(dx, dy) < 16;
  if (ring > 0.8 && ring < 1 && (!onBall || dy + dx * 0.3 > 0)) return '3';
  return onBall ? band(4.4 - Math.hypot(dx + 8, dy + 8) / 8, x, y, 4).replace('.', '0') : '.';
});

/** Colours for `horizon` and `planet`. */
export const skies: Sprite['colours'][] = glows.map((glow) => ({
  ...Object.fromEntries(glow.entries()),
  t: '#020208',
  w: '#6b5a2a',
}));

const [wholeTower] = halves(
  shades('#e3e9f5', '#93a1c2', '#5d6885', '#58f07e'),
  `++..++.+
   +#..+#.+
   +#+++#++
   +#######
   .-------
   .+##-###
   .+#aa##a
   .+#aa##a
   .+-###-#
   +####-##
   +#-####-
   --------`,
);

/** By tenths of health: rubble, and then ever more of the tower. It crumbles from the top and the sides. */
export const towers: Sprite[] = Array.from({ length: 11 }, (_, tenths) =>
  plotted(
    16,
    12,
    { ...wholeTower?.colours, a: tenths > 6 ? '#58f07e' : tenths > 3 ? '#ffd93d' : '#ff5a4f' },
    (x, y) => {
      const pixel = wholeTower?.rows[y]?.[x] ?? '.';
      if (tenths === 0) return y > 11.5 - 3 * noise(x, 5) ? '-' : '.';
      const exposure = 0.62 * (1 - y / 11) + 0.3 * noise(x >> 1, y >> 1) + 0.15 * Math.abs(x / 7.5 - 1);
      if (tenths === 10) return pixel;
      if (exposure > 0.53 + 0.032 * tenths) return '.';
      return pixel !== '.' && noise(x, y) > 0.68 + 0.03 * tenths ? 'x' : pixel;
    },
  ),
);
