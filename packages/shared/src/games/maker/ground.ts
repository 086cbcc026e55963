import { type Arena, type Point, tileShift } from './rules';

/** An arena's tiles, in the form that is quickest to look things up in. */
interface Ground {
  arena: Arena;
  types: Uint8Array;
  /** For each corner of the grid, how many typed tiles lie above and to the left of it. */
  counts: Uint16Array;
}

const grounds = new WeakMap<Arena, Ground>();
let latest: Ground | undefined;

function survey(arena: Arena): Ground {
  const { columns, rows, tiles, tileTypes } = arena;
  const types = Uint8Array.from(tiles, (digit) => tileTypes[Number(digit)] ?? 0);
  const counts = new Uint16Array((columns + 1) * (rows + 1));
  for (let row = 0; row < rows; row++) {
    for (let [column, inRow] = [0, 0]; column < columns; column++) {
      const above = row * (columns + 1) + column + 1;
      if (types[row * columns + column]) inRow++;
      counts[above + columns + 1] = (counts[above] ?? 0) + inRow;
    }
  }
  grounds.set(arena, { arena, types, counts });
  return { arena, types, counts };
}

function groundOf(arena: Arena): Ground {
  if (latest?.arena !== arena) latest = grounds.get(arena) ?? survey(arena);
  return latest;
}

export function typeAt(arena: Arena, cell: number): number {
  return groundOf(arena).types[cell] ?? 0;
}

/** The types of all tiles that a rectangle overlaps. Over plain floor its size does not affect the cost. */
export function typesUnder(arena: Arena, x: number, y: number, width: number, height = width): number {
  const { columns, rows } = arena;
  const { types, counts } = groundOf(arena);
  const left = Math.max(0, x >> tileShift);
  const right = Math.min(columns, ((x + width - 1) >> tileShift) + 1);
  const top = Math.max(0, y >> tileShift);
  const bottom = Math.min(rows, ((y + height - 1) >> tileShift) + 1);
  if (left >= right || top >= bottom) return 0;
  const upper = top * (columns + 1);
  const lower = bottom * (columns + 1);
  const untilRight = (counts[lower + right] ?? 0) - (counts[upper + right] ?? 0);
  if (untilRight === (counts[lower + left] ?? 0) - (counts[upper + left] ?? 0)) return 0;
  let found = 0;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) found |= types[row * columns + column] ?? 0;
  }
  return found;
}

/** A square moves no further than its own size without looking, so it jumps nothing. */
export function stridesIn(dx: number, dy: number, size: number): number {
  return Math.ceil(Math.max(Math.abs(dx), Math.abs(dy), 1) / size);
}

/** Moves a square if nothing but plain floor is anywhere near its way, and says whether it did. */
export function glide(arena: Arena, body: Point, size: number, dx: number, dy: number): boolean {
  const { x, y } = body;
  if (typesUnder(arena, x + Math.min(0, dx), y + Math.min(0, dy), size + Math.abs(dx), size + Math.abs(dy)))
    return false;
  body.x = x + dx;
  body.y = y + dy;
  return true;
}

/** Moves a square, stopping short of any tile in `stoppers`. Returns the types that it crossed or was stopped by. */
export function travel(arena: Arena, body: Point, size: number, dx: number, dy: number, stoppers: number): number {
  if (glide(arena, body, size, dx, dy)) return 0;
  const { x, y } = body;
  const strides = stridesIn(dx, dy, size);
  let met = 0;
  for (let done = 1; done <= strides; done++) {
    const nextX = x + (((dx * done) / strides) | 0);
    const nextY = y + (((dy * done) / strides) | 0);
    const types = typesUnder(arena, nextX, nextY, size);
    if (types & stoppers) return met | (types & stoppers);
    met |= types;
    body.x = nextX;
    body.y = nextY;
  }
  return met;
}
