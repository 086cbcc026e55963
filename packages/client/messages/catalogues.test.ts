import { readFileSync } from 'node:fs';
import { designFrom, designOf, madeGameSchema } from '@coinop/shared/games/maker/file';
import { namesFor } from '@coinop/shared/games/maker/references';
import { stock } from '@coinop/shared/games/maker/stock/stock';
import { warningsFor } from '@coinop/shared/games/maker/warnings';
import { reworded } from '@coinop/shared/games/maker/words';
import { messageId } from '@coinop/shared/i18n/translate';
import { describe, expect, it } from 'vitest';
import { localesFolder, parseCatalogue, readCatalogues } from './catalogues';
import { findKeys, keysInSource } from './keys';
import { stretch } from './pseudo-locale';

const keys = new Set([...findKeys().values()].flat());
const catalogues = readCatalogues();

it('has the languages that the manual names', () => {
  expect([...catalogues.keys()]).toEqual(expect.arrayContaining(['de', 'es', 'fr', 'pt-BR', 'uk']));
});

it('gives no two keys the same id', () => {
  expect(new Set([...keys].map(messageId)).size).toBe(keys.size);
});

describe.each([...catalogues])('the catalogue %s', (language, catalogue) => {
  const texts = JSON.parse(readFileSync(`${localesFolder}/${language}.json`, 'utf8'));

  it('has every key, and none that is unused', () => {
    expect([...keys].filter((key) => !catalogue.has(key))).toEqual([]);
    expect([...catalogue.keys()].filter((key) => !keys.has(key))).toEqual([]);
  });

  it("has each of its language's forms in a plural", () => {
    const rules = new Intl.PluralRules(language);
    const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    const plurals = Object.values<string>(texts).filter((text) => /plural,\s*one/.test(text));
    expect(plurals.filter((text) => [...forms].some((form) => !text.includes(`${form} {`)))).toEqual([]);
  });

  it('leaves each stock game valid, with as many names as it had and no new warning', () => {
    const sizes = (game) => Object.values(namesFor(game)).map((names) => new Set(names).size);
    for (const game of [designFrom({}), ...Object.values(stock).map(designOf)]) {
      const translated = reworded(game, (words) => texts[`thing|${words}`]);
      expect.soft(madeGameSchema.safeParse(translated).error?.issues, game.name).toBeUndefined();
      expect.soft(sizes(translated), game.name).toEqual(sizes(game));
      expect.soft(warningsFor(translated).length, game.name).toBe(warningsFor(game).length);
    }
  });
});

describe('a broken catalogue', () => {
  it.each([
    ['{"Hi {name}": "Hallo {nam}"}', 'xx.json, "Hi {name}": its placeholders are {nam}, and must be {name}.'],
    ['{"Hi {name}": "Hallo"}', 'its placeholders are none'],
    ['{"hurt {who}[ {of}]": "verletze {who} {of}"}', 'must be [{of}] {who}'],
    ['{"Hi {name}": "Hallo {name"}', 'xx.json, "Hi {name}": '],
    ['{"Hi": ""}', 'xx.json, "Hi": a translation must be some text.'],
    ['{"Hi": "Hallo",}', 'xx.json: '],
  ])('is refused with its file and key: %s', (json, message) => {
    expect(() => parseCatalogue('xx.json', json)).toThrow(message);
  });
});

it('finds keys in source, and refuses one that is translated as its file loads', () => {
  const source = "const a = en('A'); const f = (x) => [t(x ? 'B' : 'C'), inContext('art', 'D'), other('E')];";
  expect(keysInSource('a.ts', source)).toEqual(['A', 'B', 'C', 'art|D']);
  expect(() => keysInSource('a.ts', "const a = t('A');")).toThrow('a.ts: "A" is translated too early.');
});

it('makes text 40% longer, with no plain vowel', () => {
  expect(stretch('Leave the room')).toMatch(/^[^aeiou]{20}$/);
});
