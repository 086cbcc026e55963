import { addMessages, setLanguage } from '@coinop/shared/i18n/translate';
import { urlOf } from '../net/address';
import { once } from '../state/once';
import { settings } from '../state/settings';
import { chooseLanguage } from './choice';
import { pieces } from './pieces';

/** After this, English is better than nothing. */
const timeoutMs = 8000;

let language = 'en';

/** Call once, before anything is shown. `operatorsDefault` is asked only if it matters. */
export async function startLanguage(operatorsDefault: () => Promise<string | null>): Promise<void> {
  const chosen = await chooseLanguage(COINOP_LANGUAGES, settings.get().language, navigator.languages, operatorsDefault);
  language = document.documentElement.lang = chosen.language;
  setLanguage(language, chosen.tag);
  await loadWords();
}

/** Waits for the messages of all the code that has loaded so far, and of any further pieces. It never rejects. */
export async function loadWords(...further: string[]): Promise<void> {
  if (language === 'en') return;
  const load = async (name: string): Promise<void> => addMessages(await fetchPiece(name));
  const names = [...pieces.map(({ name }) => name), ...further];
  await Promise.allSettled(names.map((name) => once(`words ${name}`, () => load(name))));
}

/** For code that is loaded on demand and has messages. */
export async function withWords<Loaded>(loading: Promise<Loaded>, ...further: string[]): Promise<Loaded> {
  const loaded = await loading;
  await loadWords(...further);
  return loaded;
}

async function fetchPiece(name: string): Promise<Parameters<typeof addMessages>[0]> {
  const url = urlOf(`/assets/words-${language}-${name}-${COINOP_BUILD}.json`);
  return (await fetch(url, { signal: AbortSignal.timeout(timeoutMs) })).json();
}

/** A piece to go into a file that is used elsewhere. English needs none. */
export async function exportWords(name: string): Promise<object | undefined> {
  return language === 'en' ? undefined : { language, messages: await fetchPiece(name) };
}
