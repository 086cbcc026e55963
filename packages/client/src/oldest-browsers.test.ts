import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { oldestBrowsers } from '../../../scripts/browsers.mjs';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const root = new URL('../../../', import.meta.url);
const read = (path: string): string => readFileSync(new URL(path, root), 'utf8');

function sources(pattern: RegExp): string {
  return ['packages/client/src/', 'packages/shared/src/']
    .flatMap((folder) => readdirSync(new URL(folder, root), { recursive: true }).map((name) => folder + name))
    .filter((path) => pattern.test(path) && !/\.test\.|[\\/]testing[\\/]/.test(path))
    .map(read)
    .join('\n');
}

/** The first version of a browser that has a feature without a flag, or Infinity. */
function since(feature, browser: string): number {
  const versions = [feature.__compat?.support[browser] ?? []].flat().filter(({ flags }) => !flags);
  return Math.min(...versions.map(({ version_added }) => Number(String(version_added).replace('≤', '')) || Infinity));
}

const isTooNew = (feature): boolean =>
  Object.entries(oldestBrowsers).some(([browser, oldest]) => since(feature, browser) > Number(oldest));

/** The names that stand only for what one of the oldest browsers lacks. */
function tooNewNames(...groups: object[]): Set<string> {
  const features = groups.flatMap(Object.entries).map(([name, feature]) => [name.replace(/_static$/, ''), feature]);
  const old = new Set(features.filter(([, feature]) => !isTooNew(feature)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !old.has(name)));
}

const found = (text: string, pattern: RegExp): string[] => [
  ...new Set([...text.matchAll(pattern)].map(([, name]) => name)),
];

describe('the oldest browsers', () => {
  it('have every method that the page calls without ?.', () => {
    const code = sources(/\.tsx?$/);
    const tooNew = tooNewNames(...Object.values(api), ...Object.values(javascript.builtins));
    const isOurs = (name: string) => new RegExp(`^\\s*(\\w+ )*${name}\\??[(:<=,]|[{,] ${name}[:,]`, 'm').test(code);
    // The methods of zod and chardet may share a name with a browser's.
    const calls = found(code, /(?<!\b(?:z|chardet))\.(\w+)\(/g);
    expect(calls.filter((name) => tooNew.has(name) && !isOurs(name))).toEqual([]);
  });

  it('have every CSS property, function and selector that is used outside @supports', () => {
    const styles = sources(/\.css$/).replace(/\/\*.*?\*\/|^( *)@supports .*?^\1\}/gms, '');
    const uses = [
      [/^ *([a-z][a-z-]*): /gm, tooNewNames(css.properties)],
      [/[ (]([a-z-]+)\(/g, tooNewNames(css.types, css.types.color, css.types.gradient)],
      [/:([a-z-]+)/g, tooNewNames(css.selectors)],
      [/@([a-z-]+)/g, tooNewNames(css['at-rules'])],
    ];
    // A browser without these shows and does the same, a little less neatly.
    const optional = ['forced-color-adjust', 'scrollbar-color', 'text-size-adjust', 'field-sizing'];
    const tooNew = uses.flatMap(([pattern, names]) => found(styles, pattern).filter((name) => names.has(name)));
    expect(tooNew.filter((name) => !optional.includes(name))).toEqual([]);
  });

  it('are the first that the style sheet lets in', () => {
    expect(read('packages/client/src/theme/old-browser.css')).toMatch(/@supports not .*color-mix.*1lh.*zoom/);
    const features = [css.types.color['color-mix'], css.types.length.lh, css.properties.zoom];
    for (const [browser, oldest] of Object.entries(oldestBrowsers)) {
      expect(Math.max(...features.map((feature) => since(feature, browser))), browser).toBe(Number(oldest));
    }
  });

  it.each(['packages/client/index.html', 'docs/playing.md', 'README.md'])('are named in %s', (path) => {
    for (const [browser, oldest] of Object.entries(oldestBrowsers)) {
      expect(read(path).toLowerCase()).toContain(`${browser} ${oldest}`);
    }
  });
});
