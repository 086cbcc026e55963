import { checkRotationCase } from '../../packages/shared/src/games/blocks/rotation-case';
import type { Verdict } from './main';

/** A case on each line. A line that cannot be read fails alone. */
export function checkRotations(text: string, fileName: string): Verdict[] {
  return text
    .split('\n')
    .flatMap((line, index) =>
      line.trim() === '' ? [] : [{ name: `${fileName}:${index + 1}`, failure: checkRotationCase(line) }],
    );
}
