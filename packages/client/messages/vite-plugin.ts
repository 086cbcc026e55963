import { join, relative, sep } from 'node:path';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { messageId } from '../../shared/src/i18n/translate';
import { type Catalogue, readCatalogues } from './catalogues';
import { findKeys, packagesFolder } from './keys';
import { pseudoCatalogue, pseudoLanguage } from './pseudo-locale';

/** Whatever the server may send: refusals, notices, results and achievements. */
const isSent = (file: string): boolean =>
  /^server\/|^shared\/src\/(engine|netcode)\/|\/(outcome|chart)\.ts$/.test(file);
/** What an exported game's own page shows. */
const isExported = (file: string): boolean =>
  /^client\/src\/(games\/maker\/(page\/main|hud|legend|controls)|ui\/wording)\.ts$|maker\/names\.ts$/.test(file);

function pieceOf(catalogue: Catalogue, keys: Iterable<string>): string {
  // A message that is only text goes as that.
  const plain = (message: unknown[]): unknown =>
    message.length === 1 && typeof message[0] === 'string' ? message[0] : message;
  return JSON.stringify(
    Object.fromEntries(
      [...keys].flatMap((key) => (catalogue.has(key) ? [[messageId(key), plain([catalogue.get(key)].flat())]] : [])),
    ),
  );
}

/** The line by which a file of the page's code names its piece. It brings the English that needs a parser. */
function announcement(name: string, keys: string[]): string {
  const english = keys.filter((key) => /\{\w+,/.test(key)).map((key) => [key, compileMessageOrThrow(key)]);
  return `(globalThis.coinopPieces??=[]).push(${JSON.stringify({ name, english: Object.fromEntries(english) })});`;
}

/** Cuts each catalogue into a piece for each file of the page's code. `src/i18n/language.ts` loads them. */
export function messages(build: string): Plugin {
  const keysByFile = findKeys();
  const keysOf = (files: Iterable<string>): string[] => [
    ...new Set([...files].flatMap((file) => keysByFile.get(file) ?? [])),
  ];
  const catalogues = readCatalogues().set(pseudoLanguage, pseudoCatalogue(keysOf(keysByFile.keys())));
  const pieces = new Map([
    ['server', keysOf([...keysByFile.keys()].filter(isSent))],
    ['page', keysOf([...keysByFile.keys()].filter(isExported))],
  ]);
  const fileName = (language: string, piece: string): string => `assets/words-${language}-${piece}-${build}.json`;
  let isServed = false;
  return {
    name: 'messages',

    config(_, { command }) {
      isServed = command === 'serve';
      return { define: { COINOP_LANGUAGES: JSON.stringify([...catalogues.keys()]) } };
    },

    renderChunk(code, { name, moduleIds }) {
      const keys = keysOf(moduleIds.map((id) => relative(packagesFolder, id).replaceAll(sep, '/')));
      if (keys.length === 0) return null;
      // Each game has a file that is called "cabinet".
      const game = moduleIds.at(-1)?.match(/\/games\/(\w+)\//)?.[1];
      const piece = game ? `${game}-${name}` : name;
      if (pieces.has(piece)) this.error(`Two pieces of the catalogue are called ${piece}.`);
      pieces.set(piece, keys);
      return announcement(piece, keys) + code;
    },
    generateBundle() {
      for (const [language, catalogue] of catalogues) {
        for (const [piece, keys] of pieces)
          this.emitFile({ type: 'asset', fileName: fileName(language, piece), source: pieceOf(catalogue, keys) });
      }
    },
    // The development server has no pieces: it sends the whole of a catalogue.
    transformIndexHtml: () => (isServed ? [{ tag: 'script', children: announcement('all', []) }] : []),
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const found = [...catalogues].find(([language]) => request.url?.startsWith(`/assets/words-${language}-`))?.[1];
        return found ? response.end(pieceOf(found, found.keys())) : next();
      });
    },
  };
}

/** The page goes without the library's parser, since the build has compiled its messages. */
export const withoutParser: Plugin = {
  name: 'without-message-parser',
  apply: 'build',
  enforce: 'pre',
  resolveId(source, importer) {
    const isParser = source === './compile' && importer?.endsWith('shared/src/i18n/translate.ts');
    return isParser ? join(packagesFolder, 'client/src/i18n/compile.ts') : null;
  },
};
