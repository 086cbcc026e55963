import { type Phrase, t } from '@coinop/shared/i18n/translate';

// A table that is made as its file loads cannot be in the reader's language yet. It holds keys, marked with `en`.

const wordFields = ['title', 'label', 'hint', 'blurb'];

/** A row of such a table with its title, label, hint and blurb translated. */
export function worded<Row extends object>(row: Row & Pick<Phrase, 'values'>): Row {
  const entries = Object.entries(row).map(([name, value]) => [
    name,
    typeof value === 'string' && wordFields.includes(name) ? t(value, row.values) : value,
  ]);
  return Object.fromEntries(entries);
}

export function wordedValues<Name extends string>(table: Readonly<Record<Name, string>>): Record<Name, string> {
  const entries = Object.entries<string>(table).map(([name, key]) => [name, t(key)]);
  return Object.fromEntries(entries);
}
