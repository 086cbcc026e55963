import { type Design, designOf, type MadeGame } from './file';
import { typeBits } from './file-1';
import { builtIn } from './rule-file';

/** The fields that hold a maker's own text. Any other field that takes text refers to one of these. Those of `typeNames` are numbers. */
const typedFields = new Set(['name', 'about', 'text', 'title', 'author', 'groups', ...typeBits.map(String)]);

export function wordsOf(game: MadeGame): string[] {
  const collect = (value: unknown, field: string): string[] => {
    if (typeof value === 'string') return typedFields.has(field) ? [value] : [];
    if (Array.isArray(value)) return value.flatMap((item) => collect(item, field));
    return value instanceof Object ? Object.entries(value).flatMap(([name, inner]) => collect(inner, name)) : [];
  };
  return collect(designOf(game), '');
}

/** The fields that refer to something by its name. */
const namingFields = new Set(['a', 'b', 'counter', 'plus', 'kind', 'to', 'of', 'tile', 'on', 'target']);

/** The same game with other words for all but its title and the names that every game has. */
export function reworded(game: Design, reword: (words: string) => string): Design {
  const fixed: string[] = Object.values(builtIn);
  const visit = (value: unknown, field: string): unknown => {
    if (typeof value === 'string')
      return (typedFields.has(field) || namingFields.has(field)) && !fixed.includes(value) ? reword(value) : value;
    if (Array.isArray(value)) return value.map((item) => visit(item, field));
    return value instanceof Object
      ? Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, visit(inner, name)]))
      : value;
  };
  return { ...(visit({ ...game, name: null }, '') as Design), name: game.name };
}
