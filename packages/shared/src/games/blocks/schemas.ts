import * as z from 'zod';
import { grid } from '../../snapshot/layout';
import { fieldHeight, fieldWidth } from './field';
import { maxSeats } from './options';
import { tuning } from './tuning';

// The descriptions are served to bot writers.
const int = (description: string): z.ZodInt => z.int().describe(description);
const flag = (description: string): z.ZodBoolean => z.boolean().describe(description);
const count = z.int32().min(0);
const seatNumber = count.max(maxSeats - 1);

const field = grid(fieldWidth * (fieldHeight + tuning.garbageRowsAtOnce)).describe(
  'Settled cells, ten to a row, from the floor up to the highest row that has one. 0 is empty; otherwise a material (1 to 7 for I O T J L S Z, 8 for garbage) plus 16 × (item + 1) if it holds an item',
);

export const shapes = ['I', 'O', 'T', 'J', 'L', 'S', 'Z'] as const;
export type Shape = (typeof shapes)[number];
const shape = z.enum(shapes).describe('A key of tables.shapes');
const item = int('An index into tables.items');

const piece = z.object({
  id: int('Its number in the round, from 0'),
  shape,
  item: item.nullable().describe('The item that it carries, if any'),
  itemCell: int('Which of its four cells holds the item'),
});
export type Piece = z.infer<typeof piece>;

const pose = z.object({
  x: int("The column of the piece's pivot, from 0 at the left"),
  y: int('The row of its pivot, from 0 at the floor'),
  turn: int('Clockwise quarter turns from spawn, 0 to 3'),
});
export type Pose = z.infer<typeof pose>;

const falling = pose.extend({ piece: piece.describe('Which piece it is') });
export type Falling = z.infer<typeof falling>;

const spin = z.enum(['none', 'mini', 'full']).describe('What kind of T spin it was');
export type Spin = z.infer<typeof spin>;

export const heldKeys = ['left', 'right', 'soft'] as const;
export type HeldKey = (typeof heldKeys)[number];
export const keys = [...heldKeys, 'drop', 'cw', 'ccw', 'half', 'hold', 'undo'] as const;
export type Key = (typeof keys)[number];

const fire = seatNumber.describe('Uses the oldest item on this seat');

const act = z.union([
  z.enum([...keys, 'left-up', 'right-up', 'soft-up']).describe('A press, or the release of a key that is held'),
  z.strictObject({ fire }),
  z.strictObject({ take: count.describe('Applies the inbox up to the effect with this id') }),
]);
export type Act = z.infer<typeof act>;

const batch = z.strictObject({
  corrections: count.describe("Repeats the seat view's"),
  from: count.describe('The first of these frames: one after the last that was sent'),
  frames: z
    .array(z.array(act).max(tuning.actsPerFrame))
    .min(1)
    .max(tuning.batchFrames)
    .describe('What the player did in each frame, in order'),
});
export type Batch = z.infer<typeof batch>;

const placement = z.strictObject({
  x: pose.shape.x.min(-1).max(fieldWidth).describe('The column that its pivot is to end in'),
  turn: pose.shape.turn.min(0).max(3).describe('The turn that it is to end in'),
  y: count.max(fieldHeight).optional().describe('For a tuck or a spin: the row. Without it, the highest landing'),
  hold: z.boolean().optional().describe('Holds first, and places the piece that comes out'),
  piece: count.optional().describe('The id of the piece that is falling now. If it has gone, the intent is refused'),
});
export type Placement = z.infer<typeof placement>;

const intent = z.union([
  batch.describe('Key presses, frame by frame'),
  z
    .strictObject({ place: placement.describe('Where the falling piece is to go'), fire: fire.optional() })
    .describe('The server finds the key presses, and plays them over the next frames'),
]);
export type Intent = z.infer<typeof intent>;

/** It holds all that its outcome depends on, and not its sender. */
const effect = z.object({
  id: int('Counts up from 1 for each board'),
  rows: int('Rows of garbage, or 0 for an item'),
  item: item.nullable().describe('The item, or null for garbage'),
  column: int("A random column: the garbage's hole"),
  otherField: field.describe("In a Swap, the other side's field"),
  readyFrame: int('Garbage comes in no sooner than this frame'),
  crossedFrom: int("The board's own attacks from this frame on cancel it"),
});
export type Effect = z.infer<typeof effect>;

const tally = z.object({
  score: int('Points'),
  lines: int('Lines cleared. In Dig, only rows of garbage count'),
  pieces: int('Pieces locked'),
  attack: int('Rows of attack, before cancelling'),
  itemsUsed: int('Items fired'),
  keys: int('Key presses, up to the last lock'),
  faults: int('Pieces that took more moves and turns than they need'),
});
export type Tally = z.infer<typeof tally>;

const hold = piece.nullable().describe('The piece in hold');
const holdUsed = flag('Hold has been used since the last lock');
const bar = z.array(item).describe('The items in the bar, oldest first');
const streak = int('Locks in a row that cleared a line');
const chain = flag('The last clear was a quad or a spin');
const splits = z.array(z.int()).describe('The time in ms, or else the score, at each quarter of the run so far');
const endFrame = z.int().nullable().describe('Set once it has lost, reached its goal or won the round');

