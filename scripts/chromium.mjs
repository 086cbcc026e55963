import which from 'which';

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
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
