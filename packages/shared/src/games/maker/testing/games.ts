import fc from 'fast-check';
import * as z from 'zod';
import { cleanText } from '../../../protocol/text';
import { gameFrom } from '../file';
import { version1Schema } from '../file-1';

const names = fc.string({ unit: 'grapheme', maxLength: 8 }).map((text) => cleanText(`A${text}`));

export function arbitrary(schema: z.ZodType): fc.Arbitrary<unknown> {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return fc.option(arbitrary(schema.unwrap()), { nil: undefined, freq: 8 });
  }
  if (schema instanceof z.ZodNullable) return fc.option(arbitrary(schema.unwrap()));
  if (schema instanceof z.ZodDiscriminatedUnion) return fc.oneof(...schema.options.map(arbitrary));
  if (schema instanceof z.ZodObject) {
    return fc.record(Object.fromEntries(Object.entries(schema.shape).map(([key, field]) => [key, arbitrary(field)])));
  }
  if (schema instanceof z.ZodArray) {
    return fc.array(arbitrary(schema.element), { maxLength: schema.def.checks[0]._zod.def.maximum });
  }
  if (schema instanceof z.ZodNumber) {
    const [min, max] = [schema.minValue, schema.maxValue];
    const small = fc.integer({ min: Math.max(0, min), max: Math.max(min, Math.min(max, 12)) });
    const hundredths = fc.integer({ min: 0, max: 300 }).map((count) => Math.max(min, count / 100));
    const ends = fc.constantFrom(min, max);
    return schema.format ? fc.oneof(small, small, fc.integer({ min, max })) : fc.oneof(small, hundredths, ends);
  }
  if (schema instanceof z.ZodString) {
    const pattern = schema.def.checks.find((check) => check._zod.def.pattern)?._zod.def.pattern;
    return pattern ? fc.stringMatching(pattern) : names;
  }
  return schema instanceof z.ZodBoolean ? fc.boolean() : fc.constantFrom(...schema._zod.values);
}

/** Any valid game of version 1, sensible or not. It is derived from the schema, so it covers every field that is ever added. */
export const anyGame = arbitrary(version1Schema).map(gameFrom);
