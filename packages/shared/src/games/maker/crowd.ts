import { clamp } from '../../engine/fixed';
import { type Point, type Size, tile, tileShift, topSpeed } from './geometry';
import { stridesIn } from './ground';
import { caps, tuning } from './tuning';
import type { Thing } from './world';

/** One for each object type, and one for whatever a player's bullet can hit. */
const layers = 5;
/** With a ring of cells all round for what is off the field, and another so that neighbours always exist. */
const columns = caps.levelColumns + 4;
const cells = columns * (caps.levelRows + 4);
/** An agent is entered in two layers at most, and being put back inside an edge can lengthen its step. */
const maxEntries = caps.objects * 2 * stridesIn(2 * topSpeed, 0, tile);
const maxLooks = 4000;

/** The likeliest first. */
const neighbours = [0, -1, 1, -columns, columns, -columns - 1, -columns + 1, columns - 1, columns + 1];

/** A box is covered with squares of this side, which are no larger than a cell. */
function sideOf({ width, height }: Size): number {
  return Math.min(width, height, tile);
}

/** Finds what overlaps a box in bounded time, however the things are heaped. It is filled anew on each tick. */
export class Crowd {
  private readonly newest = new Int32Array(layers * cells);
  /** Four numbers an entry: centre x, centre y, half the size, and the entry before it in its cell. */
  private readonly entries = new Int32Array(4 * (maxEntries + 1));
  private readonly things: (Thing | undefined)[] = [undefined];
  private readonly used: number[] = [];
  private lastColumn = 0;
  private lastRow = 0;
  private looksLeft = 0;

  clear(field: { columns: number; rows: number }): void {
    for (const cell of this.used) this.newest[cell] = 0;
    this.used.length = 0;
    this.things.length = 1;
    this.lastColumn = Math.max(caps.columns, field.columns);
    this.lastRow = Math.max(caps.rows, field.rows);
    this.looksLeft = maxLooks;
  }

  /** Enters a thing all along its last step, under the type `bit`. */
  add(thing: Thing, size: Size, bit: number): void {
    const layer = (31 - Math.clz32(bit)) * cells;
    const side = sideOf(size);
    const strides = stridesIn(thing.dx, thing.dy, side);
    for (let back = 0; back < strides && this.things.length <= maxEntries; back++) {
      const x = thing.x + (side >> 1) - (((thing.dx * back) / strides) | 0);
      const y = thing.y + (side >> 1) - (((thing.dy * back) / strides) | 0);
      for (let down = 0; down < size.height; down += side) {
        for (let across = 0; across < size.width; across += side) {
          this.enter(
            thing,
            layer,
            x + Math.min(across, size.width - side),
            y + Math.min(down, size.height - side),
            side >> 1,
          );
        }
      }
    }
  }

  /** A thing of one of `types` that overlaps the box, other than agent `self` and its own bullets. */
  find(place: Point, size: Size, types: number, self: number): Thing | undefined {
    const side = sideOf(size);
    for (let down = 0; down < size.height; down += side) {
      for (let across = 0; across < size.width; across += side) {
        // Only the further squares of large things are rationed.
        if (down + across > 0 && this.looksLeft-- <= 0) return;
        const x = place.x + (side >> 1) + Math.min(across, size.width - side);
        const y = place.y + (side >> 1) + Math.min(down, size.height - side);
        const thing = this.findAround(x, y, side >> 1, types, self);
        if (thing) return thing;
      }
    }
  }

  private cellOf(x: number, y: number): number {
    return (clamp(y >> tileShift, -1, this.lastRow) + 2) * columns + clamp(x >> tileShift, -1, this.lastColumn) + 2;
  }

  private enter(thing: Thing, layer: number, x: number, y: number, half: number): void {
    if (this.things.length > maxEntries) return;
    const cell = layer + this.cellOf(x, y);
    const entry = this.things.push(thing) - 1;
    const before = this.newest[cell] ?? 0;
    this.entries[4 * entry] = x;
    this.entries[4 * entry + 1] = y;
    this.entries[4 * entry + 2] = half;
    this.entries[4 * entry + 3] = before;
    this.newest[cell] = entry;
    if (before === 0) this.used.push(cell);
  }

  private findAround(x: number, y: number, half: number, types: number, self: number): Thing | undefined {
    const middle = this.cellOf(x, y);
    for (let layer = 0; layer < layers; layer++) {
      if (!(types & (1 << layer))) continue;
      for (const offset of neighbours) {
        const entry = this.newest[layer * cells + middle + offset];
        const thing = entry && this.findFrom(entry, x, y, half, self);
        if (thing) return thing;
      }
    }
  }

  private findFrom(newest: number, x: number, y: number, half: number, self: number): Thing | undefined {
    const { entries } = this;
    let entry = newest;
    for (let depth = 0; entry > 0 && depth < tuning.crowdDepth; depth++) {
      const reach = half + (entries[4 * entry + 2] ?? 0);
      if (Math.abs((entries[4 * entry] ?? 0) - x) < reach && Math.abs((entries[4 * entry + 1] ?? 0) - y) < reach) {
        const thing = this.things[entry];
        if (thing && !thing.gone && thing.id !== self && thing.shooter !== self) return thing;
      }
      entry = entries[4 * entry + 3] ?? 0;
    }
  }
}
