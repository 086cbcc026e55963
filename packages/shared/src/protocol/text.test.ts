import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { codeAlphabet, isCode, readCode } from './codes';
import { nameSchema } from './text';

describe('a name', () => {
  it.each(['Zoé', '李明', '🦊', '<b>Al</b>', "O'Neil; --", '👨‍👩‍👧‍👦'.repeat(24)])('may be %s', (name) => {
    expect(nameSchema.parse(name)).toBe(name);
  });

  it.each(['', '   ', '\u200b\u200d', '\u3164', '\u2800', '\u0301', '\u202e', '\ufe0f'])(
    'may not look blank: %j',
    (name) => {
      expect(nameSchema.safeParse(name).error?.issues[0].message).toMatch('visible character');
    },
  );

  it('loses direction overrides, controls and stray spaces', () => {
    expect(nameSchema.parse(' \u202eAl\u2066\u001b\u0000\n Bo ')).toBe('Al Bo');
  });

  it('is counted only if it might be too long, and only until it is', () => {
    const { segment } = Intl.Segmenter.prototype;
    let counted = 0;
    const spy = vi.spyOn(Intl.Segmenter.prototype, 'segment').mockImplementation(function* (text) {
      for (const character of segment.call(this, text)) {
        counted++;
        yield character;
      }
    });
    onTestFinished(() => spy.mockRestore());
    expect([nameSchema.safeParse('x'.repeat(24)).success, counted]).toEqual([true, 0]);
    expect([nameSchema.safeParse('x'.repeat(300)).success, counted]).toEqual([false, 25]);
  });

  it.each([25, 100_000])('may not have %i characters', (length) => {
    expect(nameSchema.safeParse('x'.repeat(length)).error?.issues[0].message).toMatch('at most 24');
  });
});

describe('a code', () => {
  it('has no vowel to spell a word with, and nothing that looks like a digit', () => {
    expect(codeAlphabet).not.toMatch(/[AEIOUY\dBGLQSZ]/);
  });

  it.each(['cdfhjm', ' CDF HJM ', 'cdf-hjm', 'ＣＤＦＨＪＭ'])('is read from %j', (typed) => {
    expect(readCode(typed)).toBe('CDFHJM');
    expect(isCode(readCode(typed))).toBe(true);
  });
});
