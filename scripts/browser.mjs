// Makes sure that the browser tests have a Chromium, and says where it comes from.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium, findProgram } from './chromium.mjs';

function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { env, stdio: 'inherit', shell: process.platform === 'win32' }).status === 0;
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  console.log('No Chromium on PATH or in COINOP_CHROMIUM: installing it with apt-get.');
  return run('apt-get', 'update', '-qq') && run('apt-get', 'install', '-y', '-qq', 'chromium') && findChromium();
}

function download() {
  console.log("No Chromium on PATH or in COINOP_CHROMIUM: downloading Playwright's.");
  return run('playwright', 'install', 'chromium');
}

const found = findChromium();
if (found && !existsSync(found)) {
  console.error(`COINOP_CHROMIUM is "${found}", and there is no such file.`);
  process.exit(1);
}
if (!found && !existsSync(chromium.executablePath()) && !installWithApt() && !download()) {
  console.error('Could not get a Chromium. Install one, and put it on PATH or name it in COINOP_CHROMIUM.');
  process.exit(1);
}
console.log(`Browser tests use ${findChromium() ?? chromium.executablePath()}.`);
