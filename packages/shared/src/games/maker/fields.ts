import * as z from 'zod';
import { listOf, locale, type Phrase, phrase, t } from '../../i18n/translate';
import { cleanText } from '../../protocol/text';
import { version2Schema } from './file-2';

/** Names a field as the file nests it, such as `agents.0.gun.speed`. */
export type Path = string;

export function unwrap(schema: z.ZodType): z.ZodType {
  const isWrapper =
    schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault || schema instanceof z.ZodNullable;
  return isWrapper ? unwrap(schema.unwrap() as z.ZodType) : schema;
}

export function schemaAt(path: Path, root: z.ZodType = version2Schema): z.ZodType {
  return path.split('.').reduce((schema: z.ZodType, key) => {
    const inner = unwrap(schema);
    const child = inner instanceof z.ZodArray ? inner.element : (inner as z.ZodObject).shape[key];
    if (!child) throw new RangeError(`A game has no field ${path}.`);
    return child;
  }, root);
}

export function defaultAt(path: Path): unknown {
  return schemaAt(path).parse(undefined);
}

export function isNumber(schema: z.ZodType): boolean {
  return unwrap(schema) instanceof z.ZodNumber;
}

/** The form of a clause that has this `type`, if there is one. */
export function optionOf(union: z.ZodDiscriminatedUnion, type: unknown): z.ZodObject | undefined {
  return (union.options as z.ZodObject[]).find(({ shape }) => shape.type.safeParse(type).success);
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.split('.').reduce((value, key) => (value instanceof Object ? Reflect.get(value, key) : undefined), root);
}

/** A copy with one field changed. It shares all the rest with `root`. */
export function withValue<Root extends object>(root: Root, path: Path, value: unknown): Root {
  const [key = '', ...rest] = path.split('.');
  const inner = rest.length > 0 ? withValue(valueAt(root, key) as object, rest.join('.'), value) : value;
  return Object.assign(Array.isArray(root) ? [...root] : { ...root }, { [key]: inner }) as Root;
}

/** The sentence that says what a field takes. */
export function describeField(schema: z.ZodType): string {
  const inner = unwrap(schema);
  if (inner instanceof z.ZodNumber) {
    const range = { least: writeNumber(inner.minValue ?? -Infinity), most: writeNumber(inner.maxValue ?? Infinity) };
    return inner.format === 'safeint'
      ? t('It must be a whole number from {least} to {most}.', range)
      : t('It must be a number from {least} to {most}.', range);
  }
  if (inner instanceof z.ZodEnum) return oneOf(inner.options);
  if (inner instanceof z.ZodLiteral) return oneOf([...inner.values]);
  if (inner instanceof z.ZodBoolean) return t('It must be true or false.');
  if (inner instanceof z.ZodArray) return t('It must be a list.');
  return inner instanceof z.ZodString ? t('It must be text.') : t('It must be an object.');
}

export function oneOf(choices: readonly unknown[]): string {
  return t('It must be one of {choices}.', { choices: listOf(choices.map(String), 'disjunction') });
}

/** As the reader would type it. */
export function writeNumber(value: number): string {
  return value.toLocaleString(locale, { useGrouping: false, maximumFractionDigits: 20 });
}

const maxQuoted = 40;

/** Someone's own text, made short and safe enough for a message. */
export function quote(value: unknown): string {
  if (value instanceof Object) return Array.isArray(value) ? t('a list') : t('an object');
  const text = cleanText(String(value).slice(0, maxQuoted)) + (String(value).length > maxQuoted ? '…' : '');
  return typeof value === 'string' ? `"${text}"` : text;
}

const withDecimalPoint = /^[+-]?(\d+|\d{1,3}(,\d{3})+(?=\.)|\d{1,3}(,\d{3}){2,})?(\.\d*)?(e[+-]?\d+)?$/i;
const withDecimalComma = /^[+-]?(\d+|\d{1,3}(\.\d{3})+)?(,\d*)?(e[+-]?\d+)?$/i;

/** A number as people write it, with a decimal point or a decimal comma. NaN if it is none. */
export function parseNumber(written: string): number {
  const text = written
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/(?<=\d)[ '’](?=\d{3})/g, '')
    .trim();
  if (!/\d/.test(text)) return Number.NaN;
  if (withDecimalPoint.test(text)) return Number(text.replaceAll(',', '')) + 0;
  return withDecimalComma.test(text) ? Number(text.replaceAll('.', '').replace(',', '.')) + 0 : Number.NaN;
}

/**
 * A number for a field. `1,000` is a thousand where only whole numbers fit. Where it could as well be 1, `doubt` says
 * * how to write each. `decimalMark` is the one that the writer is used to.
 */
export function readNumber(written: string, schema: z.ZodType, decimalMark = '.'): { value: number; doubt?: string } {
  const text = written.normalize('NFKC').replace('−', '-').trim();
  const inner = unwrap(schema);
  const isWhole = inner instanceof z.ZodNumber && inner.format === 'safeint';
  const value = parseNumber(text);
  const mark = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1];
  if (mark === undefined || (mark === decimalMark && !isWhole)) return { value };
  const thousands = Number(text.replace(mark, ''));
  if (isWhole && (mark !== decimalMark || !Number.isInteger(value))) return { value: thousands };
  return {
    value,
    doubt: t('It could be {fraction} or {thousands}: write one of those.', { fraction: writeNumber(value), thousands }),
  };
}

