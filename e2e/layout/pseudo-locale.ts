import type { Page } from '@playwright/test';
import { accented } from '../../packages/client/messages/pseudo-locale';
import { stock } from '../../packages/shared/src/games/maker/stock/stock';
import { moods } from '../../packages/shared/src/protocol/names';

/** Matches English text, and the same in the pseudo-locale. */
export function inEitherLocale(text: string | RegExp, exact = false): RegExp {
  const escaped = typeof text === 'string' ? text.replace(/[$()*+.?[\\\]^{|}/]/g, '\\$&') : text.source;
  const source = escaped.replace(/\\.|\[.*?\]|([aeiou])/gi, (all, vowel) =>
    vowel ? `(?:${vowel}|${accented[vowel]}+)` : all,
  );
  if (typeof text !== 'string') return new RegExp(source, text.flags);
  return exact ? new RegExp(`^\\s*${source}\\s*$`) : new RegExp(source, 'i');
}

let isAccepted = false;

/** From now on, this process's locators find English names in the pseudo-locale too. */
export function acceptPseudoLocale(page: Page): void {
  if (isAccepted) return;
  isAccepted = true;
  const byText = (text, { exact = false } = {}) => [inEitherLocale(text, exact)];
  const changes = {
    getByRole: (role, { name, exact, ...more } = {}) => [role, { ...more, name: name && inEitherLocale(name, exact) }],
    getByText: byText,
    getByLabel: byText,
    filter: ({ hasText, ...more }) => [{ ...more, hasText: hasText && inEitherLocale(hasText) }],
  };
  for (const prototype of [page, page.locator('body')].map(Object.getPrototypeOf)) {
    for (const [method, change] of Object.entries(changes)) {
      const real = prototype[method];
      prototype[method] = function (...given) {
        return real.apply(this, change(...given));
      };
    }
  }
}

/** Runs in the page: all its text, also what only a screen reader has and what is on a canvas. */
function findTexts(scope: Element): string[] {
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? scope;
  return [root, ...root.querySelectorAll('*:not(textarea)')]
    .filter((element) => (element.closest('select, details') ?? element).checkVisibility())
    .flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...['aria-label', 'title', 'placeholder', 'alt'].flatMap((name) => element.getAttribute(name) ?? []),
      ...(Reflect.get(element, 'drawnTexts') ?? []).map(({ text }) => text),
    ]);
}

/** What is the same in every language, or comes from the browser's own tables. */
const names = [
  'Coinop',
  'Space Invaders',
  'Invaders',
  'Action Blocks',
  'Action',
  'Java Knight',
  'Game Maker',
  'JGame',
  ...Object.values(stock).map(({ name }) => name),
  'English',
  'Deutsch',
  'Español',
  'Français',
  'Português (Brasil)',
];
const fromBrowser = /\b(and|or|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|AM)\b/g;
const addresses = /\S*(\w[./:]\w|--)\S*/g;

/** Each text that has a word with a plain vowel, other than a name or something that the test has `typed`. */
export async function findUntranslated(scope, typed: readonly string[]): Promise<string[]> {
  const known = new Set([...names, ...typed].flatMap((name) => name.toLowerCase().match(/\p{L}+/gu) ?? []));
  const isKnown = (word: string, isCut: boolean) =>
    known.has(word) || (isCut && [...known].some((each) => each.startsWith(word)));
  const generated = new RegExp(`\\b(${moods.join('|')}) [A-Z][a-z]*|^[A-Z][a-z]* ?…$`, 'g');
  const isPlain = (text: string) =>
    [
      ...text
        .replace(addresses, '')
        .replace(fromBrowser, '')
        .replace(generated, '')

        .matchAll(/(\p{L}{2,})(…?)/gu),
    ].some(([, word, cut]) => /[aeiou]/i.test(word) && !isKnown(word.toLowerCase(), cut !== ''));
  const texts: string[] = await scope.evaluate(findTexts);
  const drawn: string[] = await scope
    .locator('canvas:not([data-use=preview] *)')
    .evaluateAll((all) => all.flatMap((canvas) => canvas.drawnTexts ?? []).map(({ text }) => text));
  const isShortened = (text: string) => /[áéíöü]{2}[^a-z]*[^aeiou]*…$/i.test(text);
  return [
    ...[...new Set(texts.filter(isPlain))].map((text) => `"${text.trim().slice(0, 60)}" is not translated`),
    ...drawn.filter(isShortened).map((text) => `"${text}" is shortened on the canvas`),
  ];
}
