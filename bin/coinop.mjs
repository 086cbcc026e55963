#!/usr/bin/env node
import { existsSync } from 'node:fs';

const bundle = new URL('../dist/server.mjs', import.meta.url);
if (!existsSync(bundle)) {
  console.error('coinop: this checkout is not built yet. Run "npm run build" first.');
  process.exit(1);
}
await import(bundle.href);
