import { plotted } from '../drawing';
import { type Placed, starfield } from '../preview';
import { type CellArt, garbageCell, icons, shapeCells } from './art';

const cellPixels = 11;
const cells: Record<string, CellArt | undefined> = { ...shapeCells, g: garbageCell, '+': icons.plus, x: icons.cross };
const stack = `
  .........TTT..........
  ..........T...........
  I.....................
  I..S...............OO.
  IJ.SS..OO....ZZ..L.OOI
  IJJJS+.OO...JxZZ.LSS.I
  LLLZZTTTL...JJJOOSSL.I
  LOO.ZZTLLL.SSggOOggg.I`;

function cell({ fill, rim, mark }: CellArt, x: number, y: number): Placed[] {
  const isRim = (at: number): boolean => at === 0 || at === cellPixels - 1;
  const square = plotted(cellPixels, cellPixels, { f: fill, r: rim }, (u, v) => (isRim(u) || isRim(v) ? 'r' : 'f'));
  return [square, mark].map((sprite) => ({ sprite, x, y }));
}

export const scene: Placed[] = [
  starfield,
  ...stack
    .trim()
    .split(/\s+/)
    .flatMap((row, down) =>
      [...row].flatMap((letter, across) => {
        const art = cells[letter];
        return art ? cell(art, 4.5 + cellPixels * across, 43.5 + cellPixels * down) : [];
      }),
    ),
];
