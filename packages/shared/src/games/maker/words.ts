import { designOf, type MadeGame } from './file';

/** The fields that hold a maker's own text. Any other field that takes text refers to one of these. */
const typedFields = new Set(['name', 'about', 'text', 'title', 'author', 'groups']);

export function wordsOf(game: MadeGame): string[] {
  const collect = (value: unknown, field: string): string[] => {
    if (typeof value === 'string') return typedFields.has(field) ? [value] : [];
    if (Array.isArray(value)) return value.flatMap((item) => collect(item, field));
    return value instanceof Object ? Object.entries(value).flatMap(([name, inner]) => collect(inner, name)) : [];
  };
  return collect(designOf(game), '');
}
