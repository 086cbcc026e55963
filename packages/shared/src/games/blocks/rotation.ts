import { at, times } from '../../engine/lists';
import { type Field, isFilled, type Point } from './field';
import { fits } from './pieces';
import type { Pose, Shape, Spin } from './schemas';

export const quarterTurns = { cw: 1, half: 2, ccw: 3 } as const;
export type Turn = keyof typeof quarterTurns;

type Kicks = Record<string, readonly Point[]>;

// biome-ignore format: a row for each turn
const halfTurnKicks: Kicks = {
  '0>2': [[0, 1]],
  '2>0': [[0, -1]],
  '1>3': [[1, 0]],
  '3>1': [[-1, 0]],
};

// biome-ignore format: a row for each turn
const commonKicks: Kicks = {
  '0>1': [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  '1>0': [[1, 0], [1, -1], [0, 2], [1, 2]],
  '1>2': [[1, 0], [1, -1], [0, 2], [1, 2]],
  '2>1': [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  '2>3': [[1, 0], [1, 1], [0, -2], [1, -2]],
  '3>2': [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
  '3>0': [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
  '0>3': [[1, 0], [1, 1], [0, -2], [1, -2]],
  ...halfTurnKicks,
};

// biome-ignore format: a row for each turn
const longKicks: Kicks = {
  '0>1': [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  '1>0': [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  '1>2': [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  '2>1': [[1, 0], [-2, 0], [1, -2], [-2, 1]],
  '2>3': [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  '3>2': [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  '3>0': [[1, 0], [-2, 0], [1, -2], [-2, 1]],
  '0>3': [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  ...halfTurnKicks,
};

function withTurnInPlace(kicks: Kicks): Point[][] {
  return times(16, (index) => [[0, 0], ...(kicks[`${index >> 2}>${index % 4}`] ?? [])]);
}

const tries = { long: withTurnInPlace(longKicks), common: withTurnInPlace(commonKicks) };

/** The offsets that a turn tries, in order. */
export function kicksOf(shape: Shape, from: number, to: number): readonly Point[] {
  return at(shape === 'I' ? tries.long : tries.common, 4 * from + to);
}

/** Where a turn puts a piece, and by which kick (0 is in place). Null if nothing fits. */
export function turned(field: Field, shape: Shape, from: Pose, way: Turn): { pose: Pose; kick: number } | null {
  const turn = (from.turn + quarterTurns[way]) % 4;
  const kicks = kicksOf(shape, from.turn, turn);
  const kick = kicks.findIndex(([dx, dy]) => fits(field, shape, from.x + dx, from.y + dy, turn));
  if (kick < 0) return null;
  const [dx, dy] = at(kicks, kick);
  return { pose: { x: from.x + dx, y: from.y + dy, turn }, kick };
}

/** Clockwise from the top left, so that a T in state `n` points between corners `n` and `n + 1`. */
// biome-ignore format: one row
const corners: readonly Point[] = [[-1, 1], [1, 1], [1, -1], [-1, -1]];
const fullSpinKick = 4;

/** `kick` is null unless the piece's last successful action was a turn. */
export function spinOf(field: Field, shape: Shape, { x, y, turn }: Pose, kick: number | null): Spin {
  if (shape !== 'T' || kick === null) return 'none';
  const filled = corners.map(([dx, dy]) => isFilled(field, x + dx, y + dy));
  if (filled.filter(Boolean).length < 3) return 'none';
  return kick === fullSpinKick || (filled[turn] && filled[(turn + 1) % 4]) ? 'full' : 'mini';
}
