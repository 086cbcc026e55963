import { type Arena, type Kind, kindAt, ownedTile } from './arena';
import { edge, type Point, type Size, tile, tileShift } from './geometry';
import { noCell, type Thing, type Tick } from './world';

export type Ground = Pick<Tick, 'arena' | 'world'>;

export function bitsAt({ arena, world }: Ground, cell: number): number {
  return cell < 0 ? 0 : (arena.tileBits[(world.tiles[cell] ?? 0) & (ownedTile - 1)] ?? 0);
}

export function cellAt({ columns, rows }: Arena, column: number, row: number): number {
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : noCell;
}

/** The cell under the middle of a thing, or so many columns and rows from that. */
export function cellOf(arena: Arena, thing: Thing, across = 0, down = 0): number {
  const { width, height } = kindAt(arena, thing.kind);
  return cellAt(
    arena,
    ((thing.x + (width >> 1)) >> tileShift) + across,
    ((thing.y + (height >> 1)) >> tileShift) + down,
  );
}

/** Where a box of that size stands in a cell: in its middle, or under gravity on its floor. */
export function placeIn({ columns }: Arena, cell: number, { width, height, preset }: Kind): Point {
  const x = (cell % columns) * tile + ((tile - width) >> 1);
  return { x, y: Math.floor(cell / columns) * tile + ((tile - height) >> (preset === 'gravity' ? 0 : 1)) };
}

export function setTile({ world }: Ground, cell: number, value: number): void {
  const before = world.tiles[cell];
  if (before === undefined) return;
  const { tileCounts } = world;
  tileCounts[before % ownedTile] = (tileCounts[before % ownedTile] ?? 0) - 1;
  tileCounts[value % ownedTile] = (tileCounts[value % ownedTile] ?? 0) + 1;
  world.tiles[cell] = value;
}

export function countTiles(tiles: readonly number[]): number[] {
  const counts = new Array<number>(ownedTile).fill(0);
  for (const value of tiles) counts[value % ownedTile] = (counts[value % ownedTile] ?? 0) + 1;
  return counts;
}

/** The bits of all tiles that a box overlaps. */
export function bitsUnder({ arena, world }: Ground, x: number, y: number, { width, height }: Size): number {
  const { columns, rows, tileBits } = arena;
  const { tiles } = world;
  const left = Math.max(0, x >> tileShift);
  const right = Math.min(columns - 1, (x + width - 1) >> tileShift);
  const bottom = Math.min(rows - 1, (y + height - 1) >> tileShift);
  let found = 0;
  for (let row = Math.max(0, y >> tileShift); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      found |= tileBits[(tiles[row * columns + column] ?? 0) & (ownedTile - 1)] ?? 0;
    }
  }
  return found;
}

/** Of the cells with any of `bits` under a box, the one nearest its middle. */
function cellUnder(ground: Ground, x: number, y: number, { width, height }: Size, bits: number): number {
  let [best, least] = [noCell, Infinity];
  for (let row = y >> tileShift; row * tile < y + height; row++) {
    for (let column = x >> tileShift; column * tile < x + width; column++) {
      const cell = cellAt(ground.arena, column, row);
      const away = Math.abs((2 * column + 1) * tile - 2 * x - width) + Math.abs((2 * row + 1) * tile - 2 * y - height);
      if (away >= least || !(bitsAt(ground, cell) & bits)) continue;
      best = cell;
      least = away;
    }
  }
  return best;
}

export function stridesIn(dx: number, dy: number, stride: number): number {
  return Math.ceil(Math.max(Math.abs(dx), Math.abs(dy), 1) / stride);
}

/** Moves a thing, stopping short of any tile that blocks it. Returns the bits that it crossed or was stopped by. */
export function travel(tick: Tick, thing: Thing, kind: Kind, dx: number, dy: number): number {
  const { x, y } = thing;
  const strides = stridesIn(dx, dy, kind.stride);
  let met = 0;
  for (let done = 1; done <= strides; done++) {
    const nextX = x + (((dx * done) / strides) | 0);
    const nextY = y + (((dy * done) / strides) | 0);
    const bits = bitsUnder(tick, nextX, nextY, kind);
    if (bits & kind.blockTiles) {
      const cell = tick.program.touches.length > 0 ? cellUnder(tick, nextX, nextY, kind, kind.blockTiles) : noCell;
      if (Math.abs(dx) > Math.abs(dy)) thing.bumpX = cell;
      else thing.bumpY = cell;
      return met | (bits & kind.blockTiles);
    }
    met |= bits;
    thing.x = nextX;
    thing.y = nextY;
  }
  return met;
}

/** Moves a thing along one axis, right up to any tile that blocks it, and says whether one did. */
export function slide(tick: Tick, thing: Thing, kind: Kind, axis: 'x' | 'y', step: number): boolean {
  if (step === 0) return false;
  const isX = axis === 'x';
  const met = travel(tick, thing, kind, isX ? step : 0, isX ? 0 : step);
  thing.met |= met;
  if (!(met & kind.blockTiles)) return false;
  // What is inside a wall stays where it is.
  if (bitsUnder(tick, thing.x, thing.y, kind) & kind.blockTiles) return true;
  if (isX) thing.x = flush(thing.x, kind.width, step);
  else thing.y = flush(thing.y, kind.height, step);
  return true;
}

/** Where a box is when its leading side is on the next line of the grid. */
export function flush(position: number, length: number, step: number): number {
  return (step > 0 ? Math.ceil((position + length) / tile) * tile - length : Math.floor(position / tile) * tile) | 0;
}

export function isOnField(arena: Arena, { x, y }: Point, { width, height }: Size, margin = 0): boolean {
  return x + width > -margin && y + height > -margin && x < arena.width + margin && y < arena.height + margin;
}

/** The edges of the field that a box has reached. */
export function edgesAt(arena: Arena, { x, y }: Point, { width, height }: Size): number {
  const across = (x <= 0 ? edge.left : 0) | (x + width >= arena.width ? edge.right : 0);
  return across | (y <= 0 ? edge.top : 0) | (y + height >= arena.height ? edge.bottom : 0);
}

/** Once its middle is past one edge of the field, a thing comes in at the other. */
export function wrap(arena: Arena, thing: Thing, { width, height }: Size): void {
  const [middleX, middleY] = [thing.x + (width >> 1), thing.y + (height >> 1)];
  const shiftX = middleX < 0 ? arena.width : middleX >= arena.width ? -arena.width : 0;
  const shiftY = middleY < 0 ? arena.height : middleY >= arena.height ? -arena.height : 0;
  thing.x += shiftX;
  thing.y += shiftY;
}
