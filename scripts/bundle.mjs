// Builds dist/: the page in dist/public, and the server with its threads. Name "server" or "client" for just one.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import { browserTargets } from './browsers.mjs';
import { buildId } from './build-id.mjs';
import { packagesIn, writeNotices } from './notices.mjs';
import { writePreviewPictures } from './preview-pictures.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const [only] = process.argv.slice(2);

/** The packages that have been bundled since the last notices were written. */
const bundled = [];

async function build(options) {
  const result = await esbuild.build({ ...options, absWorkingDir: process.cwd(), metafile: true });
  bundled.push(...packagesIn(result.metafile));
  return result;
}

/** The Game Maker's exported page, with an empty slot for the game. */
async function makerPage() {
  const { outputFiles } = await build({
    entryPoints: ['packages/client/src/games/maker/page/main.ts', 'packages/client/src/games/maker/page/page.css'],
    outdir: 'page',
    write: false,
    bundle: true,
    minify: true,
    target: browserTargets,
    loader: { '.woff2': 'dataurl' },
  });
  const [script, style] = outputFiles.map(({ text }) => text);
  const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none';script-src ${hash(script)};style-src ${hash(style)};font-src data:">`,
    `<meta name="viewport" content="width=device-width, initial-scale=1"><title>A Coinop game</title><style>${style}</style></head><body>`,
    '<script type="application/json" id="coinop-game"></script>',
    `<script>${script}</script></body></html>\n`,
  ].join('\n');
}

if (only !== 'server') {
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'];
  // The configuration imports the games, whose imports have no file extensions.
  const env = { ...process.env, VITE_CONFIG_NATIVE_IGNORE_WARNING: 'true' };
  const { status } = spawnSync(process.execPath, vite, { cwd: 'packages/client', stdio: 'inherit', env });
  if (status !== 0) process.exit(status ?? 1);
  bundled.push(...JSON.parse(readFileSync('dist/public/licences.json', 'utf8')));
  rmSync('dist/public/licences.json');
  // The set-up page stands apart from the client, under fixed names, since it must load when nothing else does.
  await build({
    entryPoints: { setup: 'packages/client/src/setup/main.ts' },
    outdir: 'dist/public',
    bundle: true,
    minify: true,
    format: 'esm',
    target: browserTargets,
  });
  await build({
    entryPoints: ['packages/client/src/setup/setup.css', 'packages/client/src/setup/setup.html'],
    outdir: 'dist/public',
    bundle: true,
    target: browserTargets,
    loader: { '.html': 'copy', '.woff2': 'file' },
    assetNames: 'assets/[name]-[hash]',
  });
  writeFileSync(`dist/public/assets/maker-page-${buildId()}.txt`, await makerPage());
  writeNotices('dist/public/assets/third-party-notices.txt', bundled.splice(0));
  await writePreviewPictures('dist/public/assets', buildId());
  for (const name of readdirSync('dist/public/assets').filter((file) => /\.(js|json|css|svg|txt)$/.test(file))) {
    const file = join('dist/public/assets', name);
    writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
  }
}

if (only !== 'client') {
  const forNode = {
    outdir: 'dist',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    // The engine keeps the source in memory. Names stay, and lines stay short, for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    external: ['libsql', 'tinypool', 'pg-native', 'bufferutil', 'utf-8-validate'],
    define: { COINOP_BUILD: JSON.stringify(buildId()), COINOP_VERSION: JSON.stringify(version) },
    // Bundled CommonJS packages still call require() for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  };
  rmSync('dist/chunks', { recursive: true, force: true });
  const builds = [
    // What only one command imports stays out of a server's memory.
    await build({
      ...forNode,
      entryPoints: { server: 'packages/server/src/main.ts' },
      splitting: true,
      chunkNames: 'chunks/[name]-[hash]',
    }),
    await build({
      ...forNode,
      entryPoints: {
        'sqlite-thread': 'packages/server/src/store/sqlite-thread.ts',
        'replay-thread': 'packages/server/src/matches/replay-thread.ts',
      },
    }),
  ];
  // esbuild leaves regular expressions as they are, and one wide character doubles a source's size in memory.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  for (const file of builds.flatMap(({ metafile }) => Object.keys(metafile.outputs)))
    writeFileSync(file, readFileSync(file, 'utf8').replace(/[\u0100-\uffff]/g, escaped));
  writeFileSync('dist/maker-page.html', await makerPage());
  writeNotices('dist/third-party-notices.txt', bundled.splice(0));
}
