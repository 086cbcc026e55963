import { scale } from '../../engine/fixed';
import { below, type Rng } from '../../engine/rng';
import { firstBrushDigit, firstLayerDigit, type Rules, tile, tileShift } from './rules';
import { tuning } from './tuning';

type Put = (column: number, row: number, digit: number) => void;

/** Layout, painted map, random layers, and last the clearing where the players start. */
export function buildTiles(rules: Rules, rng: Rng): string {
  const { columns, rows } = rules;
  const digits = new Array<number>(columns * rows).fill(0);
  const isInside = (column: number, row: number) => column >= 0 && column < columns && row >= 0 && row < rows;
  const put: Put = (column, row, digit) => {
    if (isInside(column, row)) digits[row * columns + column] = digit;
  };
  const isPlain = (column: number, row: number): boolean =>
    !isInside(column, row) || rules.tileTypes[digits[row * columns + column] ?? 0] === 0;

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const painted = rules.map[row]?.[column] ?? '.';
      if (painted === '.') put(column, row, isLayoutWall(rules, column, row) ? 1 : 0);
      else if (painted !== '0') put(column, row, firstBrushDigit + Number(painted) - 1);
    }
  }
  for (const [layer, count] of rules.layerTiles.entries()) {
    for (let [left, misses] = [count, 0]; left > 0 && misses < tuning.layerMisses; misses++) {
      const [column, row] = [below(rng, columns), below(rng, rows)];
      // With no two tiles corner to corner, a layer cannot wall anything in.
      const hasRoom = [-1, 1].every((side) => isPlain(column + side, row - 1) && isPlain(column + side, row + 1));
      if (!hasRoom || !isPlain(column, row)) continue;
      put(column, row, firstLayerDigit + layer);
      [left, misses] = [left - 1, -1];
    }
  }
  const { x, y } = rules.player.start;
  for (let row = (y - tile) >> tileShift; row * tile < y + 2 * tile; row++) {
    for (let column = (x - tile) >> tileShift; column * tile < x + 2 * tile; column++) put(column, row, 0);
  }
  return digits.join('');
}

export function isLayoutWall(
  { layout, columns, rows, gridColumns, gridRows }: Rules,
  column: number,
  row: number,
): boolean {
  if (layout === 'empty') return false;
  if (column === 0 || row === 0 || column === columns - 1 || row === rows - 1) return true;
  const isWithin = (index: number, length: number, margin: number) => index >= margin && index < length - margin;
  switch (layout) {
    case 'border':
      return false;
    case 'horizontal-wall':
      return row === rows >> 1 && isWithin(column, columns, scale(columns, 3, 20));
    case 'vertical-walls':
      return [1, 2].some((third) => column === scale(columns, third, 3)) && isWithin(row, rows, scale(rows, 1, 5));
    case 'grid':
      return fromGridLine(column, columns, gridColumns) + fromGridLine(row, rows, gridRows) <= 1;
  }
}

function fromGridLine(index: number, length: number, segments: number): number {
  const gap = Math.max(1, Math.floor(length / segments));
  return Math.min(index % gap, gap - (index % gap), length - 1 - index);
}
