export type Words = [number, number, number, number];

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** 128 well-mixed bits, the same in every JavaScript engine. It tells texts apart; it does not resist an attacker. */
export function hashWords(text: string): Words {
  let [a, b, c, d] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x452821e6];
  for (let index = 0; index < text.length + 4; index++) {
    a = scramble(a + d + (index < text.length ? text.charCodeAt(index) : text.length));
    b = scramble(b + a);
    c = scramble(c + b);
    d = scramble(d + c);
  }
  return [a, b, c, d];
}

/** JSON with sorted keys, so that equal data gives equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    inner !== null && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}

export function hashOf(value: unknown): string {
  return hashWords(canonicalJson(value))
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}
