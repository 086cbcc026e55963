import { PackError, type Packer, type Writer } from './bytes';
import type { Layout } from './layout';
import { type Fields, objectPacker } from './object-packer';
import { tablePacker } from './table-packer';

export function packerFor<Value = unknown>(layout: Layout): Packer<Value> {
  return compile(layout) as Packer<Value>;
}

function compile(layout: Layout): Packer {
  switch (layout.kind) {
    case 'int':
      return intPacker;
    case 'boolean':
      return booleanPacker;
    case 'text':
      return textPacker;
    case 'grid':
      return gridPacker;
    case 'characters':
      return charactersPacker;
    case 'table':
      return tablePacker(layout.columns);
    case 'enum':
      return enumPacker(layout.values);
    case 'nullable':
      return nullablePacker(compile(layout.inner));
    case 'list':
      return listPacker(layout.item);
    case 'object':
      return objectPacker(layout.fields.map(([name, field], bit) => ({ name, bit, packer: compile(field) })));
    case 'union':
      return unionPacker(layout.tag, layout.cases);
  }
}

/** A packer for values that are compared with `===`. */
function leaf<Value>(
  zero: Value,
  write: (before: Value, after: Value, out: Writer) => void,
  read: Packer<Value>['read'],
): Packer<Value> {
  return {
    zero,
    read,
    write(before, after, out) {
      if (before === after) return false;
      write(before, after, out);
      return true;
    },
  };
}

const intPacker = leaf<number>(
  0,
  (before, after, out) => out.signed(after - before),
  (before, input) => before + input.signed(),
);

// That a boolean changed says it all.
const booleanPacker = leaf<boolean>(
  false,
  () => {},
  (before) => !before,
);

const textPacker = leaf<string>(
  '',
  (_before, after, out) => {
    const bytes = new TextEncoder().encode(after);
    out.unsigned(bytes.length);
    out.append(bytes);
  },
  (_before, input) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(input.take(input.unsigned())),
);

function indexIn(values: readonly unknown[], value: unknown): number {
  const index = values.indexOf(value);
  if (index < 0) throw new PackError(`${String(value)} is not one of ${values.join(', ')}.`);
  return index;
}

function enumPacker(values: readonly unknown[]): Packer {
  return leaf(
    values[0],
    (_before, after, out) => out.unsigned(indexIn(values, after)),
    (_before, input) => values[input.unsigned(values.length - 1)],
  );
}

/** Writes a difference behind a number that says `mark` and whether the difference is empty. */
function writeMarked(mark: number, inner: Packer, before: unknown, after: unknown, out: Writer): boolean {
  const start = out.length;
  out.unsigned(2 * mark);
  const changed = inner.write(before, after, out);
  if (changed) out.setBit(start, 0);
  return changed;
}

function nullablePacker(inner: Packer): Packer {
  return {
    zero: null,
    write(before, after, out) {
      if (before === after) return false;
      const start = out.length;
      if (after === null) out.unsigned(0);
      else if (!writeMarked(1, inner, before ?? inner.zero, after, out) && before !== null) out.length = start;
      return out.length > start;
    },
    read(before, input) {
      const mark = input.unsigned(3);
      if (mark < 2) return null;
      return mark === 3 ? inner.read(before ?? inner.zero, input) : inner.zero;
    },
  };
}

function unionPacker(tag: string, cases: [string | number, Layout][]): Packer<Fields> {
  const tags = cases.map(([value]) => value);
  const packers = cases.map(([, layout]) => packerFor<Fields>(layout));
  const zeros = packers.map((packer, index) => ({ ...packer.zero, [tag]: tags[index] }));
  const baseFor = (index: number, before: Fields) => (before[tag] === tags[index] ? before : (zeros[index] as Fields));
  return {
    zero: zeros[0] as Fields,
    write(before, after, out) {
      const start = out.length;
      const index = indexIn(tags, after[tag]);
      const base = baseFor(index, before);
      if (!writeMarked(index, packers[index] as Packer, base, after, out) && base === before) out.length = start;
      return out.length > start;
    },
    read(before, input) {
      const mark = input.unsigned(2 * tags.length - 1);
      const base = baseFor(mark >> 1, before);
      return mark & 1 ? (packers[mark >> 1] as Packer<Fields>).read(base, input) : base;
    },
  };
}

