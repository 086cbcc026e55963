import { clamp } from '../../engine/fixed';
import { type Point, tile } from './rules';
import type { Thing } from './state';
import { stridesIn } from './tiles';
import { caps, tuning } from './tuning';

const tileShift = Math.log2(tile);
/** One for each object type, and one for whatever a player's bullet can hit. */
const layers = 5;
/** With a ring of cells all round for what is off the field, and another so that neighbours always exist. */
const columns = caps.columns + 4;
const cells = columns * (caps.rows + 4);
const maxEntries = caps.objects * 2 * stridesIn(2 * caps.pixelsPerTick * (tile / 16), 0);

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
    const strides = stridesIn(thing.dx, thing.dy);
    for (let back = 0; back < strides; back++) {
      const x = thing.x + size / 2 - (((thing.dx * back) / strides) | 0);
      const y = thing.y + size / 2 - (((thing.dy * back) / strides) | 0);
      const cell = layer + cellOf(x, y);
      const entry = this.things.push(thing) - 1;
      this.entries[4 * entry] = x;
      this.entries[4 * entry + 1] = y;
      this.entries[4 * entry + 2] = size / 2;
      this.entries[4 * entry + 3] = this.newest[cell] ?? 0;
      this.newest[cell] = entry;
    }
  }

  /** A thing of one of `types` that overlaps the square, other than agent `self` and its own bullets. */
  find(place: Point, size: number, types: number, self: number): Thing | undefined {
    const x = place.x + size / 2;
    const y = place.y + size / 2;
    const middle = cellOf(x, y);
    for (let layer = 0; layer < layers; layer++) {
      if (!(types & (1 << layer))) continue;
      for (let row = -columns; row <= columns; row += columns) {
        for (let column = -1; column <= 1; column++) {
          const thing = this.findInCell(layer * cells + middle + row + column, x, y, size / 2, self);
          if (thing) return thing;
        }
      }
    }
  }

  private findInCell(cell: number, x: number, y: number, half: number, self: number): Thing | undefined {
    const { entries } = this;
    let entry = this.newest[cell] ?? 0;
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
