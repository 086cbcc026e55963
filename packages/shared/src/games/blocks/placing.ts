import type { Refusal } from '../../engine/game';
import { times } from '../../engine/lists';
import { copyBoard, isPlaying, runFrame } from './board';
import type { BoardContext } from './board-context';
import type { Course } from './course';
import type { Handling } from './options';
import { dropRows, spawnPose } from './pieces';
import { findLandings, type Landing, type Move, movesOf, spinRank } from './routes';
import type { Act, Board, Placement, Pose } from './schemas';
import { tuning } from './tuning';

/**
 * The frames of key presses that put the falling piece there, one press every `tuning.placeFrames`. They are tried on a
 * copy of the board under the rules themselves, so what is accepted lands where it was meant to.
 */
export function scriptFor(original: Board, course: Course, handling: Handling, wish: Placement): Act[][] | Refusal {
  const { id } = original.falling.piece;
  if ((wish.piece ?? id) !== id)
    return { code: 'piece-gone', message: `place.piece: piece ${id} is falling now, and not ${wish.piece}.` };
  if (wish.hold && original.holdUsed)
    return { code: 'hold-used', message: 'place.hold: hold has been used for this piece already.' };

  const board = copyBoard(original);
  const locks: Pose[] = [];
  const context: BoardContext = {
    seat: 0,
    course: { ...course, retriesFaults: false },
    handling,
    inbox: () => [],
    fire: () => false,
    emit: (event) => event.type === 'locked' && locks.push(event.pose),
  };
  const script: Act[][] = [];
  const play = (acts: Act[], frames: number): void => {
    for (const frame of times(frames, (index) => (index === 0 ? acts : []))) {
      script.push(frame);
      if (locks.length === 0) runFrame(board, context, frame);
    }
  };
  // The first press keeps its distance from the last hard drop, and from one that a timed lock has ruled out.
  const pause = Math.max(board.held.length > 0 ? 1 : 0, board.dropFromFrame + tuning.placeFrames - 2 - board.frame);
  play(
    board.held.map((key): Act => `${key}-up`),
    pause,
  );
  if (wish.hold) play(['hold'], tuning.placeFrames);

  const pace = { course, handling, pressFrames: tuning.placeFrames };
  const isMeant = ({ x, y, turn }: Pose): boolean => x === wish.x && turn === wish.turn && y === (wish.y ?? y);
  const { shape } = board.falling.piece;
  const top = { ...wish, y: spawnPose.y + 1 };
  const bestRow = wish.y ?? top.y - dropRows(board.field, shape, top);
  const maySpin = shape === 'T' && wish.y !== undefined;
  const isBest = (found: Landing): boolean =>
    isMeant(found) && found.y === bestRow && (!maySpin || found.spin === 'full');
  const search = (isThorough: boolean): Landing | undefined =>
    findLandings(board, { ...pace, isThorough }, isBest)
      .filter(isMeant)
      .sort((one, other) => other.y - one.y || spinRank[other.spin] - spinRank[one.spin])[0];
  const landing = isPlaying(board) && locks.length === 0 && (search(false) ?? search(true));
  if (landing) {
    let release: Act[] = [];
    for (const { move, frames } of movesOf(landing.route)) {
      play([...release, ...actsOf(move)], frames);
      release = move === 'floor' ? ['soft-up'] : [];
    }
    play([...release, 'drop'], 1);
    if (locks[0] && isMeant(locks[0]) && locks[0].y === landing.y) return script;
  }
  const where = `x ${wish.x}, ${wish.y === undefined ? '' : `y ${wish.y}, `}turn ${wish.turn}`;
  return { code: 'unreachable', message: `place: no key presses land the piece at ${where}.` };
}

/** `floor` leaves the key down. */
export function actsOf(move: Move): Act[] {
  if (move === 'left' || move === 'right') return [move, `${move}-up`];
  if (move === 'down') return ['soft', 'soft-up'];
  return [move === 'floor' ? 'soft' : move];
}
