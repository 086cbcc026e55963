import { execFileSync } from 'node:child_process';

/** The server's threads and its real processes run from the bundle, so it must be of today's source. */
export default function setup(): void {
  execFileSync(process.execPath, ['scripts/bundle.mjs', 'server'], { stdio: 'inherit' });
}
