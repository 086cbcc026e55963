import type { Shape } from '@coinop/shared/games/blocks/schemas';
import type { Sprite } from '../assets';

export const colours = {
  ground: '#000000',
  ink: '#ffffff',
  dim: '#b2b2d0',
  line: '#34345a',
  grid: '#1d1d33',
  veil: 'rgb(0 0 0 / 70%)',
  target: '#ffd93d',
  danger: '#ff4d5e',
  warning: '#ffa041',
  good: '#58f07e',
  bonus: '#3de1ff',
};

/** A cell is a flat square with a rim, and a mark in the middle that grows by whole pixels. */
export interface CellArt {
  fill: string;
  rim: string;
  mark: Sprite;
}

/** Marks are this many pixels each way. */
export const markPixels = 5;

/** `drawing` has the rows of the mark, parted by spaces. */
function cell(fill: string, rim: string, ink: string, drawing: string): CellArt {
  return { fill, rim, mark: { rows: drawing.split(' '), colours: { '#': ink } } };
}

/** What a player can give each shape: its fill, its rim and the ink of its mark. */
export const hues = {
  orange: ['#ff8a3d', '#ffb784', '#8f3a00'],
  violet: ['#b07cff', '#d2b5ff', '#4d1fa0'],
  green: ['#35e88a', '#9af7c5', '#06703a'],
  pink: ['#ff4f8b', '#ff9dbf', '#8c0b38'],
  cyan: ['#2fd8e8', '#9df0f7', '#056570'],
  yellow: ['#f2e23a', '#faf3a3', '#7a6d00'],
  blue: ['#5b8cff', '#a5bfff', '#12328f'],
  red: ['#ff4a3d', '#ff9a92', '#820f06'],
} as const;
export type Hue = keyof typeof hues;

export const usualHues: Record<Shape, Hue> = {
  I: 'orange',
  O: 'violet',
  T: 'green',
  J: 'pink',
  L: 'cyan',
  S: 'yellow',
  Z: 'blue',
};

/** Each shape has its own mark, so that colour alone never tells them apart. */
const marks: Record<Shape, string> = {
  I: '..... ##### ..... ##### .....',
  O: '##### #...# #...# #...# #####',
  T: '..... .###. .###. .###. .....',
  J: '...## ..### .###. ###.. ##...',
  L: '##... ##... ##... ##### #####',
  S: '##.## ##.## ..... ##.## ##.##',
  Z: '.#.#. .#.#. .#.#. .#.#. .#.#.',
};

export function cellsIn(chosen: Record<Shape, Hue>): Record<Shape, CellArt> {
  const of = (shape: Shape): CellArt => {
    const [fill, rim, ink] = hues[chosen[shape]];
    return cell(fill, rim, ink, marks[shape]);
  };
  return { I: of('I'), O: of('O'), T: of('T'), J: of('J'), L: of('L'), S: of('S'), Z: of('Z') };
}

export const shapeCells = cellsIn(usualHues);

export const garbageCell = cell('#6b6b80', '#8b8ba0', '#3a3a4a', '#.#.# .#.#. #.#.# .#.#. #.#.#');

function icon(rim: string, drawing: string): CellArt {
  return cell(colours.ink, rim, colours.ground, drawing);
}

/** By the `icon` of an entry in the item table. Only items are white. */
export const icons: Record<string, CellArt> = {
  plus: icon('#ff4d5e', '..#.. ..#.. ##### ..#.. ..#..'),
  minus: icon('#58f07e', '..... ..... ##### ..... .....'),
  cross: icon('#3de1ff', '#...# .#.#. ..#.. .#.#. #...#'),
  arrows: icon('#ffd93d', '###.. ##... #.#.# ...## ..###'),
  eye: icon('#b495ff', '.###. #...# #.#.# #...# .###.'),
  mirror: icon('#ff6bb3', '#...# ##.## ##.## ##.## #...#'),
  zigzag: icon('#ffa041', '####. ..... .#### ..... ####.'),
  weight: icon('#ff4d5e', '.###. .#.#. .###. ##### #####'),
  steps: icon('#58f07e', '#.#.# ..... #.#.# ..... #####'),
  shield: icon('#3de1ff', '##### ##### ##### .###. ..#..'),
};

/** For an item that this theme does not know, such as one in a replay from a later release. */
export const unknownIcon = icon(colours.dim, '.###. ...#. ..##. ..... ..#..');

export const crosshair: Sprite = {
  rows: ['...#...', '.#####.', '.#...#.', '##.#.##', '.#...#.', '.#####.', '...#...'],
  colours: { '#': colours.ground },
};

export const crossedEye: Sprite = {
  rows: [
    '...........#.',
    '....#####.#..',
    '..##.....##..',
    '.#...##.#..#.',
    '#...##.#....#',
    '#...#.#.#...#',
    '.#...#.##..#.',
    '..###....##..',
    '...#.####....',
    '..#..........',
  ],
  colours: { '#': '#7878a8' },
};

/** One for each round won. */
export const star: Sprite = { rows: ['..#..', '#####', '.###.', '.###.', '#...#'], colours: { '#': colours.target } };
