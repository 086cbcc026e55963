/** Packed data that is cut short, or that holds something its layout does not allow. */
export class PackError extends Error {}

/** A buffer that grows, and is meant to be reused. */
export class Writer {
  bytes = new Uint8Array(1024);
  length = 0;

  /** Appends zeros to be filled in later, and returns where they start. */
  reserve(count: number): number {
    const start = this.length;
    this.grow(count);
    for (let index = 0; index < count; index++) this.bytes[this.length++] = 0;
    return start;
  }

  setBit(start: number, bit: number): void {
    const index = start + (bit >> 3);
    this.bytes[index] = (this.bytes[index] ?? 0) | (1 << (bit & 7));
  }

  unsigned(value: number): void {
    this.grow(8);
    let rest = value;
    while (rest > 127) {
      this.bytes[this.length++] = (rest & 127) | 128;
      rest = Math.floor(rest / 128);
    }
    this.bytes[this.length++] = rest;
  }

  signed(value: number): void {
    this.unsigned(value < 0 ? -2 * value - 1 : 2 * value);
  }

  append(bytes: Uint8Array): void {
    this.grow(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** The bytes so far, valid until the next write. */
  peek(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  private grow(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

/** How many list items, fields and grid cells one reader may unpack, since a few bytes can ask for very many. */
const valueBudget = 250_000;

export class Reader {
  position = 0;
  private budget = valueBudget;

  constructor(private readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.position >= this.bytes.length;
  }

  /** Passes over bytes, and returns where they start. */
  skip(count: number): number {
    if (this.position + count > this.bytes.length) throw new PackError('The data is cut short.');
    this.position += count;
    return this.position - count;
  }

  bit(start: number, bit: number): boolean {
    return ((this.bytes[start + (bit >> 3)] ?? 0) & (1 << (bit & 7))) !== 0;
  }

  unsigned(max = Number.MAX_SAFE_INTEGER): number {
    let value = 0;
    for (let weight = 1; weight < 2 ** 56; weight *= 128) {
      const byte = this.bytes[this.skip(1)] ?? 0;
      value += (byte & 127) * weight;
      if (value > max) break;
      if (byte < 128) return value;
    }
    throw new PackError(`A number is above its limit of ${max}.`);
  }

  signed(): number {
    const value = this.unsigned();
    return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
  }

  take(count: number): Uint8Array {
    return this.bytes.subarray(this.skip(count), this.position);
  }

  spend(values: number): void {
    this.budget -= values;
    if (this.budget < 0) throw new PackError(`A snapshot holds more than ${valueBudget} values.`);
  }
}

/**
 * Packs a value as its difference from an earlier one; a keyframe is the difference from `zero`.
 * Values are never changed in place, so what `read` returns shares its unchanged parts with `before`.
 */
export interface Packer<Value = unknown> {
  readonly zero: Value;
  /** Returns false, having written nothing, if the two are equal. */
  write(before: Value, after: Value, out: Writer): boolean;
  read(before: Value, input: Reader): Value;
}
