// The licences of the packages that a bundle holds, which must go wherever it goes.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The packages that esbuild has read, in the form of Vite's `build.license`. */
export function packagesIn({ inputs }) {
  const folders = Object.keys(inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
    const text = files.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n');
    return { name, version, identifier: license, text };
  });
}

export function writeNotices(file, packages) {
  const notices = packages.map(
    ({ name, version, identifier, text }) =>
      `${name} ${version} (${identifier})\n\n${text || `The package has no licence file. See https://spdx.org/licenses/${identifier}.html.`}\n`,
  );
  const heading = 'This part of Coinop includes the following packages, each under its own licence.\n';
  writeFileSync(file, [heading, ...[...new Set(notices)].sort()].join(`\n${'-'.repeat(80)}\n`));
}
