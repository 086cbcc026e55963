import { at, times } from '../../engine/lists';
import { cellOf, type Field, isFilled, type Point, withCells } from './field';
import { type Falling, type Piece, type Pose, type Shape, shapes } from './schemas';

export const spawnPose: Pose = { x: 4, y: 20, turn: 0 };

/** The four states of a shape that is drawn in two rows from x = 3, and turns about `pivot`. */
function statesOf(top: string, bottom: string, [pivotX, pivotY]: Point = [0, 0]): Point[][] {
  const states = [
    [bottom, top].flatMap((row, y) => [...row].flatMap((c, x): Point[] => (c === '#' ? [[x - 1, y]] : []))),
  ];
  for (let turn = 0; turn < 3; turn++) {
    states.push(at(states, turn).map(([x, y]) => [pivotX + y - pivotY, pivotY - x + pivotX]));
  }
  return states;
}

/** Offsets from a pose. A cell keeps its index through every turn, and so does the item in it. */
const offsets: Record<Shape, Point[][]> = {
  I: statesOf('....', '####', [0.5, -0.5]),
  O: times(4, () => at(statesOf('.##.', '.##.'), 0)),
  T: statesOf('.#..', '###.'),
  J: statesOf('#...', '###.'),
  L: statesOf('..#.', '###.'),
  S: statesOf('.##.', '##..'),
  Z: statesOf('##..', '.##.'),
};

export function offsetsOf(shape: Shape, turn: number): readonly Point[] {
  return at(offsets[shape], turn);
}

export function pointsOf(shape: Shape, { x, y, turn }: Pose): Point[] {
  return offsetsOf(shape, turn).map(([dx, dy]) => [x + dx, y + dy]);
}

export function fits(field: Field, shape: Shape, x: number, y: number, turn: number): boolean {
  for (const offset of offsetsOf(shape, turn)) if (isFilled(field, x + offset[0], y + offset[1])) return false;
  return true;
}

/** How far the piece is above its landing shadow. */
export function dropRows(field: Field, shape: Shape, { x, y, turn }: Pose): number {
  let rows = 0;
  while (fits(field, shape, x, y - rows - 1, turn)) rows++;
  return rows;
}

export function lowestRow(falling: Falling): number {
  return Math.min(...pointsOf(falling.piece.shape, falling).map(([, y]) => y));
}

/** What the piece's cell number `index` becomes in a field. */
export function cellAt({ shape, item, itemCell }: Piece, index: number): number {
  return cellOf(shapes.indexOf(shape) + 1, index === itemCell ? item : null);
}

export function withPiece(field: Field, falling: Falling): Field {
  const { piece } = falling;
  return withCells(
    field,
    pointsOf(piece.shape, falling).map((point, index) => ({ point, cell: cellAt(piece, index) })),
  );
}
