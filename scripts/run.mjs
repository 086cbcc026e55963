// Installs the workspace with the pinned pnpm and runs package scripts, so that Node and npm are all a machine needs.
// Usage: run.mjs SCRIPT... [-- ARGUMENTS FOR THE LAST SCRIPT]
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

// pnpm's install runs the root "prepare" script, which would come back here.
if (process.env.COINOP_BOOTSTRAP) process.exit(0);

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const env = { ...process.env, COINOP_BOOTSTRAP: '1', COINOP_CALLER_DIR: process.env.INIT_CWD ?? process.cwd() };

function pnpm(...args) {
  const shell = process.platform === 'win32';
  const { status } = spawnSync('npx', ['--yes', packageManager, ...args], { cwd: root, env, stdio: 'inherit', shell });
  if (status !== 0) process.exit(status ?? 1);
}

const words = process.argv.slice(2);
const split = words.includes('--') ? words.indexOf('--') : words.length;
const scripts = words.slice(0, split);

pnpm('install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false', '--loglevel=warn');
for (const script of scripts)
  pnpm('--silent', 'run', script, ...(script === scripts.at(-1) ? words.slice(split + 1) : []));
