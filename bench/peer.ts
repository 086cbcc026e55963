import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { build } from 'esbuild';
import type { Load } from './measure';
import { changeEveryMs, invadersScript } from './players';
import { Subject } from './subject';

/** Installs and builds the Colyseus room. Nothing but the benchmark does. */
export async function colyseusLoad(rooms: number): Promise<Load> {
  if (Number.parseInt(process.versions.node, 10) < 22) {
    throw new Error(
      `Colyseus needs Node 22 or newer, and both servers must run on the same one. This is ${process.version}.`,
    );
  }
  if (!existsSync('bench/colyseus/node_modules/@colyseus/sdk')) {
    execSync('npm install --no-package-lock --loglevel error', { cwd: 'bench/colyseus', stdio: 'inherit' });
  }
  const outfile = 'bench/colyseus/dist/server.mjs';
  const banner = { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" };
  await build({
    entryPoints: ['bench/colyseus/server.mjs'],
    outfile,
    banner,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['@colyseus/*'],
  });
  const { openTable } = await import(new URL('colyseus/players.mjs', import.meta.url).href);
  return {
    name: 'Colyseus 0.18 at its best',
    rooms,
    snapshotsPerSecond: 20,
    start: () => Subject.start(outfile),
    open: (url, tally) => openTable(url, invadersScript, changeEveryMs, tally),
  };
}
