import { times } from '../../engine/lists';
import { fieldHeight, fieldWidth, visibleRows } from './field';
import { items } from './items';
import { offsetsOf, spawnPose } from './pieces';
import { kicksOf } from './rotation';
import { type Shape, shapes } from './schemas';
import { tuning } from './tuning';

/** What a program needs to work out a move for itself. Offsets are [x, y], with y upward. */
export function reference(): Record<string, unknown> {
  const byShape = (of: (shape: Shape) => unknown): unknown =>
    Object.fromEntries(shapes.map((shape) => [shape, of(shape)]));
  return {
    field: { width: fieldWidth, height: fieldHeight, visibleRows },
    spawn: spawnPose,
    shapes: byShape((shape) => times(4, (turn) => offsetsOf(shape, turn))),
    kicks: byShape((shape) => times(4, (from) => times(4, (to) => (from === to ? [] : kicksOf(shape, from, to))))),
    gravity: tuning.gravity,
    items: items.map(({ id, name, blurb, set, aim }) => ({ id, name, blurb, set, aim })),
  };
}
