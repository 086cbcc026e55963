import { times } from '../../engine/lists';

export const fieldWidth = 10;
export const fieldHeight = 40;
export const visibleRows = 20;

/**
 * The settled cells, row by row from the floor, up to the highest row that holds one.
 * A field is never changed in place, so boards, views and effects can share it.
 */
export type Field = number[];

export type Point = readonly [x: number, y: number];

/** A cell is 0 if it is empty. Otherwise it holds a material (a shape's, or garbage) and perhaps an item. */
export const garbageMaterial = 8;
const materials = 16;

export function cellOf(material: number, item: number | null): number {
  return material + (item === null ? 0 : materials * (item + 1));
}

export function materialOf(cell: number): number {
  return cell % materials;
}

export function itemIn(cell: number): number | null {
  return cell < materials ? null : Math.floor(cell / materials) - 1;
}

export function heightOf(field: Field): number {
  return field.length / fieldWidth;
}

/** Walls, floor and ceiling count as filled. */
export function isFilled(field: Field, x: number, y: number): boolean {
  if (x < 0 || x >= fieldWidth || y < 0 || y >= fieldHeight) return true;
  const index = y * fieldWidth + x;
  return index < field.length && field[index] !== 0;
}

export function rowAt(field: Field, y: number): number[] {
  return field.slice(y * fieldWidth, (y + 1) * fieldWidth);
}

export function withCells(field: Field, cells: readonly { point: Point; cell: number }[]): Field {
  const next = field.slice();
  for (const { point, cell } of cells) {
    while (heightOf(next) <= point[1]) next.push(...times(fieldWidth, () => 0));
    next[point[1] * fieldWidth + point[0]] = cell;
  }
  return next;
}

export function fullRows(field: Field): number[] {
  return times(heightOf(field), (y) => y).filter((y) => !rowAt(field, y).includes(0));
}

export function withoutRows(field: Field, rows: readonly number[]): Field {
  return field.filter((_, index) => !rows.includes(Math.floor(index / fieldWidth)));
}

/** With every cell fallen as far as it can in its column. */
export function settled(field: Field): Field {
  const columns = times(fieldWidth, (x) => field.filter((cell, index) => cell !== 0 && index % fieldWidth === x));
  const height = Math.max(...columns.map(({ length }) => length));
  return times(height * fieldWidth, (index) => columns[index % fieldWidth]?.[Math.floor(index / fieldWidth)] ?? 0);
}

/** The result may be higher than `fieldHeight`, which loses the round. */
export function withGarbage(field: Field, rows: number, hole: number): Field {
  return times(rows * fieldWidth, (index): number => (index % fieldWidth === hole ? 0 : garbageMaterial)).concat(field);
}
