import * as z from 'zod';

/** How a value is packed. It is plain data, so that a replay can carry the layout it was recorded with. */
export type Layout =
  | { kind: 'int' }
  | { kind: 'boolean' }
  | { kind: 'text' }
  | { kind: 'grid' }
  | { kind: 'enum'; values: (string | number)[] }
  | { kind: 'nullable'; inner: Layout }
  | { kind: 'list'; item: Layout }
  | { kind: 'object'; fields: [name: string, layout: Layout][] }
  | { kind: 'union'; tag: string; cases: [value: string | number, layout: Layout][] };

const grids = z.registry();

/** A flat array of small non-negative integers of which few change at a time, such as a board or a tile map. */
export function grid(maxCells: number): z.ZodArray<z.ZodInt> {
  const schema = z.array(z.int().min(0)).max(maxCells);
  grids.add(schema);
  return schema;
}

/**
 * Derives the layout of a view or an event. A schema may hold integers (within ±2^50), booleans, strings, enums,
 * literals, nullables, arrays, grids, objects and discriminated unions.
 *
 * What does not change costs nothing, and an integer that changes by less than 64 costs a byte. Each object that
 * changes costs a byte for every eight fields. Items with an `id` field are compared by it, so removing one is cheap.
 */
export function layoutOf(schema: z.core.$ZodType): Layout {
  for (let ancestor: z.core.$ZodType | undefined = schema; ancestor; ancestor = ancestor._zod.parent) {
    if (grids.has(ancestor)) return { kind: 'grid' };
  }
  if (schema instanceof z.ZodNumber && schema.format?.includes('int')) return { kind: 'int' };
  if (schema instanceof z.ZodBoolean) return { kind: 'boolean' };
  if (schema instanceof z.ZodString) return { kind: 'text' };
  if (schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral) return { kind: 'enum', values: valuesOf(schema) };
  if (schema instanceof z.ZodNullable) return { kind: 'nullable', inner: layoutOf(schema.unwrap()) };
  if (schema instanceof z.ZodArray) return { kind: 'list', item: layoutOf(schema.element) };
  if (schema instanceof z.ZodObject) {
    return { kind: 'object', fields: Object.entries(schema.shape).map(([name, field]) => [name, layoutOf(field)]) };
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const tag = schema.def.discriminator;
    const cases = schema.options.flatMap((option) =>
      valuesOf((option as z.ZodObject).shape[tag]).map((value): [string | number, Layout] => [value, layoutOf(option)]),
    );
    return { kind: 'union', tag, cases };
  }
  throw new TypeError(`A view cannot hold a schema of type "${schema._zod.def.type}". Numbers must be z.int().`);
}

function valuesOf(schema: z.core.$ZodType): (string | number)[] {
  return [...(schema._zod.values ?? [])] as (string | number)[];
}
