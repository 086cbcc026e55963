import * as z from 'zod';
import { at } from '../../engine/lists';
import { describeIssues } from '../../protocol/errors';
import { fieldHeight, garbageMaterial, type Point } from './field';
import { offsetsOf, pointsOf } from './pieces';
import { turned } from './rotation';
import { shapes } from './schemas';

const cells = z.array(z.tuple([z.int(), z.int()])).length(4);

/** `board` lists rows from the top down to the floor. `expect` is null where the turn fails. */
const caseSchema = z.object({
  board: z.array(z.string().regex(/^[#.]{10}$/)).max(fieldHeight),
  piece: z.enum(shapes),
  from: z.int().min(0).max(3),
  cells,
  turn: z.enum(['cw', 'ccw', 'half']),
  expect: cells.nullable(),
  kick: z.int().nullable(),
});

function sorted(points: readonly Point[]): Point[] {
  return points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
}

function describe(points: readonly Point[] | null, kick: number | null): string {
  return points ? `${JSON.stringify(sorted(points))} by kick ${kick}` : 'no turn';
}

/** Runs one turn, written as JSON, through the game's rotation. Returns what is wrong, or null. */
export function checkRotationCase(json: string): string | null {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    return 'The line is not JSON.';
  }
  const parsed = caseSchema.safeParse(data);
  if (!parsed.success) return describeIssues(parsed.error);
  const { board, piece, from, cells, turn, expect, kick } = parsed.data;

  const [[x, y], [dx, dy]] = [at(sorted(cells), 0), at(sorted(offsetsOf(piece, from)), 0)];
  const pose = { x: x - dx, y: y - dy, turn: from };
  if (describe(pointsOf(piece, pose), 0) !== describe(cells, 0)) return `The cells are not ${piece} in state ${from}.`;

  const field = [...board.toReversed().join('')].map((cell) => (cell === '#' ? garbageMaterial : 0));
  const result = turned(field, piece, pose, turn);
  const [wanted, got] = [
    describe(expect, kick),
    describe(result && pointsOf(piece, result.pose), result?.kick ?? null),
  ];
  return wanted === got ? null : `Expected ${wanted}, and got ${got}.`;
}
