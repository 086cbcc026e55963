import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

export const localesFolder = fileURLToPath(new URL('../src/i18n/locales', import.meta.url));

export type Catalogue = Map<string, CompiledMessage>;

export function englishOf(key: string): string {
  return key.replace(/^[a-z]+\|/, '');
}

function namesIn(message: CompiledMessage): string[] {
  return [message].flat().flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, , cases] = token;
    return [name, ...(cases instanceof Object ? Object.values(cases).filter(Array.isArray).flatMap(namesIn) : [])];
  });
}

/** In the maker's rule sentences, a placeholder in square brackets is one that can be left out. */
function placeholdersOf(text: string): string {
  const optional = [...text.matchAll(/\[[^\]]*?\{(\w+)\}.*?\]/g)].map(([, name]) => name);
  const names = [...new Set(namesIn(compileMessageOrThrow(text)))].sort();
  return names.map((name) => (optional.includes(name) ? `[{${name}}]` : `{${name}}`)).join(' ') || 'none';
}

/** Throws, naming the file and the key, for a message that would show wrongly. */
export function parseCatalogue(file: string, json: string): Catalogue {
  const within = <Result>(where: string, work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      throw new Error(`${where}: ${(error as Error).message}`);
    }
  };
  const compile = (key: string, text: unknown): CompiledMessage => {
    if (typeof text !== 'string' || text.trim() === '') throw new Error('a translation must be some text.');
    const [own, wanted] = [placeholdersOf(text), placeholdersOf(englishOf(key))];
    if (own !== wanted) throw new Error(`its placeholders are ${own}, and must be ${wanted}.`);
    return compileMessageOrThrow(text);
  };
  const entries = within(file, () => Object.entries(JSON.parse(json)));
  return new Map(entries.map(([key, text]) => [key, within(`${file}, "${key}"`, () => compile(key, text))]));
}

/** By language, which is the file's name. */
export function readCatalogues(): Map<string, Catalogue> {
  return new Map(
    readdirSync(localesFolder)
      .filter((file) => file.endsWith('.json'))
      // The decoder drops a byte order mark.
      .map((file) => [
        basename(file, '.json'),
        parseCatalogue(file, new TextDecoder().decode(readFileSync(join(localesFolder, file)))),
      ]),
  );
}
