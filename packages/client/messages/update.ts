// Makes a language's catalogue, or brings it up to date: it adds each new key in English, and drops those out of use.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { englishOf, localesFolder } from './catalogues';
import { findKeys } from './keys';

const [language = ''] = process.argv.slice(2);
if (!/^[a-z]{2,3}(-\w{2,8})?$/.test(language)) {
  console.error('Name a language by its tag, such as: npm run messages -- it');
  process.exit(2);
}
const file = join(localesFolder, `${language}.json`);
const known: Record<string, string> = existsSync(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : {};
const keys = [...new Set([...findKeys().values()].flat())].sort();
const added = keys.filter((key) => !Object.hasOwn(known, key));
writeFileSync(
  file,
  `${JSON.stringify(Object.fromEntries(keys.map((key) => [key, known[key] ?? englishOf(key)])), null, 2)}\n`,
);
console.log(
  `${file} has ${keys.length} messages. These ${added.length} are new, and still in English:\n${added.join('\n')}`,
);
