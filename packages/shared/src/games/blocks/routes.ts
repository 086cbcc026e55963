import { at } from '../../engine/lists';
import type { Course } from './course';
import { fieldHeight, fieldWidth } from './field';
import { gravityOf } from './handling';
import type { Handling } from './options';
import { kicksOf, quarterTurns, spinOf, type Turn } from './rotation';
import type { Board, Pose, Spin } from './schemas';
import { hasRoom, landingRow, masksOf, stackOf } from './stack';
import { tuning } from './tuning';

/** `down` taps the soft drop, and `floor` holds it until the piece rests. */
export type Move = 'left' | 'right' | Turn | 'down' | 'floor';

/** A place that the piece can be in when its next key is due, and how it got there. */
export interface Route extends Pose {
  move: Move | null;
  before: Route | null;
  /** From the first press. */
  frames: number;
  fall: number;
  kick: number | null;
}

export interface Landing extends Pose {
  spin: Spin;
  /** To where the hard drop is pressed. */
  route: Route;
}

export interface Pace {
  course: Course;
  handling: Handling;
  pressFrames: number;
  /** Also tries every height on the way down. That finds a gap in the side of a tower, and is several times the work. */
  isThorough: boolean;
}

const turns = ['cw', 'ccw', 'half'] as const;
const columns = fieldWidth + 2;
const rows = fieldHeight + 2;

function indexOf(x: number, y: number, turn: number, kind: number): number {
  return ((kind * 4 + turn) * rows + y + 1) * columns + x + 1;
}

/**
 * Every landing that presses at this pace can bring the falling piece to, each by its quickest route found.
 * It is a breadth-first search in which the piece falls as it does in `passTime`. It stops at one that `isEnough`.
 */
export function findLandings(board: Board, pace: Pace, isEnough?: (landing: Landing) => boolean): Landing[] {
  const { course, handling, pressFrames, isThorough } = pace;
  const { field, falling, footing } = board;
  const { shape } = falling.piece;
  const [stack, masks, gravity] = [stackOf(field), masksOf(shape), gravityOf(board, course)];
  const isInstant = handling.softDrop === 'instant';
  // From this height up nothing is in reach, so one row is as good as another.
  const openAir = isThorough ? fieldHeight : Math.min(fieldHeight, stack.length + 3);
  const spinAt = (pose: Pose, kick: number | null): Spin => spinOf(field, shape, pose, kick);
  const seen = new Set<number>();
  const routes: Route[] = [];
  const add = (route: Route): void => {
    const key = indexOf(route.x, Math.min(route.y, openAir), route.turn, spinRank[spinAt(route, route.kick)]);
    if (seen.size < seen.add(key).size) routes.push(route);
  };
  /** A press has put the piece here, and it falls until the next. */
  const press = (before: Route, move: Move, x: number, y: number, turn: number, kick: number | null): void => {
    const fall = (move === 'down' ? 0 : before.fall) + pressFrames * gravity;
    const floor = landingRow(stack, at(masks, turn), x, y);
    const to = Math.max(floor, y - Math.floor(fall / tuning.row));
    const frames = before.frames + pressFrames;
    add({
      x,
      y: to,
      turn,
      move,
      before,
      frames,
      fall: to === floor ? 0 : fall % tuning.row,
      kick: to === y ? kick : null,
    });
  };

  const landings = new Map<number, Landing>();
  const { x, y, turn } = falling;
  add({ x, y, turn, move: null, before: null, frames: 0, fall: footing.fall, kick: footing.kick });
  for (const route of routes) {
    const { x, y, turn } = route;
    const mask = at(masks, turn);
    const floor = landingRow(stack, mask, x, y);
    const spin = floor === y ? spinAt(route, route.kick) : 'none';
    const key = indexOf(x, floor, turn, spinRank[spin]);
    if (route.frames < (landings.get(key)?.route.frames ?? Infinity)) {
      const landing = { x, y: floor, turn, spin, route };
      if (isEnough?.(landing)) return [landing];
      landings.set(key, landing);
    }

    for (const way of shape === 'O' && !isThorough ? [] : turns) {
      const to = (turn + quarterTurns[way]) % 4;
      const kicks = kicksOf(shape, turn, to);
      const kick = kicks.findIndex((offset) => hasRoom(stack, at(masks, to), x + offset[0], y + offset[1]));
      if (kick >= 0) press(route, way, x + at(kicks, kick)[0], y + at(kicks, kick)[1], to, kick);
    }
    if (hasRoom(stack, mask, x - 1, y)) press(route, 'left', x - 1, y, turn, null);
    if (hasRoom(stack, mask, x + 1, y)) press(route, 'right', x + 1, y, turn, null);
    if (floor === y) continue;
    const fallFrames = isInstant
      ? 0
      : Math.ceil(((y - floor - 1) * tuning.row) / (gravity * Number(handling.softDrop)));
    const frames = route.frames + Math.max(pressFrames, fallFrames);
    add({ x, y: floor, turn, move: 'floor', before: route, frames, fall: 0, kick: null });
    if (isThorough && !isInstant) press(route, 'down', x, y - 1, turn, null);
  }
  return [...landings.values()];
}

export const spinRank: Record<Spin, number> = { none: 0, mini: 1, full: 2 };

/** In order, each with the frames until the next press. */
export function movesOf({ before, move, frames }: Route): { move: Move; frames: number }[] {
  return before && move ? [...movesOf(before), { move, frames: frames - before.frames }] : [];
}
