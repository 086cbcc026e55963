import { at, times } from '../../engine/lists';
import { type Field, fieldHeight, fieldWidth, heightOf, isFilled } from './field';
import { offsetsOf } from './pieces';
import { type Shape, shapes } from './schemas';

/** A field as searches need it: a number for each row from the floor, with bit x set where column x is filled. */
export type Stack = readonly number[];

export const fullRow = 2 ** fieldWidth - 1;

export function stackOf(field: Field): Stack {
  const rows: number[] = [];
  for (let y = 0; y < heightOf(field); y++) {
    let bits = 0;
    for (let x = 0; x < fieldWidth; x++) if (isFilled(field, x, y)) bits |= 1 << x;
    rows.push(bits);
  }
  return rows;
}

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  return (Math.imul((fours + (fours >> 4)) & 0x0f0f, 0x0101) >> 8) & 0x1f;
}

/** A shape in one turn: its rows of bits, and where their bottom left corner is from the pivot. */
export interface Mask {
  rows: readonly number[];
  left: number;
  bottom: number;
  width: number;
}

function maskFor(shape: Shape, turn: number): Mask {
  const offsets = offsetsOf(shape, turn);
  const [xs, ys] = [offsets.map(([x]) => x), offsets.map(([, y]) => y)];
  const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
  const rows = times(Math.max(...ys) - bottom + 1, (row) =>
    offsets.reduce((bits, [x, y]) => (y - bottom === row ? bits | (1 << (x - left)) : bits), 0),
  );
  return { rows, left, bottom, width: Math.max(...xs) - left + 1 };
}

const masks = shapes.map((shape) => times(4, (turn) => maskFor(shape, turn)));

/** By turn. */
export function masksOf(shape: Shape): readonly Mask[] {
  return at(masks, shapes.indexOf(shape));
}

export function hasRoom(stack: Stack, { rows, left, bottom, width }: Mask, x: number, y: number): boolean {
  const column = x + left;
  const floor = y + bottom;
  if (column < 0 || column + width > fieldWidth || floor < 0 || floor + rows.length > fieldHeight) return false;
  for (let row = 0; row < rows.length && floor + row < stack.length; row++) {
    if ((stack[floor + row] ?? 0) & ((rows[row] ?? 0) << column)) return false;
  }
  return true;
}

/** The row in which the pivot comes to rest. */
export function landingRow(stack: Stack, mask: Mask, x: number, from: number): number {
  let y = Math.min(from, stack.length - mask.bottom);
  while (hasRoom(stack, mask, x, y - 1)) y--;
  return y;
}

/** With the piece in it, and its full rows gone. */
export function stackAfter(stack: Stack, mask: Mask, x: number, y: number): { stack: Stack; lines: number } {
  const floor = y + mask.bottom;
  const top = floor + mask.rows.length;
  const height = Math.max(stack.length, top);
  const rows: number[] = [];
  for (let row = 0; row < height; row++) {
    const added = row >= floor && row < top ? (mask.rows[row - floor] ?? 0) << (x + mask.left) : 0;
    const bits = (row < stack.length ? (stack[row] ?? 0) : 0) | added;
    if (bits !== fullRow) rows.push(bits);
  }
  return { stack: rows, lines: height - rows.length };
}
