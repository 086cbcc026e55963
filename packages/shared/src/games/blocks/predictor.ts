import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import type { Input } from '../../netcode/input';
import type { Confirmation, Predictor, PredictorPort } from '../../netcode/predictor';
import { beginFrame, copyBoard, isPlaying, runFrame } from './board';
import { announce, type BoardContext } from './board-context';
import { courseOf } from './course';
import { isTrade } from './items';
import { type Act, type Board, heldKeys, keys } from './schemas';
import type { Blocks, Prediction } from './state';
import { isLiving, nextLiving, seatNamedBy, seatsByNumber } from './targets';
import { sidesOf } from './teams';
import { tuning } from './tuning';

/** A frame can use up a piece by holding and another by locking. */
const piecesPerFrame = 2;
/** This near to the present, a frame is as good as seen. */
const clockSlackFrames = 7;

/** Plays one board on its player's own frames, and tells the server what happened in each. */
export class BoardPredictor implements Predictor<Blocks> {
  tick: number;
  private board: Board;
  private target: Seat;
  /** The frames after the confirmed board's last, of which the first `sent` are on their way. */
  private pending: Act[][] = [];
  private sent = 0;
  private sentAtTick = -Infinity;
  /** The newest snapshot that `advance` has met, and the tick that was then the present. */
  private present: { snapshotTick: number; tick: number };
  private readonly order: Seat[];
  private readonly sides: number[];
  private readonly context: BoardContext;
  /** For frames that have been heard already, or are not over yet. */
  private readonly silentContext: BoardContext;

  constructor(
    private readonly port: PredictorPort<Blocks>,
    private confirmed: Confirmation<Blocks>,
  ) {
    const { seat, setup } = port;
    this.tick = confirmed.tick;
    this.present = { snapshotTick: confirmed.tick, tick: confirmed.tick };
    this.board = copyBoard(confirmed.own.board);
    this.order = seatsByNumber(seat, setup.loadouts.length);
    this.sides = sidesOf(setup);
    const target = port.shownBefore?.target;
    this.target = target !== undefined && isLiving(confirmed.public, target) ? target : this.opponentAfter(seat);
    this.context = {
      seat,
      course: courseOf(setup),
      handling: at(setup.loadouts, seat),
      inbox: () => this.confirmed.own.inbox,
      emit: (event) => port.emit(event),
      fire: (item, target) => isLiving(this.confirmed.public, target) && !(isTrade(item) && target === seat),
    };
    this.silentContext = { ...this.context, emit: () => {} };
  }

  advance(input: Input): void {
    this.tick++;
    // After a correction or a reconnection the board is behind, and makes up the time with no key held.
    while (this.board.frame < this.tick - 1 && canRun(this.board)) this.run([]);
    const { acts, target } = this.read(input);
    if (target !== this.target) announce(this.board, this.context, { type: 'selected' });
    this.target = target;

    const isLive = this.isLive();
    if (this.board.frame < this.tick && canRun(this.board)) {
      // Effects come last, so that they cannot move a piece between its player's look and press.
      const lastEffect = this.confirmed.own.inbox.at(-1)?.id ?? 0;
      this.run(isLive && lastEffect > this.board.taken ? [...acts, { take: lastEffect }] : acts);
    }
    const isBusy = this.pending.some((frame, index) => index >= this.sent && frame.length > 0);
    const gapFrames = isBusy ? tuning.busyBatchFrames : tuning.idleBatchFrames;
    if (isLive && this.tick - this.sentAtTick >= gapFrames) this.flush();
  }

