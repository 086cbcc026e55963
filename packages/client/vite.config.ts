import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { browserTargets } from '../../scripts/browsers.mjs';
import { buildId } from '../../scripts/build-id.mjs';
import { messages, withoutParser } from './messages/vite-plugin';

const server = process.env.COINOP_DEV_SERVER ?? 'http://127.0.0.1:3000';

/** What every zod schema carries as methods, so that no bundler can leave it out, and the page never calls. */
const unusedZod: [RegExp, string][] = [
  // The converters to JSON Schema: the page reads the server's.
  [/^ *inst\._zod\.processJSONSchema = .*;$/gm, ''],
  [/create(Standard|To)JSONSchemaMethod\(.*?\)/g, 'undefined'],
  // The deprecated `z.string().email()` and its kind. `z.email()` stays.
  [/^ {4}\w+\(params\) \{\n +return this\.check\(core\._\w+\(Zod\w+, params\)\);\n {4}\},$/gm, ''],
];

const smallerZod: Plugin = {
  name: 'smaller-zod',
  apply: 'build',
  transform: {
    filter: { id: /zod\/v4\/classic\/schemas\.js$/ },
    handler(code) {
      const missing = unusedZod.find(([pattern]) => code.search(pattern) < 0);
      if (missing) this.error(`This version of zod has nothing that matches ${missing[0]}.`);
      return unusedZod.reduce((rest, [pattern, instead]) => rest.replace(pattern, instead), code);
    },
  },
};

/** Each file costs its headers and compresses alone, so what is loaded together is one file. The first match wins. */
const groups = [
  { name: 'index', tags: ['$initial' as const], priority: 3 },
  {
    name: 'stage',
    test: /src\/(stage\/local-play|netcode\/world-predictor|ui\/key-cap|theme\/drawing)\./,
    priority: 2,
  },
  { name: 'room', test: /src\/screens\/room\/room-route\./, priority: 1 },
];

export default defineConfig({
  // Relative addresses follow the page's <base>, so one build works under any path.
  base: './',
  plugins: [react(), withoutParser, smallerZod, messages(buildId())],
  worker: { plugins: () => [withoutParser] },
  define: { COINOP_BUILD: JSON.stringify(buildId()) },
  build: {
    outDir: '../../dist/public',
    emptyOutDir: true,
    target: browserTargets,
    // The content policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    cssCodeSplit: false,
    // scripts/bundle.mjs makes the notices of this.
    license: { fileName: 'licences.json' },
    // The Game Maker's import holds an encoding detector, and loads only when a file is chosen.
    chunkSizeWarningLimit: 1300,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
  server: { host: '127.0.0.1', proxy: { '^/(api|ws|socket|healthz)(/|$)': { target: server, ws: true } } },
});
