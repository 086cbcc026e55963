import { isCode, readCode } from './codes';

/** A link into an arcade, as people paste one. */
export interface ArcadeLink {
  kind: 'r' | 'room' | 'w' | 'replay';
  /** A code, a room's id, a watch key or a match's id. */
  name: string;
  isBigScreen: boolean;
}

/** Drops what a sentence or a chat leaves around a link: spaces, unseen marks, and brackets or stops at its end. */
export function tidyLink(text: string): string {
  const characters = [
    ...decodeEscapes(text)
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, ''),
  ];
  const end = characters.findLastIndex((character) => /[\p{L}\p{N}]/u.test(character)) + 1;
  return characters.slice(0, end).join('').trim();
}

function decodeEscapes(text: string): string {
  // Unlike decodeURI, this keeps a stray % as it is.
  return new URLSearchParams(`text=${text.replace(/[&+]/g, encodeURIComponent)}`).get('text') ?? '';
}

function partsOf(text: string): string[] {
  const [path = ''] = text.split(/[?#]/, 1);
  return tidyLink(path).split('/');
}

/** Reads a code, or a link to a room or a replay. Null for anything else. */
export function readLink(text: string): ArcadeLink | null {
  const parts = partsOf(text);
  const isBigScreen = parts.length > 2 && parts.at(-1)?.toLowerCase() === 'tv';
  const [before, name = ''] = parts.length > 1 ? parts.slice(isBigScreen ? -3 : -2) : [undefined, parts[0]];
  const kind = before?.toLowerCase();
  if (kind === 'r' || (kind === undefined && isCode(readCode(name)))) {
    // Words may follow a link, but a code that stands alone may have spaces in it.
    const [word = ''] = name.split(/\s/, 1);
    return { kind: 'r', name: readCode(isCode(readCode(word)) ? word : name), isBigScreen };
  }
  if (kind !== 'room' && kind !== 'w' && kind !== 'replay') return null;
  return { kind, name: idIn(name), isBigScreen };
}

export function pathOf({ kind, name, isBigScreen }: ArcadeLink): string {
  return `/${kind}/${encodeURIComponent(name)}${isBigScreen ? '/tv' : ''}`;
}

/** Any path within the arcade, as it was meant. A tidy one is returned as it is. */
export function tidyPath(path: string): string {
  const link = readLink(path);
  if (link) return pathOf(link);
  return /^[\w/-]*\w$/.test(path)
    ? path
    : `/${tidyLink(path)
        .replace(/[^\w/-]/g, '-')
        .replace(/^\/|\W+$/g, '')}`;
}

/** The id that a link ends in, or that stands alone. Ids are hexadecimal, so their case does not matter. */
export function idIn(text: string): string {
  return /[\w-]+/.exec(partsOf(text).at(-1) ?? '')?.[0].toLowerCase() ?? '';
}

/** The code that was typed, or that an invite link holds. */
export function codeIn(text: string): string {
  const link = readLink(text);
  return link?.kind === 'r' ? link.name : readCode(text);
}
