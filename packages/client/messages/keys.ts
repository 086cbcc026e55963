import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type ESTree, parseSync, Visitor } from 'vite';
import { keysInData } from './keys-in-data';

export const packagesFolder = fileURLToPath(new URL('../..', import.meta.url));

/** The functions whose first argument is a key. */
const markers = ['t', 'en', 'phrase', 'rich'];

function literalsIn(node: ESTree.Node | undefined): string[] {
  if (node?.type === 'ConditionalExpression') return [...literalsIn(node.consequent), ...literalsIn(node.alternate)];
  return node?.type === 'Literal' && typeof node.value === 'string' ? [node.value] : [];
}

/** Throws for `t` outside a function, which would run before the reader's language has loaded. */
export function keysInSource(file: string, source: string): string[] {
  const keys: string[] = [];
  let depth = /\/main\.tsx?$/.test(file) ? 1 : 0;
  const functions = ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'].flatMap((type) => [
    [type, () => depth++],
    [`${type}:exit`, () => depth--],
  ]);
  new Visitor({
    ...Object.fromEntries(functions),
    CallExpression({ callee, arguments: [first, second] }) {
      const name = callee.type === 'Identifier' ? callee.name : '';
      if (name === 't' && depth === 0)
        throw new Error(`${file}: "${literalsIn(first)}" is translated too early. Mark it with en().`);
      if (markers.includes(name)) keys.push(...literalsIn(first));
      if (name === 'inContext') keys.push(...literalsIn(second).map((text) => `${literalsIn(first)}|${text}`));
    },
  }).visit(parseSync(file, source).program);
  return keys;
}

/** Every message's key, by the file that shows or sends it, such as `client/src/app.tsx`. */
export function findKeys(): Map<string, string[]> {
  const inData = keysInData();
  const files = ['client', 'server', 'shared']
    .flatMap((name) =>
      readdirSync(join(packagesFolder, name, 'src'), { recursive: true }).map((file) =>
        join(name, 'src', String(file)),
      ),
    )
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/testing\//.test(file));
  return new Map(
    files.map((file) => {
      const source = readFileSync(join(packagesFolder, file), 'utf8');
      return [file, [...(source.includes('/i18n/') ? keysInSource(file, source) : []), ...(inData[file] ?? [])]];
    }),
  );
}
