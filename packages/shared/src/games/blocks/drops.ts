import { type Field, fieldWidth } from './field';
import { dropRows, fits, offsetsOf } from './pieces';
import { turned } from './rotation';
import type { Pose, Shape } from './schemas';
import { bitCount, fullRow, stackOf } from './stack';

export interface Drop {
  x: number;
  turn: number;
  /** Higher is better. */
  value: number;
}

/** What a bot minds in a stack. The first six are Pierre Dellacherie's well-known features. */
const weights = {
  height: -45,
  lines: 34,
  rowEdges: -32,
  columnEdges: -93,
  holes: -79,
  wells: -34,
  quad: 900,
  spoiltWell: -260,
};
/** Above this many rows, a bot stops saving for a quad. */
const safeHeight = 11;

const wellBit = 2 ** (fieldWidth - 1);

/** Columns in `ignored` count as wall. */
function stackValue(rows: readonly number[], ignored: number): number {
  let [value, above, covered, wellAbove, wellDepth] = [0, ignored, 0, 0, 0];
  for (let y = rows.length - 1; y >= 0; y--) {
    const row = (rows[y] ?? 0) | ignored;
    const walled = (row << 1) | 1 | (2 << fieldWidth);
    const wells = ~row & walled & (walled >> 2) & fullRow;
    wellDepth = wells & wellAbove ? wellDepth + 1 : 1;
    value +=
      weights.rowEdges * (bitCount((walled ^ (walled >> 1)) & (2 * fullRow + 1)) - 2) +
      weights.columnEdges * bitCount(row ^ above) +
      weights.holes * bitCount(covered & ~row) +
      weights.wells * wellDepth * bitCount(wells);
    covered |= row;
    above = row;
    wellAbove = wells;
  }
  return value + weights.columnEdges * bitCount(above ^ fullRow);
}

function hasHoles(rows: readonly number[]): boolean {
  return rows.some((row, y) => ((rows[y + 1] ?? 0) & ~row) !== 0);
}

function landingValue(before: readonly number[], shape: Shape, { x, y, turn }: Pose, saving: boolean): number {
  const rows = before.slice();
  let [heights, inWell] = [0, false];
  for (const [dx, dy] of offsetsOf(shape, turn)) {
    while (rows.length <= y + dy) rows.push(0);
    rows[y + dy] = (rows[y + dy] ?? 0) | (1 << (x + dx));
    heights += y + dy;
    inWell ||= x + dx === fieldWidth - 1;
  }
  const after = rows.filter((row) => row !== fullRow);
  const lines = rows.length - after.length;
  const value = (weights.height * heights) / 4 + weights.lines * lines + (lines === 4 ? weights.quad : 0);
  if (!saving) return value + stackValue(after, 0);
  return value + stackValue(after, wellBit) + (inWell && lines < 4 ? weights.spoiltWell : 0);
}

/**
 * Every landing that one turn, a slide and a hard drop can reach from `from`: at most 34.
 * With `forQuads`, a low and clean stack keeps its right column open.
 */
export function ratedDrops(field: Field, shape: Shape, from: Pose, forQuads: boolean): Drop[] {
  const rows = stackOf(field);
  const saving = forQuads && rows.length <= safeHeight && !hasHoles(rows);
  const ways = shape === 'O' ? [] : 'ISZ'.includes(shape) ? (['cw'] as const) : (['cw', 'ccw', 'half'] as const);
  const found: Drop[] = [];
  for (const start of [from, ...ways.flatMap((way) => turned(field, shape, from, way)?.pose ?? [])]) {
    const { turn } = start;
    // Nothing is in the way above the stack, so the drop may as well start there.
    const y = Math.min(start.y, rows.length + 2);
    let x = start.x;
    while (fits(field, shape, x - 1, y, turn)) x--;
    for (; fits(field, shape, x, y, turn); x++) {
      const landing = { x, y: y - dropRows(field, shape, { x, y, turn }), turn };
      found.push({ x, turn, value: landingValue(rows, shape, landing, saving) });
    }
  }
  return found;
}
