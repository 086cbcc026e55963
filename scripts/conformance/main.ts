// Checks the games against outside test data. Usage: npm run conformance -- DIR
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { checkAppconfig } from './appconfig';
import { checkRotations } from './rotations';

/** One case. `failure` says what went wrong, or is null. */
export interface Verdict {
  name: string;
  failure: string | null;
}

/** The kinds of file, by how their names end. */
const kinds: Record<string, (bytes: Buffer, fileName: string) => Verdict[]> = {
  'rotations.jsonl': (bytes, fileName) => checkRotations(bytes.toString(), fileName),
  '.appconfig': checkAppconfig,
};

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function checkFile(folder: string, fileName: string): Verdict[] {
  const check = Object.entries(kinds).find(([ending]) => fileName.endsWith(ending))?.[1];
  try {
    return check?.(readFileSync(join(folder, fileName)), fileName) ?? [];
  } catch (error) {
    return [{ name: fileName, failure: messageOf(error) }];
  }
}

function run(words: string[]): number {
  const [given] = words;
  if (given === undefined || words.length > 1) throw new Error('Usage: npm run conformance -- DIR');
  const folder = resolve(process.env.COINOP_CALLER_DIR ?? '.', given);
  const verdicts = readdirSync(folder)
    .sort()
    .flatMap((fileName) => checkFile(folder, fileName));
  const failed = verdicts.filter(({ failure }) => failure !== null);
  if (verdicts.length === 0)
    console.error(`${folder} holds no cases in files that end in ${Object.keys(kinds).join(' or ')}.`);
  for (const { name, failure } of failed) console.log(`FAIL ${name}: ${failure}`);
  console.log(`${verdicts.length - failed.length} passed, ${failed.length} failed`);
  return failed.length > 0 || verdicts.length === 0 ? 1 : 0;
}

try {
  process.exitCode = run(process.argv.slice(2).filter((word) => word !== '--'));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
