import { fieldWidth, heightOf } from './field';
import { fits, lowestRow, offsetsOf, spawnPose } from './pieces';
import { turned } from './rotation';
import type { Board, Pose, Shape } from './schemas';

/** The same for all poses that cover the same cells once they have dropped. */
function footprint(shape: Shape, { x, turn }: Pose): string {
  const offsets = offsetsOf(shape, turn);
  const floor = Math.min(...offsets.map(([, dy]) => dy));
  return String(offsets.map(([dx, dy]) => x + dx + fieldWidth * (dy - floor)).sort());
}

/** Where one press leads in open air: a tap or a hold to either side, or a quarter turn. */
function posesAfter(shape: Shape, pose: Pose): Pose[] {
  const slides = [-1, 1].flatMap((way) => {
    let wall = pose.x;
    while (fits([], shape, wall + way, pose.y, pose.turn)) wall += way;
    return wall === pose.x ? [] : [pose.x + way, wall].map((x) => ({ ...pose, x }));
  });
  return [...slides, ...(['cw', 'ccw'] as const).flatMap((way) => turned([], shape, pose, way)?.pose ?? [])];
}

const leastByShape = new Map<Shape, Map<string, number>>();

function countMoves(shape: Shape): Map<string, number> {
  const least = new Map<string, number>();
  const reached = new Map([[`${spawnPose.x} 0`, { pose: spawnPose, moves: 0 }]]);
  for (const { pose, moves } of reached.values()) {
    if (!least.has(footprint(shape, pose))) least.set(footprint(shape, pose), moves);
    for (const next of posesAfter(shape, pose)) {
      const key = `${next.x} ${next.turn}`;
      if (!reached.has(key)) reached.set(key, { pose: next, moves: moves + 1 });
    }
  }
  leastByShape.set(shape, least);
  return least;
}

/** The fewest presses that bring a piece over its landing. Nobody is faulted for doing without the half turn. */
export function leastMoves(shape: Shape, pose: Pose): number {
  return (leastByShape.get(shape) ?? countMoves(shape)).get(footprint(shape, pose)) ?? Infinity;
}

/** Call before each press that moves or turns. A tuck, a spin or a climb over the stack is not judged. */
export function noteMove({ footing, falling, field }: Board): void {
  const isInOpenAir = lowestRow(falling) > heightOf(field);
  footing.moves = isInOpenAir && footing.moves !== null ? footing.moves + 1 : null;
}
