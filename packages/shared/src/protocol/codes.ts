/**
 * No vowels and no digits, so a code spells no word. No letter that is taken for a digit or for another letter
 * in either case (B, G, L, Q, S, V, Z) and no K, which with these would still spell something rude.
 */
export const codeAlphabet = 'CDFHJMNPRTWX';
export const codeLength = 6;

/** A recovery code has so many groups of five, which makes 71 bits. */
export const recoveryGroups = 4;

/** A code as a person typed it: in any case, with spaces or dashes. */
export function readCode(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .toUpperCase();
}

export function isCode(text: string, length = codeLength): boolean {
  return text.length === length && [...text].every((letter) => codeAlphabet.includes(letter));
}

export function isRecoveryCode(text: string): boolean {
  return isCode(text, 5 * recoveryGroups);
}
