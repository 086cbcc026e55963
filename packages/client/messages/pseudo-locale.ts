import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { type Catalogue, englishOf } from './catalogues';

// English with every vowel accented, and repeated until the text is 40% longer. A plain vowel on a screen is then a
// sign of text that no catalogue has. A browser whose language is en-XA gets it.

export const pseudoLanguage = 'en-XA';
export const accented: Record<string, string> = {
  a: 'á',
  e: 'é',
  i: 'í',
  o: 'ö',
  u: 'ü',
  A: 'Á',
  E: 'É',
  I: 'Í',
  O: 'Ö',
  U: 'Ü',
};

export function stretch(text: string): string {
  const vowels = text.match(/[aeiou]/gi)?.length ?? 0;
  const extra = Math.ceil(0.4 * text.length);
  let seen = 0;
  return text.replace(/[aeiou]/gi, (vowel) => {
    const before = Math.floor((extra * seen++) / vowels);
    return (accented[vowel] ?? vowel).repeat(1 + Math.floor((extra * seen) / vowels) - before);
  });
}

export function pseudoCatalogue(keys: Iterable<string>): Catalogue {
  return new Map([...keys].map((key) => [key, compileMessageOrThrow(englishOf(key), stretch)]));
}
