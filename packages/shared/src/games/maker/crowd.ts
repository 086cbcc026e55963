import { clamp } from '../../engine/fixed';
import { stridesIn } from './ground';
import { type Point, tile, tileShift, topSpeed } from './rules';
import type { Thing } from './state';
import { caps, tuning } from './tuning';

/** One for each object type, and one for whatever a player's bullet can hit. */
const layers = 5;
/** With a ring of cells all round for what is off the field, and another so that neighbours always exist. */
const columns = caps.columns + 4;
const cells = columns * (caps.rows + 4);
/** An agent is entered in two layers at most, and being put back inside an edge can lengthen its step. */
const maxEntries = caps.objects * 2 * stridesIn(2 * topSpeed, 0, tile);

/** The likeliest first. */
const neighbours = [0, -1, 1, -columns, columns, -columns - 1, -columns + 1, columns - 1, columns + 1];

function cellOf(x: number, y: number): number {
  return (clamp(y >> tileShift, -1, caps.rows) + 2) * columns + clamp(x >> tileShift, -1, caps.columns) + 2;
}

/** Finds what overlaps a square in bounded time, however the things are heaped. It is filled anew on each tick. */
export class Crowd {
  private readonly newest = new Int32Array(layers * cells);
  /** Four numbers an entry: centre x, centre y, half the size, and the entry before it in its cell. */
  private readonly entries = new Int32Array(4 * (maxEntries + 1));
  private readonly things: (Thing | undefined)[] = [undefined];

  clear(): void {
    if (this.things.length > 1) this.newest.fill(0);
    this.things.length = 1;
  }

  /** Enters a thing all along its last step, under the type `bit`. */
  add(thing: Thing, size: number, bit: number): void {
    const layer = (31 - Math.clz32(bit)) * cells;
    const strides = stridesIn(thing.dx, thing.dy, size);
    for (let back = 0; back < strides; back++) {
      const x = thing.x + (size >> 1) - (((thing.dx * back) / strides) | 0);
      const y = thing.y + (size >> 1) - (((thing.dy * back) / strides) | 0);
      const cell = layer + cellOf(x, y);
      const entry = this.things.push(thing) - 1;
      this.entries[4 * entry] = x;
      this.entries[4 * entry + 1] = y;
      this.entries[4 * entry + 2] = size >> 1;
      this.entries[4 * entry + 3] = this.newest[cell] ?? 0;
      this.newest[cell] = entry;
    }
  }

  /** A thing of one of `types` that overlaps the square, other than agent `self` and its own bullets. */
  find(place: Point, size: number, types: number, self: number): Thing | undefined {
    const x = place.x + (size >> 1);
    const y = place.y + (size >> 1);
    const middle = cellOf(x, y);
    for (let layer = 0; layer < layers; layer++) {
      if (!(types & (1 << layer))) continue;
      for (const offset of neighbours) {
        const entry = this.newest[layer * cells + middle + offset];
        const thing = entry && this.findFrom(entry, x, y, size >> 1, self);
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
