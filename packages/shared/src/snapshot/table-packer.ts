import { PackError, type Packer, type Reader, type Writer } from './bytes';
import type { Layout } from './layout';

type Row = Record<string, number | boolean>;
type Column = Extract<Layout, { kind: 'table' }>['columns'][number];

/** Writes whole numbers in Exp-Golomb codes, in which one near 2 ** `order` costs about `order` + 1 bits. */
class BitWriter {
  private start = 0;
  private used = 8;

  constructor(private readonly out: Writer) {}

  number(value: number, order: number): void {
    const whole = value + 2 ** order;
    let weight = 2 ** order;
    for (; 2 * weight <= whole; weight *= 2) this.bit(false);
    for (let rest = whole; weight >= 1; weight /= 2) {
      this.bit(rest >= weight);
      if (rest >= weight) rest -= weight;
    }
  }

  private bit(isSet: boolean): void {
    if (this.used === 8) [this.start, this.used] = [this.out.reserve(1), 0];
    if (isSet) this.out.setBit(this.start, this.used);
    this.used++;
  }
}

class BitReader {
  private start = 0;
  private used = 8;

  constructor(private readonly input: Reader) {}

  number(order: number, max = Number.MAX_SAFE_INTEGER): number {
    let length = order;
    while (!this.bit()) length++;
    let whole = 1;
    for (let left = length; left > 0; left--) whole = 2 * whole + Number(this.bit());
    if (whole - 2 ** order > max) throw new PackError(`A number is above its limit of ${max}.`);
    return whole - 2 ** order;
  }

  private bit(): boolean {
    if (this.used === 8) [this.start, this.used] = [this.input.skip(1), 0];
    return this.input.bit(this.start, this.used++);
  }
}

/** How many changed, the power of two that all changes are multiples of, their usual size, and then each after its gap. */
function writeChanges(changes: Float64Array, count: number, bits: BitWriter): void {
  let [changed, lowBits, sizes] = [0, 0, 0];
  for (let row = 0; row < count; row++) {
    const change = changes[row] ?? 0;
    if (change === 0) continue;
    changed++;
    lowBits |= change;
    sizes += 32 - Math.clz32(Math.min(2 ** 31, Math.abs(change)));
  }
  bits.number(changed, 0);
  if (changed === 0) return;
  const shift = lowBits === 0 ? 0 : 31 - Math.clz32(lowBits & -lowBits);
  const order = Math.max(0, Math.round(sizes / changed) - shift);
  const gapOrder = gapOrderOf(count, changed);
  bits.number(shift, 0);
  bits.number(order, 1);
  for (let row = 0, next = 0; row < count; row++) {
    const change = (changes[row] ?? 0) / 2 ** shift;
    if (change === 0) continue;
    if (changed < count) bits.number(row - next, gapOrder);
    bits.number(change < 0 ? -2 * change - 1 : 2 * change - 2, order);
    next = row + 1;
  }
}

function gapOrderOf(count: number, changed: number): number {
  return Math.max(0, 30 - Math.clz32(count / changed));
}

function readChanges(count: number, bits: BitReader): Float64Array | null {
  const changed = bits.number(0, count);
  if (changed === 0) return null;
  const changes = new Float64Array(count);
  const [shift, order] = [bits.number(0, 31), bits.number(1, 32)];
  for (let left = changed, row = 0; left > 0; left--, row++) {
    if (changed < count) row += bits.number(gapOrderOf(count, changed), count - left - row);
    const code = bits.number(order);
    changes[row] = (code % 2 === 1 ? -(code + 1) / 2 : code / 2 + 1) * 2 ** shift;
  }
  return changes;
}

let changes = new Float64Array(0);

/**
 * Packs a long list of small records a column at a time, in bits. Rows are matched by `id`, and a new row is packed
 * as its difference from the row above it. 2,000 things that each move a few pixels cost about a byte apiece.
 */
export function tablePacker(columns: Column[]): Packer<Row[]> {
  const zero: Row = Object.fromEntries(columns.map(([name, kind]) => [name, kind === 'int' ? 0 : false]));
  return {
    zero: [],
    write(before, after, out) {
      if (before === after) return false;
      const start = out.length;
      const bits = new BitWriter(out);
      if (changes.length < before.length + after.length) changes = new Float64Array(2 * (before.length + after.length));
      const kept: Row[] = [];
      for (const [index, row] of before.entries()) {
        changes[index] = Number(row.id !== after[kept.length]?.id);
        if (!changes[index]) kept.push(row);
      }
      writeChanges(changes, before.length, bits);
      bits.number(after.length - kept.length, 0);
      let hasChanged = kept.length !== before.length || kept.length !== after.length;
      for (const [name] of columns) {
        for (let row = 0; row < after.length; row++) {
          changes[row] = Number(after[row]?.[name]) - Number((kept[row] ?? after[row - 1] ?? zero)[name]);
          hasChanged ||= changes[row] !== 0;
        }
        writeChanges(changes, kept.length, bits);
        if (after.length > kept.length) writeChanges(changes.subarray(kept.length), after.length - kept.length, bits);
      }
      if (!hasChanged) out.length = start;
      return hasChanged;
    },
    read(before, input) {
      const bits = new BitReader(input);
      const removed = readChanges(before.length, bits);
      const kept = before.filter((_, index) => !removed?.[index]);
      const added = bits.number(0);
      input.spend(before.length + (kept.length + added) * columns.length);
      const after = [...kept, ...Array.from({ length: added }, () => zero)].map((row) => ({ ...row }));
      for (const [name, kind] of columns) {
        const [old, fresh] = [readChanges(kept.length, bits), added > 0 ? readChanges(added, bits) : null];
        for (let index = old ? 0 : kept.length; index < after.length; index++) {
          const isOld = index < kept.length;
          const from = (isOld ? kept[index] : after[index - 1]) ?? zero;
          const value = Number(from[name]) + ((isOld ? old?.[index] : fresh?.[index - kept.length]) ?? 0);
          (after[index] as Row)[name] = kind === 'int' ? value : value !== 0;
        }
      }
      return after;
    },
  };
}
