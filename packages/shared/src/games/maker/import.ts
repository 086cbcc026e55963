import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { evaluate, parse, type ValueNode } from '@humanwhocodes/momoa';
import { chardet } from 'jschardet';
import { t } from '../../i18n/translate';
import { Refused } from '../../protocol/errors';
import { limits } from '../../protocol/limits';
import { cleanText } from '../../protocol/text';
import { isAppconfig, type Note, readAppconfig } from './appconfig';
import { mendGame, type Path, quote } from './fields';
import { fileVersion, type MadeGame } from './file';
import { fileFormat, version1Schema } from './file-1';
import { version2Schema } from './file-2';
import { gameInPage } from './page';

// The encoding detector is a megabyte, so the page and the server load this module only when a file is imported.

export type { Note };

export interface Imported {
  game: MadeGame;
  notes: Note[];
}

const maxNotes = 50;
const maxPathCharacters = 80;

/** Call before reading a file, so that a huge one is never read. By default it leaves room for an exported page. */
export function checkSize(bytes: number, most = 2 * limits.contentBytes): void {
  if (bytes <= most) return;
  throw new Refused(
    'too-large',
    t('The file is larger than {size} kB, the limit for a game.', { size: limits.contentBytes / 1024 }),
  );
}

const detection = {
  includeEncodings: ['utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252'],
  maxBytes: 2 * limits.contentBytes,
};

/** The detector says `utf-16-le` for the standard's `utf-16le`. */
function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, chardet.detect(bytes, detection).encoding?.replace('16-', '16'));
}

function lineOf(root: ValueNode, path: Path): number {
  let node = root;
  for (const key of path.split('.')) {
    const members = node.type === 'Object' ? node.members : [];
    const child =
      node.type === 'Array'
        ? node.elements[Number(key)]
        : members.findLast(({ name }) => name.type === 'String' && name.value === key);
    node = child?.value ?? node;
  }
  return node.loc.start.line;
}

function parseJson(text: string): { root: ValueNode; value: object } {
  try {
    const root = parse(text, { mode: 'jsonc', allowTrailingCommas: true }).body;
    return { root, value: evaluate(root) as object };
  } catch (error) {
    const { line, column = 1, message } = error as Error & { line?: number; column?: number };
    if (line === undefined) throw new Refused('bad-request', t('The file is nested too deeply to be a game.'));
    const cause = message.replace(/\s*\(\d+:\d+\)$/, '').slice(0, 80);
    throw new Refused(
      'bad-request',
      t('Line {line}, column {column}: this is not valid JSON. {cause}', { line, column, cause }),
    );
  }
}

function notAGame(): Refused {
  const message = t(
    'This is not a game: it is neither JSON with "format": "{format}", nor a JGame .appconfig file, whose lines begin with a gp_ key.',
    { format: fileFormat },
  );
  return new Refused('bad-request', message);
}

function readJson(text: string, note: (note: Note) => void, wantsNotes: () => boolean): MadeGame {
  const { root, value } = parseJson(text);
  const { format, version, $schema: _, ...fields } = value as Record<string, unknown>;
  const hasOwnFields = Object.keys(fields).some((key) => key !== 'name' && Object.hasOwn(version2Schema.shape, key));
  if (format === undefined ? !hasOwnFields : format !== fileFormat) {
    throw notAGame();
  }
  if (Number(version) > fileVersion) {
    throw new Refused(
      'bad-request',
      t(
        'The game is version {version} of the format, and this arcade reads version {known}. It needs a newer Coinop.',
        { version: quote(version), known: fileVersion },
      ),
    );
  }
  const isNewer = (key: string): boolean =>
    Object.hasOwn(version2Schema.shape, key) && !Object.hasOwn(version1Schema.shape, key);
  const isFirst = version === undefined ? !Object.keys(fields).some(isNewer) : Number(version) !== 2;
  return mendGame(isFirst ? version1Schema : version2Schema, fields, (path, { key, values }) => {
    note({
      line: wantsNotes() ? lineOf(root, path) : 0,
      path,
      message: t(key, { ...values, field: cleanText(path.slice(0, maxPathCharacters)) }),
    });
  });
}

/** Reads our JSON, an exported page or a JGame file. Throws `Refused` for what is too large or no game at all. */
export function importGame(bytes: Uint8Array): Imported {
  checkSize(bytes.length);
  const decoded = decode(bytes);
  const inPage = gameInPage(decoded);
  checkSize(inPage?.length ?? bytes.length, limits.contentBytes);
  const lines = (inPage ?? decoded)
    .replaceAll('\x1a', '')
    .split(/\r?\r?\n|\r/)
    // What is copied from a chat comes in a code fence.
    .map((line) => (line.startsWith('```') ? '' : line));
  const text = lines.join('\n');
  const notes: Note[] = [];
  let count = 0;
  const note = (next: Note): void => {
    if (count++ < maxNotes) notes.push(next);
  };
  if (text.trim() === '') throw new Refused('bad-request', t('The file is empty.'));
  const isJson = /^(\{|\/[/*])/.test(text.trimStart());
  const isJgame = isAppconfig(lines);
  if (!isJson && !isJgame) throw notAGame();
  const game = isJgame ? readAppconfig(lines, note) : readJson(text, note, () => count < maxNotes);
  const line = notes.at(-1)?.line ?? 1;
  if (count > maxNotes)
    notes.push({ line, message: t('{count} more problems follow this one.', { count: count - maxNotes }) });
  return { game, notes };
}
