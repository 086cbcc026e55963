/**
 * No vowels and no digits, so a code spells no word. No letter that is taken for a digit or for another letter
 * in either case (B, G, L, Q, S, V, Z) and no K, which with these would still spell something rude.
 */
export const codeAlphabet = 'CDFHJMNPRTWX';
export const codeLength = 6;

/** Finds the code in what a person typed or pasted: any case, with spaces or dashes, or a whole invite link. */
export function readCode(text: string): string {
  const fromLink = /\/r\/([^/?#\s]+)/i.exec(text)?.[1];
  return (fromLink ?? text)
    .normalize('NFKC')
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .toUpperCase();
}

export function isCode(text: string): boolean {
  return text.length === codeLength && [...text].every((letter) => codeAlphabet.includes(letter));
}
