import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import * as z from 'zod';
import { PackError, Reader, Writer } from './bytes';
import { conform } from './conform';
import { grid, layoutOf } from './layout';
import { packerFor } from './packer';

const schema = z.object({
  count: z.int(),
  on: z.boolean(),
  name: z.string(),
  kind: z.enum(['a', 'b', 'c']),
  maybe: z.object({ x: z.int(), on: z.boolean() }).nullable(),
  flag: z.boolean().nullable(),
  cells: grid(64).meta({ description: 'Still a grid.' }),
  numbers: z.array(z.int().nullable()),
  things: z.array(z.object({ id: z.int(), x: z.int() })),
  events: z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('hit'), x: z.int() }),
      z.object({ type: z.enum(['won', 'lost']) }),
    ]),
  ),
});
const small = fc.integer({ min: -2, max: 2 });
const plain = (model) => fc.record(model, { noNullPrototype: true });
const value = plain({
  count: fc.oneof(small, fc.integer({ min: -(2 ** 50), max: 2 ** 50 })),
  on: fc.boolean(),
  name: fc.string({ unit: 'grapheme', maxLength: 3 }),
  kind: fc.constantFrom('a', 'b', 'c'),
  maybe: fc.option(plain({ x: small, on: fc.boolean() })),
  flag: fc.option(fc.boolean()),
  cells: fc.array(fc.constantFrom(0, 0, 0, 0, 1, 300), { maxLength: 64, size: 'max' }),
  numbers: fc.array(fc.option(small)),
  things: fc.array(plain({ id: fc.nat(6), x: small })),
  events: fc.array(
    fc.oneof(plain({ type: fc.constant('hit'), x: small }), plain({ type: fc.constantFrom('won', 'lost') })),
  ),
});
const packer = packerFor(layoutOf(schema));

function pack(before, after, using = packer) {
  const out = new Writer();
  using.write(before, after, out);
  return out.peek();
}

describe('the packer', () => {
  it('round-trips any run of values', () => {
    const property = fc.property(fc.array(value, { minLength: 1 }), (values) => {
      let [sent, received] = [packer.zero, packer.zero];
      for (const next of values) {
        const bytes = pack(sent, next);
        if (bytes.length > 0) received = packer.read(received, new Reader(bytes));
        expect(received).toEqual(next);
        expect(pack(next, structuredClone(next))).toHaveLength(0);
        sent = next;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('writes the same bytes where it may not make code', () => {
    const values = fc.sample(value, { seed: 1, numRuns: 100 });
    const packAll = (using) => values.map((next, index) => pack(values[index - 1] ?? packer.zero, next, using));
    const unrolled = packAll(packer);
    z.config({ jitless: true });
    onTestFinished(() => z.config({ jitless: false }));
    expect(packAll(packerFor(layoutOf(schema)))).toEqual(unrolled);
  });

  it('spends a few bytes on removing one of many items with ids, and on one cell of a grid', () => {
    const before = {
      ...packer.zero,
      things: Array.from({ length: 16 }, (_, id) => ({ id, x: id * 1000 })),
      cells: Array(64).fill(1),
    };
    expect(pack(before, { ...before, things: before.things.slice(1) })).toHaveLength(7);
    expect(pack(before, { ...before, cells: before.cells.with(40, 2) })).toHaveLength(7);
  });

  it('refuses a few bytes that ask for a huge value', () => {
    const out = new Writer();
    out.unsigned(2 ** 40);
    for (const huge of [grid(4), z.array(z.int())]) {
      expect(() => packerFor(layoutOf(huge)).read([], new Reader(out.peek()))).toThrow(PackError);
    }
  });

  it('refuses a schema with fractions', () => {
    expect(() => layoutOf(z.object({ x: z.number() }))).toThrow('z.int()');
  });

  it('fits a value of an older layout to a newer one', () => {
    const older = { count: 5, gone: 1, kind: 'z', things: [{ id: 2 }] };
    expect(conform(older, layoutOf(schema))).toEqual({ ...packer.zero, count: 5, things: [{ id: 2, x: 0 }] });
  });
});
