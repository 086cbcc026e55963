import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { times } from '@coinop/shared/engine/lists';
import { codeAlphabet, codeLength } from '@coinop/shared/protocol/codes';

/** 64 random bits: for names that must not collide, and links that must not be guessed. */
export function randomId(): string {
  return randomBytes(8).toString('hex');
}

/** 128 random bits: for tokens, profile secrets and seeds. */
export function randomSecret(): string {
  return randomBytes(16).toString('hex');
}

export function randomCode(length = codeLength): string {
  return times(length, () => codeAlphabet[randomInt(codeAlphabet.length)]).join('');
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function sameSecret(given: string, known: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(known)));
}