/** Each complaint has a `{field}`, which its receiver fills in. */
export type Complaint = (words: Phrase) => void;
type Complain = (path: Path, words: Phrase) => void;

/** The value if it is valid. If not, the nearest that is, or else `otherwise`. */
export function mendValue(schema: z.ZodType, value: unknown, otherwise: unknown, complain: Complaint) {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const inner = unwrap(schema);
  let mended = otherwise;
  if (inner instanceof z.ZodNumber && typeof value === 'number' && !Number.isNaN(value)) {
    const rounded = inner.format === 'safeint' ? Math.round(value) : value;
    mended = Math.max(inner.minValue ?? -Infinity, Math.min(inner.maxValue ?? Infinity, rounded));
  }
  const isBadText = inner instanceof z.ZodString && typeof value === 'string';
  const rule = isBadText ? (parsed.error.issues[0]?.message ?? '') : describeField(schema);
  const values = { value: quote(value), rule };
  complain(
    mended instanceof Object
      ? phrase('{field} cannot be {value}. {rule} Using the default.', values)
      : phrase('{field} cannot be {value}. {rule} Using {other}.', { ...values, other: quote(mended) }),
  );
  return mended;
}

/** A number in quotes, or a word in capitals, leaves no doubt what was meant. */
function asMeant(schema: z.ZodType, value: unknown): unknown {
  if (typeof value !== 'string' || schema instanceof z.ZodString) return value;
  const word = value.normalize('NFKC').trim().toLowerCase();
  const meanings = [
    word,
    /^-?\d+(\.\d+)?$/.test(word) ? Number(word) : word,
    word === 'true' || (word !== 'false' && word),
  ];
  return meanings.find((meaning) => schema.safeParse(meaning).success) ?? value;
}

function mostItems(list: z.ZodArray): number {
  const limit = list.def.checks?.find((check) => check instanceof z.core.$ZodCheckMaxLength);
  return limit?._zod.def.maximum ?? Infinity;
}

function mend(schema: z.ZodType, value: unknown, path: Path, complain: Complain): unknown {
  const inner = unwrap(schema);
  const below = (key: string | number): Path => (path ? `${path}.${key}` : String(key));
  if (inner instanceof z.ZodArray && Array.isArray(value)) {
    const most = mostItems(inner);
    if (value.length > most)
      complain(
        path,
        phrase('{field} has {items} items. Only the first {most} are kept.', { items: value.length, most }),
      );
    const items = value
      .slice(0, most)
      .map((item, index) => mend(inner.element as z.ZodType, item, below(index), complain));
    // Only a check on the whole list can fail now.
    return items.reduce((kept: unknown[], item, index) => {
      const fault =
        item !== undefined &&
        inner.def.checks?.some((check) => check._zod.def.check === 'custom') &&
        inner.safeParse(kept.concat([item])).error;
      if (fault)
        complain(below(index), phrase('{field} is left out. {rule}', { rule: fault.issues[0]?.message ?? '' }));
      else if (item !== undefined) kept.push(item);
      return kept;
    }, []);
  }
  if (inner instanceof z.ZodDiscriminatedUnion) {
    const written = valueAt(value, 'type');
    const type = typeof written === 'string' ? written.normalize('NFKC').trim().toLowerCase() : written;
    const option = optionOf(inner, type);
    if (option) return mend(option, { ...(value as object), type }, path, complain);
    const types = (inner.options as z.ZodObject[]).map(({ shape }) => shape.type.value);
    complain(
      path,
      phrase('{field} cannot have the type {value}, and is left out. {rule}', {
        value: quote(written),
        rule: oneOf(types),
      }),
    );
    return undefined;
  }
  if (inner instanceof z.ZodObject && value instanceof Object && !Array.isArray(value)) {
    const entries = Object.entries(value).flatMap(([key, item]) => {
      if (Object.hasOwn(inner.shape, key)) return [[key, mend(inner.shape[key], item, below(key), complain)]];
      complain(below(key), phrase('{field} is not a setting, and is left out.'));
      return [];
    });
    return Object.fromEntries(entries);
  }
  return mendValue(schema, asMeant(inner, value), schema.safeParse(undefined).data, (words) => complain(path, words));
}

/** Keeps all that is right in a game, and complains of each value that is not. */
export function mendGame<Schema extends z.ZodType>(
  schema: Schema,
  sketch: object,
  complain: Complain,
): z.output<Schema> {
  return schema.parse(mend(schema, sketch, '', complain));
}
