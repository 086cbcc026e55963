import { Match } from '../../../engine/match';
import { type SetupWish, setupFor } from '../../../engine/options';
import { cellOf, type Field, fieldWidth, garbageMaterial, heightOf, itemIn, rowAt } from '../field';
import { blocks } from '../game';
import { items } from '../items';
import { entering } from '../locking';
import { pointsOf } from '../pieces';
import type { Act, BlocksEvent, Board, Piece, Pose, Shape } from '../schemas';
import type { Blocks } from '../state';

export function itemNumber(id: string): number {
  const index = items.findIndex((item) => item.id === id);
  if (index < 0) throw new Error(`There is no item ${id}.`);
  return index;
}

/** Rows from the top down to the floor. `#` is filled, and a digit is a cell that holds that item. */
export function fieldOf(drawing: string): Field {
  const rows = drawing.split(/\s+/).filter(Boolean).reverse();
  if (rows.some((row) => row.length !== fieldWidth)) throw new Error('A row has ten cells.');
  return [...rows.join('')].map((c) => (c === '.' ? 0 : cellOf(garbageMaterial, c === '#' ? null : Number(c))));
}

export function drawingOf(field: Field): string[] {
  return Array.from({ length: heightOf(field) }, (_, y) =>
    rowAt(field, y)
      .map((cell) => (cell === 0 ? '.' : (itemIn(cell) ?? '#')))
      .join(''),
  ).reverse();
}

export function pieceOf(shape: Shape, item: number | null = null, itemCell = 0): Piece {
  return { id: -1, shape, item, itemCell };
}

export function cellsOf({ falling }: Board): string {
  return pointsOf(falling.piece.shape, falling)
    .map(([x, y]) => `(${x},${y})`)
    .sort()
    .join('');
}

/** An O that drops straight down clears two lines of it. */
export const doubleWell = '####..#### ####..#### .#########';

/** A real match that a test plays frame by frame, through `check` and `step`. */
export class Bench {
  readonly match: Match<Blocks>;
  readonly heard: { event: BlocksEvent; audience: number | 'all' }[] = [];

  constructor(wish: SetupWish = { mode: 'marathon' }, seed = 'bench') {
    this.match = new Match(blocks, setupFor(blocks, wish), seed);
  }

  get state() {
    return this.match.state;
  }

  board(seat = 0): Board {
    return this.state.players[seat].board;
  }

  inbox(seat: number) {
    return this.match.seatView(seat).inbox;
  }

  /** Sets a board's field and falling piece. */
  arrange(drawing: string, piece: Shape | Piece, pose: Partial<Pose> = {}, seat = 0): this {
    const field = fieldOf(drawing);
    const start = entering(field, typeof piece === 'string' ? pieceOf(piece) : piece);
    Object.assign(start.falling, pose);
    start.footing.lowestRow = Math.min(...pointsOf(start.falling.piece.shape, start.falling).map(([, y]) => y));
    Object.assign(this.board(seat), { field, ...start });
    return this;
  }

  /** Sends one batch, with no tick. */
  send(seat: number, frames: Act[][], from = this.board(seat).frame + 1) {
    const intent = { corrections: this.state.players[seat].corrections, from, frames };
    const refusal = this.match.submit(seat, blocks.schemas.intent.parse(intent));
    this.heard.push(...this.match.takeAnnouncements());
    return refusal;
  }

  /** The match clock runs, and no seat plays. */
  tick(count = 1): this {
    for (let left = count; left > 0; left--) this.match.step();
    this.heard.push(...this.match.takeAnnouncements());
    return this;
  }

  /** One frame for every seat, in which `seat` does this. */
  playAs(seat: number, ...acts: Act[]): this {
    this.tick();
    for (const [other, { board }] of this.state.players.entries()) {
      if (board.endFrame !== null || board.frame >= this.state.tick) continue;
      const refusal = this.send(other, [other === seat ? acts : []]);
      if (refusal) throw new Error(refusal.message);
    }
    return this;
  }

  play(...acts: Act[]): this {
    return this.playAs(0, ...acts);
  }

  wait(frames: number): this {
    for (let left = frames; left > 0; left--) this.play();
    return this;
  }

  /** The seat takes all that is in its inbox. */
  take(seat: number): this {
    return this.playAs(seat, { take: this.inbox(seat).at(-1).id });
  }

  /** The seat clears four lines, above one that stays. */
  quad(seat = 0): this {
    return this.arrange(`${'#########. '.repeat(4)} .#########`, 'I', { x: 8, turn: 1 }, seat).playAs(seat, 'drop');
  }

  /** The seat attacks with one row, and no combo. */
  double(seat = 0): this {
    this.board(seat).streak = 0;
    return this.arrange(doubleWell, 'O', {}, seat).playAs(seat, 'drop');
  }

  /** The seat loses, by locking a piece above the field. */
  topOut(seat: number): this {
    return this.arrange('.########. '.repeat(20), 'O', {}, seat).playAs(seat, 'drop');
  }

  events<Type extends BlocksEvent['type']>(type: Type) {
    return this.heard.map(({ event }) => event).filter((event) => event.type === type);
  }
}

export function versus(seats: number, options = {}): Bench {
  return new Bench({ mode: 'versus', seats, options });
}
