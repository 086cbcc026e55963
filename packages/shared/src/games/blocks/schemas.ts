import * as z from 'zod';
import { grid } from '../../snapshot/layout';
import { fieldHeight, fieldWidth } from './field';
import { maxSeats } from './options';
import { tuning } from './tuning';

const int = z.int();
const count = z.int32().min(0);
const field = grid(fieldWidth * (fieldHeight + tuning.garbageRowsAtOnce));

export const shapes = ['I', 'O', 'T', 'J', 'L', 'S', 'Z'] as const;
export type Shape = (typeof shapes)[number];

/** `item` is an index into the item table, and sits in the piece's cell number `itemCell`. */
const piece = z.object({ id: int, shape: z.enum(shapes), item: int.nullable(), itemCell: int });
export type Piece = z.infer<typeof piece>;

/** `turn` counts clockwise quarter turns from spawn. */
const pose = z.object({ x: int, y: int, turn: int });
export type Pose = z.infer<typeof pose>;

const falling = pose.extend({ piece });
export type Falling = z.infer<typeof falling>;

const spin = z.enum(['none', 'mini', 'full']);
export type Spin = z.infer<typeof spin>;

export const heldKeys = ['left', 'right', 'soft'] as const;
export type HeldKey = (typeof heldKeys)[number];
export const keys = [...heldKeys, 'drop', 'cw', 'ccw', 'half', 'hold'] as const;
export type Key = (typeof keys)[number];

/** A press, a release, firing the oldest item at a seat, or taking the effects up to a number. */
const act = z.union([
  z.enum([...keys, 'left-up', 'right-up', 'soft-up']),
  z.strictObject({ fire: count.max(maxSeats - 1) }),
  z.strictObject({ take: count }),
]);
export type Act = z.infer<typeof act>;

/** A batch of frames, each with what the player did in it. `corrections` repeats the seat view's. */
const intent = z.strictObject({
  corrections: count,
  from: count,
  frames: z.array(z.array(act).max(tuning.actsPerFrame)).min(1).max(tuning.batchFrames),
});
export type Intent = z.infer<typeof intent>;

/** Rows of garbage, or an item. It holds all that its outcome depends on, and not its sender. */
const effect = z.object({ id: int, rows: int, item: int.nullable(), column: int, otherField: field });
export type Effect = z.infer<typeof effect>;

const tally = z.object({ score: int, lines: int, pieces: int, attack: int, itemsUsed: int });
export type Tally = z.infer<typeof tally>;

/** All that one player's frames act on. What changes most comes first, where it is cheapest to send. */
const board = z.object({
  /** The last frame that it ran, on the scale of the match clock. */
  frame: int,
  falling,
  /** The falling piece's progress toward the next row and toward locking. */
  footing: z.object({
    fall: int,
    restFrames: int,
    restarts: int,
    lowestRow: int,
    /** Whether it has touched down since it reached `lowestRow`. */
    touched: z.boolean(),
    firstTouchFrame: int.nullable(),
    /** The kick of its last action, if that was a turn. */
    kick: int.nullable(),
  }),
  /** Oldest first. */
  held: z.array(z.enum(heldKeys)),
  repeatFrame: int,
  dropFromFrame: int,
  field,
  queue: z.array(piece),
  hold: piece.nullable(),
  holdUsed: z.boolean(),
  tally,
  /** Locks in a row that cleared a line. */
  streak: int,
  /** The last clear was a quad or a spin. */
  chain: z.boolean(),
  waiting: z.array(z.object({ rows: int, hole: int, readyFrame: int })),
  items: z.array(int),
  /** The number of the last effect that it took. */
  taken: int,
  hiddenUntilFrame: int,
  perfectFromPiece: int,
  startFrame: int,
  /** Set once it has lost, reached its goal or won the round. */
  endFrame: int.nullable(),
});
export type Board = z.infer<typeof board>;

const seatView = z.object({ board, inbox: z.array(effect), corrections: int });
export type SeatView = z.infer<typeof seatView>;

const boardView = z.object({
  falling: falling.nullable(),
  /** Empty while `hidden`. */
  field,
  next: z.array(piece),
  hold: piece.nullable(),
  holdUsed: z.boolean(),
  score: int,
  lines: int,
  pieces: int,
  level: int,
  waitingRows: int,
  readyRows: int,
  items: z.array(int),
  hidden: z.boolean(),
  endFrame: int.nullable(),
});
export type BoardView = z.infer<typeof boardView>;

const publicView = z.object({
  boards: z.array(boardView),
  /** `place` is for this round, and null while the seat plays on. */
  standings: z.array(z.object({ wins: int, place: int.nullable() })),
  round: int,
  startTick: int,
  roundOver: z.boolean(),
});
export type PublicView = z.infer<typeof publicView>;

const source = { seat: int, frame: int };

const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('locked'), ...source, shape: z.enum(shapes), pose, droppedRows: int }),
  z.object({
    type: z.literal('cleared'),
    ...source,
    rows: z.array(int),
    spin,
    combo: int,
    chained: z.boolean(),
    perfect: z.boolean(),
    attack: int,
  }),
  z.object({ type: z.enum(['struck', 'collected', 'overflowed', 'fired', 'kept']), ...source, item: int }),
  z.object({ type: z.enum(['risen', 'lost', 'shifted', 'turned', 'held', 'warned', 'selected']), ...source }),
]);
export type BlocksEvent = z.infer<typeof event>;

export const schemas = { intent, publicView, seatView, event };
