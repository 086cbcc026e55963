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

/** Each shape has its own mark, so that colour alone never tells them apart. */
export const shapeCells: Record<Shape, CellArt> = {
  I: cell('#ff8a3d', '#ffb784', '#8f3a00', '..... ##### ..... ##### .....'),
  O: cell('#b07cff', '#d2b5ff', '#4d1fa0', '##### #...# #...# #...# #####'),
  T: cell('#35e88a', '#9af7c5', '#06703a', '..... .###. .###. .###. .....'),
  J: cell('#ff4f8b', '#ff9dbf', '#8c0b38', '...## ..### .###. ###.. ##...'),
  L: cell('#2fd8e8', '#9df0f7', '#056570', '##... ##... ##... ##### #####'),
  S: cell('#f2e23a', '#faf3a3', '#7a6d00', '##.## ##.## ..... ##.## ##.##'),
  Z: cell('#5b8cff', '#a5bfff', '#12328f', '.#.#. .#.#. .#.#. .#.#. .#.#.'),
};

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
