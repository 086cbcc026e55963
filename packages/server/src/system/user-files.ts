import { readFileSync, statSync } from 'node:fs';
import { Failure } from './failure';

/** Reads a file that the user named. `checkSize` may throw, before anything is read. */
export function readUserFile(path: string, checkSize: (bytes: number) => void): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Failure(`There is no file ${path}.`);
  if (stats.isDirectory()) throw new Failure(`${path} is a folder, not a file.`);
  checkSize(stats.size);
  try {
    return readFileSync(path);
  } catch (error) {
    throw new Failure(`Cannot read ${path} (${(error as NodeJS.ErrnoException).code}).`);
  }
}
