import { afterEach, expect, it } from 'vitest';
import { readNumber, schemaAt } from '../games/maker/fields';
import { Refused, wordsOfProblem } from '../protocol/errors';
import { compile } from './compile';
import { addMessages, messageId, phrase, setLanguage, t, translated } from './translate';

afterEach(() => setLanguage('en', 'en-GB'));

function speakUkrainian(): void {
  setLanguage('uk');
  addMessages({
    [messageId('Full.')]: 'Повно.',
    [messageId('{names} took {n} keys')]: compile(
      '{names}: {n, plural, one {# ключ} few {# ключі} many {# ключів} other {# ключа}}',
    ),
  });
}

it("follows the language's plurals and lists, and falls back to English for a missing message", () => {
  speakUkrainian();
  expect([1, 3, 11].map((n) => t('{names} took {n} keys', { names: ['А', 'Б'], n }))).toEqual([
    'А і Б: 1 ключ',
    'А і Б: 3 ключі',
    'А і Б: 11 ключів',
  ]);
  expect(t('Hello {name}', { name: 'Jo' })).toBe('Hello Jo');
});

it("leaves a player's text as it is", () => {
  for (const name of ['{name}', '\\u0041', "'#", '\ue000']) expect(t('Hi {name}!', { name })).toBe(`Hi ${name}!`);
});

it('sends a refusal in English with its key, for each reader to have in their own language', () => {
  const { problem } = new Refused('conflict', phrase('{names} took {n} keys', { names: 'Jo', n: 2 }));
  expect(problem.message).toBe('Jo took 2 keys');
  speakUkrainian();
  expect(wordsOfProblem(problem)).toBe('Jo: 2 ключі');
  expect(wordsOfProblem({ message: 'Full.' })).toBe('Повно.');
});

it('shows the stored English of a result with no key, or with one that has gone', () => {
  speakUkrainian();
  expect([translated('Full.'), translated('It was 3.', phrase('It was {n}.', { n: 3 }))]).toEqual([
    'Full.',
    'It was 3.',
  ]);
});

it.each([
  ['1,125', 'player.motion.speed', { value: 1.125 }],
  ['1.125', 'player.motion.speed', { value: 1.125, doubt: expect.stringContaining('1125') }],
  ['1.000', 'level.bonus', { value: 1000 }],
  ['1,000', 'level.bonus', { value: 1, doubt: expect.stringContaining('1000') }],
  ['1 000', 'level.bonus', { value: 1000 }],
])('reads %s for %s where the decimal mark is a comma', (text, path, expected) => {
  expect(readNumber(text, schemaAt(path), ',')).toEqual(expected);
});
