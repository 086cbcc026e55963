import { expect, it } from 'vitest';
import { chooseLanguage } from './choice';

it.each([
  ['the setting', 'uk', ['de'], 'fr', 'uk', 'uk'],
  ["the browser's first language, with its region", null, ['de-CH', 'en'], 'fr', 'de', 'de-CH'],
  ['another region of it', null, ['pt-PT'], null, 'pt-BR', 'pt-PT'],
  ["the operator's default", null, ['is', 'en'], 'fr', 'fr', 'fr'],
  ["the browser's other languages", null, ['is', 'de'], null, 'de', 'de'],
  ['English, when nothing is known', 'xx', ['is'], 'yy', 'en', 'en'],
])('takes %s', async (_, setting, browsers, usual, language, tag) => {
  expect(await chooseLanguage(['de', 'fr', 'pt-BR', 'uk'], setting, browsers, async () => usual)).toEqual({
    language,
    tag,
  });
});
