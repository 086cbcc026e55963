import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Undefined means Playwright's own download. */
export function findChromium() {
  return process.env.COINOP_CHROMIUM || findProgram('chromium', 'chromium-browser', 'google-chrome', 'chrome');
}

/** Keep the browser from calling home. */
export const chromiumArguments = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];
