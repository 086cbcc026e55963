import type { Colour } from '@coinop/shared/games/maker/art-names';
import { seatColours } from '../seats';

/** The colours that a made game can name. */
export const palette: Readonly<Record<Colour, string>> = {
  black: '#000000',
  white: '#ffffff',
  red: '#ff0000',
  magenta: '#ff00ff',
  blue: '#0000ff',
  cyan: '#00ffff',
  green: '#00ff00',
  yellow: '#ffff00',
  orange: '#ffaf00',
  grey: '#bfbfbf',
  'light-red': '#ffa0a0',
  'light-magenta': '#ffc0ff',
  'light-blue': '#afafff',
  'dark-cyan': '#00bfbf',
  'dark-green': '#00bf00',
  brown: '#c18a00',
  night: '#14142b',
  navy: '#16245c',
  sky: '#62b4f0',
  slate: '#4a5272',
  forest: '#17603a',
  earth: '#7a4a26',
  sand: '#f0d49a',
  plum: '#4b2463',
};

/** How bright the shaded parts of a sprite or a tile are. */
export const shadePercent = 60;

export const hud = {
  ground: '#0e0e1a',
  line: '#34345a',
  ink: '#ffffff',
  dim: '#b2b2d0',
  accent: '#ffd93d',
  danger: '#ff6b6b',
  veil: 'rgb(0 0 0 / 80%)',
  shadow: '#000000',
  seats: seatColours,
} as const;