/** Which of `before` are not found, in order and by id, at the start of `after`. */
function removedFrom(before: Fields[], after: Fields[]): number[] {
  const removed: number[] = [];
  for (let index = 0; index < before.length; index++) {
    if (before[index]?.id !== after[index - removed.length]?.id) removed.push(index);
  }
  return removed;
}

function without(items: unknown[], removed: number[]): unknown[] {
  let next = 0;
  return items.filter((_, index) => {
    if (index !== removed[next]) return true;
    next++;
    return false;
  });
}

/** The length, the items that were removed (if items have ids), a mask of those that changed, and their differences. */
function listPacker(layout: Layout): Packer<unknown[]> {
  const item = compile(layout);
  const hasIds = layout.kind === 'object' && layout.fields.some(([name]) => name === 'id');
  return {
    zero: [],
    write(before, after, out) {
      if (before === after || before.length + after.length === 0) return false;
      const start = out.length;
      const removed = hasIds ? removedFrom(before as Fields[], after as Fields[]) : [];
      out.unsigned(2 * after.length + (removed.length > 0 ? 1 : 0));
      if (removed.length > 0) out.unsigned(removed.length);
      for (const index of removed) out.unsigned(index);
      const kept = removed.length > 0 ? without(before, removed) : before;
      const mask = out.reserve(Math.ceil(after.length / 8));
      let changed = removed.length > 0 || before.length !== after.length;
      for (let index = 0; index < after.length; index++) {
        if (!item.write(index < kept.length ? kept[index] : item.zero, after[index], out)) continue;
        out.setBit(mask, index);
        changed = true;
      }
      if (!changed) out.length = start;
      return changed;
    },
    read(before, input) {
      const head = input.unsigned();
      const length = Math.floor(head / 2);
      input.spend(length + before.length);
      const removals = head % 2 === 1 ? input.unsigned(before.length) : 0;
      const removed = Array.from({ length: removals }, () => input.unsigned(before.length - 1));
      const kept = without(before, removed);
      const mask = input.skip(Math.ceil(length / 8));
      return Array.from({ length }, (_, index) => {
        const old = index < kept.length ? kept[index] : item.zero;
        return input.bit(mask, index) ? item.read(old, input) : old;
      });
    },
  };
}

/** The length, then runs of changed cells as (count, cells skipped, new values), ended by a count of 0. */
const gridPacker: Packer<number[]> = {
  zero: [],
  write(before, after, out) {
    if (before === after) return false;
    const start = out.length;
    out.unsigned(after.length);
    let written = 0;
    for (let first = 0; first < after.length; first++) {
      if (after[first] === (before[first] ?? 0)) continue;
      // Carrying on over two unchanged cells costs no more than starting a new run.
      let last = first;
      for (let next = first + 1; next < after.length && next <= last + 3; next++) {
        if (after[next] !== (before[next] ?? 0)) last = next;
      }
      out.unsigned(last - first + 1);
      out.unsigned(first - written);
      for (let index = first; index <= last; index++) out.unsigned(after[index] ?? 0);
      written = last + 1;
      first = last;
    }
    if (written === 0 && before.length === after.length) out.length = start;
    else out.unsigned(0);
    return out.length > start;
  },
  read(before, input) {
    const length = input.unsigned();
    input.spend(length);
    const after = Array.from({ length }, (_, index) => before[index] ?? 0);
    let index = 0;
    for (let count = input.unsigned(length); count > 0; count = input.unsigned(length - index)) {
      index += input.unsigned(length - index - count);
      for (const end = index + count; index < end; index++) after[index] = input.unsigned();
    }
    return after;
  },
};

const codesOf = (text: string): number[] => Array.from({ length: text.length }, (_, index) => text.charCodeAt(index));

const charactersPacker = leaf<string>(
  '',
  (before, after, out) => void gridPacker.write(codesOf(before), codesOf(after), out),
  (before, input) =>
    gridPacker
      .read(codesOf(before), input)
      .map((code) => String.fromCharCode(code))
      .join(''),
);
