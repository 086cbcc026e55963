import type { Layout } from './layout';

/** Makes a value fit a layout: what fits is kept, and what is missing or of another kind becomes zero. */
export function conform(value: unknown, layout: Layout): unknown {
  switch (layout.kind) {
    case 'int':
      return typeof value === 'number' ? value : 0;
    case 'boolean':
      return value === true;
    case 'text':
    case 'characters':
      return typeof value === 'string' ? value : '';
    case 'enum':
      return layout.values.find((known) => known === value) ?? layout.values[0];
    case 'nullable':
      return value === null || value === undefined ? null : conform(value, layout.inner);
    case 'grid':
      return conform(value, { kind: 'list', item: { kind: 'int' } });
    case 'table': {
      const fields = layout.columns.map(([name, kind]): [string, Layout] => [name, { kind }]);
      return conform(value, { kind: 'list', item: { kind: 'object', fields } });
    }
    case 'list':
      return Array.isArray(value) ? value.map((item) => conform(item, layout.item)) : [];
    case 'object':
      return Object.fromEntries(layout.fields.map(([name, field]) => [name, conform(fieldOf(value, name), field)]));
    case 'union': {
      const found = layout.cases.find(([tag]) => tag === fieldOf(value, layout.tag)) ?? layout.cases[0];
      return found && conform(value, found[1]);
    }
  }
}

function fieldOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}
