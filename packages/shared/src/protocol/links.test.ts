import { describe, expect, it } from 'vitest';
import { codeIn, idIn, pathOf, readLink } from './links';

const id = '0a1b2c3d4e5f6071';
const paths = [
  '/r/CDFHJM',
  '/r/CDFHJM/tv',
  `/room/${id}`,
  `/room/${id}/tv`,
  `/w/${id}`,
  `/w/${id}/tv`,
  `/replay/${id}`,
];
const manglings = {
  'as it is': (link) => link,
  'at the end of a sentence': (link) => `${link}.`,
  'in brackets': (link) => `(${link}).`,
  'in angle brackets': (link) => `<${link}>`,
  'in curly quotes, escaped by a browser': (link) => `${link}%E2%80%9D`,
  'with a slash': (link) => `${link}/`,
  'with a tracking query': (link) => `${link}?utm_source=chat/app#top`,
  'with unseen marks': (link) => `\u200e${link}\u200b\n`,
  'after words': (link) => `Come and play: ${link}!`,
  'in capitals': (link) => link.toUpperCase(),
  'in lower case': (link) => link.toLowerCase(),
};

describe.each(Object.entries(manglings))('a link %s', (_name, mangle) => {
  it.each(paths)('leads to %s', (path) => {
    for (const arcade of ['', 'https://example.com/games/r', '192.168.1.20:3000'])
      expect(pathOf(readLink(mangle(arcade + path)))).toBe(path);
  });

  it('gives the id that it ends in', () => {
    expect(idIn(mangle(`https://example.com/maker/g/${id}`))).toBe(id);
  });
});

it('reads a code alone, or before more words', () => {
  for (const text of ['cdf hjm', 'CDF-HJM.', 'http://a.test/r/CDFHJM see you there', '/r/CDF%20HJM'])
    expect([pathOf(readLink(text)), codeIn(text)]).toEqual(['/r/CDFHJM', 'CDFHJM']);
});

it.each(['', 'hello', '100%', 'https://example.com/', '/replay', '/tv', '/r'])('finds no link in %j', (text) => {
  expect(readLink(text)).toBeNull();
});
