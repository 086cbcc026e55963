import * as z from 'zod';

/** How a value is packed. It is plain data, so that a replay can carry the layout it was recorded with. */
export type Layout =
  | { kind: 'int' }
  | { kind: 'boolean' }
  | { kind: 'text' }
  | { kind: 'grid' }
  | { kind: 'characters' }
  | { kind: 'table'; columns: [name: string, kind: 'int' | 'boolean'][] }
  | { kind: 'enum'; values: (string | number)[] }
  | { kind: 'nullable'; inner: Layout }
  | { kind: 'list'; item: Layout }
  | { kind: 'object'; fields: [name: string, layout: Layout][] }
  | { kind: 'union'; tag: string; cases: [value: string | number, layout: Layout][] };

const marked = z.registry<{ layout: Layout }>();

/** A flat array of small non-negative integers of which few change at a time, such as a board or a tile map. */
export function grid(maxCells: number): z.ZodArray<z.ZodInt> {
  const schema = z.array(z.int().min(0)).max(maxCells);
  marked.add(schema, { layout: { kind: 'grid' } });
  return schema;
}

/** Long text of which few characters change at a time. It is packed as a grid. */
export function characters(): z.ZodString {
  const schema = z.string();
  marked.add(schema, { layout: { kind: 'characters' } });
  return schema;
}

/** A long list of records with an `id`, whose fields are integers and booleans. A small change costs a few bits. */
export function table<Row extends z.ZodObject>(row: Row): z.ZodArray<Row> {
  const schema = z.array(row);
  const columns = Object.entries(row.shape).map(([name, field]): [string, 'int' | 'boolean'] => {
    const { kind } = layoutOf(field);
    if (kind !== 'int' && kind !== 'boolean') throw new TypeError(`A table cannot hold "${name}", which is ${kind}.`);
    return [name, kind];
  });
  marked.add(schema as z.ZodType, { layout: { kind: 'table', columns } });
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
    const layout = marked.get(ancestor)?.layout;
    if (layout) return layout as Layout;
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