  confirm(confirmation: Confirmation<Blocks>): void {
    const before = this.confirmed;
    const { board, corrections } = confirmation.own;
    const done = corrections === before.own.corrections ? board.frame - before.own.board.frame : Infinity;
    this.confirmed = confirmation;
    this.pending = this.pending.slice(done);
    this.sent = Math.max(0, this.sent - done);
    this.tick = Math.max(this.tick, Math.min(board.frame, confirmation.tick));
    this.board = copyBoard(board);
    for (const acts of this.pending) if (canRun(this.board)) runFrame(this.board, this.silentContext, acts);

    if (confirmation.public.round !== before.public.round) this.target = this.opponentAfter(this.port.seat);
    else if (!isLiving(confirmation.public, this.target)) this.target = this.opponentAfter(this.target);
  }

  /** A press shows in the very next picture, even if the frame that it belongs to is not over. */
  show(upcoming: Input): Prediction {
    const { acts, target } = this.read(upcoming);
    const board = copyBoard(this.board);
    if (acts.length > 0 && board.frame === this.tick && canRun(board)) beginFrame(board, this.silentContext, acts);
    return { board, target };
  }

  flush(): void {
    const { tick, own } = this.confirmed;
    // The server's clock may have slipped since its last word, so only this much is sure not to be too far ahead.
    const end = Math.min(tick + tuning.leadFrames - own.board.frame, this.sent + tuning.batchFrames);
    const frames = this.pending.slice(this.sent, Math.max(0, end));
    if (frames.length === 0 || !isPlaying(own.board)) return;
    this.port.send({ corrections: own.corrections, from: own.board.frame + this.sent + 1, frames });
    this.sent += frames.length;
    this.sentAtTick = this.tick;
  }

  /** False while it makes up for frames that were never drawn, as after a hidden tab. */
  private isLive(): boolean {
    const snapshotTick = this.confirmed.tick;
    const missedTicks = snapshotTick - this.present.snapshotTick;
    // The client's clock may be well behind the snapshots for a while, and then never reaches their tick.
    if (missedTicks > 0) this.present = { snapshotTick, tick: Math.min(snapshotTick, this.tick + missedTicks) };
    return this.tick >= this.present.tick - clockSlackFrames;
  }

  private run(acts: Act[]): void {
    this.pending.push(acts);
    runFrame(this.board, this.context, acts);
  }

  private opponentAfter(seat: Seat): Seat {
    const opponents = this.order.filter((other) => this.sides[other] !== this.sides[this.port.seat]);
    return nextLiving(this.confirmed.public, opponents, seat) ?? this.port.seat;
  }

  /** Turns a frame's input into acts, and follows the selection through it. */
  private read({ held, changes }: Input): { acts: Act[]; target: Seat } {
    const view = this.confirmed.public;
    let { target } = this;
    // Keys that went down or up while the board stood still, or that the server let go of.
    const wasDown = (key: string): boolean => {
      const first = changes.find(({ action }) => action === key);
      return first ? !first.down : held.includes(key);
    };
    const acts: Act[] = [
      ...this.board.held.filter((key) => !wasDown(key)).map((key): Act => `${key}-up`),
      ...held.flatMap((action) =>
        heldKeys.filter((key) => key === action && wasDown(key) && !this.board.held.includes(key)),
      ),
    ];
    // A controller holds its aim down, so that the aim outlives this predictor.
    for (const named of held.filter(wasDown).map((action) => seatNamedBy(action, this.order))) {
      if (named !== undefined && isLiving(view, named)) target = named;
    }
    for (const { action, down } of changes) {
      if (!down) {
        acts.push(...heldKeys.filter((key) => key === action).map((key): Act => `${key}-up`));
      } else if (action === 'fire') {
        acts.push({ fire: target });
      } else {
        acts.push(...keys.filter((key) => key === action));
        const named = action === 'nextTarget' ? nextLiving(view, this.order, target) : seatNamedBy(action, this.order);
        if (named !== undefined && isLiving(view, named)) target = named;
      }
    }
    return { acts: acts.slice(0, tuning.actsPerFrame - 1), target };
  }
}

/** A board that has played all the pieces it knows waits for the server. */
function canRun(board: Board): boolean {
  return isPlaying(board) && board.queue.length >= piecesPerFrame;
}
