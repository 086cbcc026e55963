import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** A hash of the code that runs in a page, so that images built apart from one checkout agree on it. */
export function buildId() {
  const hash = createHash('sha256');
  for (const folder of ['packages/shared/src', 'packages/client/src']) {
    const files = readdirSync(join(root, folder), { recursive: true }).filter((file) =>
      /\.(tsx?|css|json)$/.test(file),
    );
    const shipped = files.filter((file) => !/\.test\.|(^|[\\/])testing[\\/]/.test(file));
    for (const file of shipped.sort()) hash.update(readFileSync(join(root, folder, file)));
  }
  return hash.digest('hex').slice(0, 12);
}
