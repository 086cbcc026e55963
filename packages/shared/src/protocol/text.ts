import * as z from 'zod';
import { limits } from './limits';

/** Controls, and the marks that would turn the text around them back to front. */
const unsafe = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const visible = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1d159}]/u;
/** Enough for any script's letters; more only builds a tower over other people's lines. */
const stackedMarks = /(\p{M}{4})\p{M}+/gu;
/** A family emoji is one character of 11 code units. */
const maxUnitsPerCharacter = 16;
let segmenter: Intl.Segmenter | undefined;

/** One line that is safe to show in a page, a log or a terminal. */
export function cleanText(text: string): string {
  return text
    .replace(/\s/gu, ' ')
    .replace(unsafe, '')
    .normalize()
    .replace(stackedMarks, '$1')
    .replace(/ +/g, ' ')
    .trim();
}

/** Each segment costs a copy of the whole text, so no more of them are taken than it needs to tell. */
function hasAtMost(max: number, text: string): boolean {
  if (text.length <= max) return true;
  segmenter ??= new Intl.Segmenter();
  let count = 0;
  for (const _character of segmenter.segment(text)) if (++count > max) return false;
  return true;
}

/** A line of a person's own text, of at most `max` characters as people count them. */
export function lineSchema(what: string, max: number): z.ZodString {
  const tooLong = `${what} can have at most ${max} characters.`;
  return z
    .string()
    .max(max * maxUnitsPerCharacter, { error: tooLong, abort: true })
    .overwrite(cleanText)
    .refine((text) => visible.test(text), `${what} needs at least one visible character.`)
    .refine((text) => hasAtMost(max, text), tooLong);
}

export const nameSchema = lineSchema('A name', limits.nameCharacters);
export const chatSchema = lineSchema('A chat line', limits.chatCharacters);
