import * as z from 'zod';
import { en, t } from '../i18n/translate';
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

const complaints = {
  name: [en('A name can have at most {most} characters.'), en('A name needs at least one visible character.')],
  chat: [
    en('A chat line can have at most {most} characters.'),
    en('A chat line needs at least one visible character.'),
  ],
  note: [en('A note can have at most {most} characters.'), en('A note needs at least one visible character.')],
  line: [en('A line can have at most {most} characters.'), en('A line needs at least one visible character.')],
  description: [
    en('A description can have at most {most} characters.'),
    en('A description needs at least one visible character.'),
  ],
} as const;

/** A line of a person's own text, of at most `most` characters as people count them. */
export function lineSchema(what: keyof typeof complaints, most: number): z.ZodString {
  const [tooLong, unseen] = complaints[what];
  const error = (): string => t(tooLong, { most });
  return z
    .string()
    .max(most * maxUnitsPerCharacter, { error, abort: true })
    .overwrite(cleanText)
    .refine((text) => visible.test(text), { error: () => t(unseen) })
    .refine((text) => hasAtMost(most, text), { error });
}

export const nameSchema = lineSchema('name', limits.nameCharacters);
export const chatSchema = lineSchema('chat', limits.chatCharacters);
