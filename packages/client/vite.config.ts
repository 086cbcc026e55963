import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { buildId } from '../../scripts/build-id.mjs';

const server = process.env.COINOP_DEV_SERVER ?? 'http://127.0.0.1:3000';

export default defineConfig({
  // Relative addresses follow the page's <base>, so one build works under any path.
  base: './',
  plugins: [react()],
  define: { COINOP_BUILD: JSON.stringify(buildId()) },
  // The content policy allows no data: URLs.
  build: { outDir: '../../dist/public', emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: { host: '127.0.0.1', proxy: { '^/(api|ws|socket|healthz)(/|$)': { target: server, ws: true } } },
});
