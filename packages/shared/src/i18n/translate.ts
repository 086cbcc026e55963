import { type Messages, setupI18n } from '@lingui/core';
import { hashWords } from '../engine/hash';
import { compile } from './compile';

// A message's key is its English text, in ICU syntax. The build finds keys as the first argument of `t`, `en`, `phrase`
// and `rich`. A process or a page has one language for as long as it runs, and the server's is English.

/** A list is joined as the language joins lists. */
export type Value = string | number | Phrase | readonly string[];

/** A message to be put into words elsewhere, in each reader's language. */
export interface Phrase {
  key: string;
  values?: Record<string, Value>;
}

const i18n = setupI18n({ locale: 'en', messages: { en: {} } });
/** For dates and lists, English is British. */
export let locale = 'en-GB';

/** Call before anything is put into words. `tag` may name a region. */
export function setLanguage(language: string, tag = language): void {
  locale = tag;
  i18n.loadAndActivate({ locale: language, locales: [tag], messages: {} });
}

/** A translation is loaded under this, since its key would double its size. */
export function messageId(key: string): string {
  return `#${(hashWords(key)[0] >>> 1).toString(36)}`;
}

/** In compiled form, and by `messageId`. */
export function addMessages(messages: Messages): void {
  i18n.load(i18n.locale, messages);
}

function isTranslated(key: string): boolean {
  return i18n.locale !== 'en' && Object.hasOwn(i18n.messages, messageId(key));
}

/** Marks the key of a message that stands in a table, or that programs read as it is. `t` translates it later. */
export function en<Key extends string>(key: Key): Key {
  return key;
}

export function phrase(key: string, values?: Phrase['values']): Phrase {
  return values ? { key, values } : { key };
}

/** Stands around a value's name while the library formats: it would read `\\u0041` in a player's name as an escape. */
const slot = '\ue000';

/** A message's text, with each value that is no number left as it was given, in its place. */
export function partsOf<Given>(key: string, values: Record<string, Given | number>): (string | Given)[] {
  const id = isTranslated(key) ? messageId(key) : key;
  if (!Object.hasOwn(i18n.messages, id)) addMessages({ [id]: compile(key) });
  const slots = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : slot + name + slot,
  ]);
  const parts = i18n._(id, Object.fromEntries(slots)).split(slot);
  return parts.map((part, index) => (index % 2 === 0 ? part : (values[part] as Given)));
}

/** In the reader's language, or else in English. Without values, any text is safe to pass. */
export function t(key: string, values?: Phrase['values']): string {
  if (values) return partsOf(key, values).map(wordsOf).join('');
  return isTranslated(key) ? i18n._(messageId(key)) : key;
}

/** For a word whose translation depends on what it is about. Its key is `context|text`. */
export function inContext(context: string, text: string): string {
  const key = `${context}|${text}`;
  return isTranslated(key) ? t(key) : text;
}

export function say({ key, values }: Phrase): string {
  return t(key, values);
}

export function listOf(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(locale, { type }).format(items);
}

function wordsOf(value: Value): string {
  if (typeof value !== 'object') return String(value);
  return 'key' in value ? say(value) : listOf(value);
}

/** For what came from a server or a file: its phrase if this language has that, and otherwise its stored English. */
export function translated(english: string, given?: Phrase): string {
  return given && isTranslated(given.key) ? say(given) : english;
}