/** All that one player's frames act on. What changes most comes first, where it is cheapest to send. */
const board = z.object({
  frame: int('The last frame that it ran, on the scale of the match clock'),
  falling: falling.describe('The piece in play'),
  footing: z
    .object({
      fall: int('Progress toward the next row, of 65536'),
      restFrames: int('Frames at rest. Past 30 it locks'),
      restarts: int('How often a move has restarted that count'),
      lowestRow: int('The lowest row that it has reached'),
      touched: flag('It has touched down since it reached that row'),
      firstTouchFrame: z.int().nullable().describe('When it first touched down'),
      kick: z.int().nullable().describe('The kick of its last action, if that was a turn. 0 is in place'),
      moves: z
        .int()
        .nullable()
        .describe('Presses that move or turn it. Null once one came too near the stack to be judged'),
      softPressed: flag('Soft drop has been pressed for this piece'),
    })
    .describe("The falling piece's progress toward locking"),
  held: z.array(z.enum(heldKeys)).describe('The keys that are down, oldest first'),
  presses: int('Key presses since the last lock'),
  repeatFrame: int('When a held direction next moves the piece'),
  dropFromFrame: int('A hard drop works from this frame on'),
  field,
  queue: z.array(piece).describe('The pieces to come. A person is shown the first five'),
  hold,
  holdUsed,
  tally: tally.describe('Totals for the match'),
  streak,
  chain,
  waiting: z
    .array(
      z.object({
        rows: int('How many'),
        hole: int('Their empty column'),
        readyFrame: int('From this frame, a lock that clears nothing lets them in'),
      }),
    )
    .describe('Garbage in the meter, oldest first'),
  sent: z
    .array(z.object({ frame: int('When it was made'), rows: int('What is left of it after cancelling') }))
    .describe('Recent attacks, which still cancel garbage that was on its way'),
  items: bar,
  taken: int('The id of the last effect that it took'),
  hiddenUntilFrame: int('The end of a Blackout'),
  shieldUntilFrame: int('The end of a Shield'),
  heavyUntilFrame: int('The end of a Lead'),
  perfectFromPiece: int('A perfect clear counts only after so many pieces'),
  holes: z.array(z.int()).describe('In Dig, the hole of each row that has yet to come in'),
  history: z
    .array(
      z.object({
        id: int('The frame of the lock'),
        field,
        piece: piece.describe('The piece that locked'),
        hold,
        tally: tally.describe('The totals before it'),
        streak,
        chain,
      }),
    )
    .describe('In Practice, what undo goes back to, oldest first'),
  splits,
  startFrame: int('When its round began'),
  endFrame,
});
export type Board = z.infer<typeof board>;

const seatView = z.object({
  board: board.describe('Your own board in full'),
  inbox: z.array(effect).describe('Garbage and items that it has yet to take'),
  corrections: int('How often the server has changed the board without you'),
  placing: flag('The presses of a placement are still being played'),
});
export type SeatView = z.infer<typeof seatView>;

const boardView = z.object({
  falling: falling.nullable().describe('The piece in play, or null once the board has ended'),
  field,
  next: z.array(piece).describe('The next five pieces'),
  hold,
  holdUsed,
  ...tally.omit({ itemsUsed: true }).shape,
  level: int('From 1 to 15'),
  waitingRows: int('Garbage in the meter'),
  readyRows: int('Of those, the rows that can come in now'),
  items: bar,
  hidden: flag('A Blackout is on, and field is empty'),
  shielded: flag('A Shield is on'),
  heavy: flag('A Lead is on'),
  splits,
  endFrame,
});
export type BoardView = z.infer<typeof boardView>;

const publicView = z.object({
  boards: z.array(boardView).describe('By seat'),
  standings: z
    .array(
      z.object({
        wins: int('Rounds won'),
        place: z.int().nullable().describe('In this round. Null while the seat or its team plays on'),
      }),
    )
    .describe('By seat'),
  round: int('From 1'),
  startTick: int('When the round begins'),
  roundOver: flag('The round has been decided'),
});
export type PublicView = z.infer<typeof publicView>;

const source = { seat: int('Whose board it happened on'), frame: int('In which of its frames') };

const event = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('locked').describe('A piece has settled'),
    ...source,
    shape,
    pose: pose.describe('Where'),
    droppedRows: int('How far a hard drop took it'),
  }),
  z.object({
    type: z.literal('cleared').describe('A lock has cleared lines, or was a spin'),
    ...source,
    rows: z.array(z.int()).describe('The rows that went'),
    spin,
    combo: int('0 for the first of a run of clears'),
    chained: flag('A quad or a spin after another'),
    perfect: flag('It left the field empty'),
    attack: int('Rows, before cancelling'),
  }),
  z.object({
    type: z
      .enum(['struck', 'collected', 'overflowed', 'fired', 'kept'])
      .describe('An item has hit, gone into the bar, found it full, been used, or could not be used'),
    ...source,
    item,
  }),
  z.object({
    type: z
      .enum(['risen', 'lost', 'shifted', 'turned', 'held', 'warned', 'selected', 'undone'])
      .describe('Garbage has come in, or the board is out. The rest never leave the browser'),
    ...source,
  }),
  z.object({
    type: z.literal('faulted').describe('A piece took more presses than it needs. It never leaves the browser'),
    ...source,
    least: int('The moves and turns that it needs'),
  }),
]);
export type BlocksEvent = z.infer<typeof event>;

export const schemas = { intent, publicView, seatView, event };
