import type { Seat } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import { items } from '@coinop/shared/games/blocks/items';
import { type Course, courseOf } from '@coinop/shared/games/blocks/options';
import { clockText } from '@coinop/shared/games/blocks/rounds';
import type { BoardView } from '@coinop/shared/games/blocks/schemas';
import type { Blocks } from '@coinop/shared/games/blocks/state';
import { isLiving, seatNamedBy, seatsByNumber, targetAction } from '@coinop/shared/games/blocks/targets';
import { tuning } from '@coinop/shared/games/blocks/tuning';
import { boardView } from '@coinop/shared/games/blocks/view';
import type { Scene } from '@coinop/shared/netcode/scene';
import type { Painter, Pen, Size, Space, Surroundings } from '../../cabinet/painter';
import { device } from '../../input/device';
import { colours } from '../../theme/blocks/art';
import { sounds } from '../../theme/blocks/sounds';
import { sounds as arcadeSounds } from '../../theme/sounds';
import { StackPicture, Tiles } from './cells';
import { Effects, type Word } from './effects';
import { contains, layOut, type Window } from './layout';
import { soundsFor } from './soundtrack';
import { within } from './strokes';
import { type Figure, type Panels, type Surround, SurroundPicture } from './surround';
import { drawFalling, drawMeter, drawVerdict, drawWalls } from './well';

/** A knocked-out player sees their own board for this long, and then everyone's. */
const lingerFrames = 120;
/** The keys are shown in the well until this many pieces have locked. */
const hintPieces = 2;

/** Other boards change only with a snapshot, so they take turns to be brought up to date. */
const framesPerLook = 3;

export class BlocksPainter implements Painter<Blocks> {
  readonly keepsPicture = true;
  private readonly course: Course;
  private readonly isVersus: boolean;
  private readonly boards: { stack: StackPicture; surround: SurroundPicture; effects: Effects }[];
  private readonly tiles = new Tiles();
  private order: Seat[] = [];
  private pen: Pen | null = null;
  private pixelRatio = 1;
  private layout = '';
  private windows: Window[] = [];
  private paintings = 0;
  /** The viewer has no board in play, so the number keys enlarge one. */
  private watching = true;
  private enlarged: Seat | null = null;
  private last: { level: number; count: number; roundOver: boolean } | null = null;

  constructor(private readonly around: Surroundings<Blocks>) {
    this.course = courseOf(around.setup);
    this.isVersus = around.setup.mode === 'versus';
    this.boards = around.setup.loadouts.map(() => ({
      stack: new StackPicture(),
      surround: new SurroundPicture(),
      effects: new Effects(this.isVersus),
    }));
  }

  /** It draws in the device's own pixels, and picks a whole number of them for a cell. */
  size({ width, height, pixelRatio = 1 }: Space): Size {
    this.pixelRatio = pixelRatio;
    return { width, height };
  }

  paint(pen: Pen, scene: Scene<Blocks>, nowMs: number): void {
    const large = this.largeSeat(scene);
    this.order = seatsByNumber(scene.seat, this.boards.length);
    const layout = `${scene.seat} ${large}`;
    const isNew = pen !== this.pen || layout !== this.layout;
    if (isNew) {
      const room = { width: pen.width, height: pen.height, pixelRatio: this.pixelRatio };
      [this.pen, this.layout, this.windows] = [pen, layout, layOut(room, this.order, large)];
      pen.rect(0, 0, pen.width, pen.height, colours.ground);
      this.tiles.prepare(this.windows.map(({ cell }) => cell));
    }
    const followed = this.isVersus ? large : 0;
    for (const event of scene.events) {
      this.boards[event.seat]?.effects.hear(event, nowMs, this.around.reducedMotion);
      for (const sound of soundsFor(event, followed)) this.around.play(sound);
    }
    this.playChanges(scene, followed);
    this.paintings++;
    for (const window of this.windows) {
      const isDue = isNew || window.seat === scene.seat || (this.paintings + window.seat) % framesPerLook === 0;
      const isAside = window.side === 0 && large !== null;
      if (isDue || !isAside) within(pen, window.box, () => this.drawWindow(pen, window, scene, nowMs, isDue));
    }
  }

  point(x: number, y: number): string | undefined {
    const window = this.windows.find(({ box }) => contains(box, x, y));
    if (!window || !(this.watching || this.around.setup.options.devices)) return undefined;
    return targetAction(this.order.indexOf(window.seat) + 1);
  }

  press(action: string): void {
    const seat = seatNamedBy(action, this.order);
    if (this.watching && seat !== undefined) this.enlarged = seat === this.enlarged ? null : seat;
  }

  private largeSeat({ seat, view, tick }: Scene<Blocks>): Seat | null {
    this.watching = seat === null || !isLiving(view, seat);
    if (!this.watching) this.enlarged = null;
    if (seat === null || this.enlarged !== null) return this.enlarged;
    const endFrame = at(view.boards, seat).endFrame ?? Infinity;
    const lastFrame = view.roundOver ? Math.max(...view.boards.map((board) => board.endFrame ?? 0)) : tick;
    return lastFrame - endFrame > lingerFrames && this.boards.length > 2 ? null : seat;
  }

  private boardOf({ seat: own, predicted, view }: Scene<Blocks>, seat: Seat): BoardView {
    return seat === own && predicted ? boardView(predicted.board, this.course) : at(view.boards, seat);
  }

  /** Sounds for what shows in the view and has no event. */
  private playChanges(scene: Scene<Blocks>, followed: Seat | null): void {
    const { roundOver, standings } = scene.view;
    const now = { level: this.boardOf(scene, followed ?? 0).level, count: secondsToStart(scene), roundOver };
    const last = this.last ?? now;
    this.last = now;
    if (now.level === last.level + 1) this.around.play(sounds.levelUp);
    if (now.count !== last.count) this.around.play(now.count > 0 ? arcadeSounds.count : arcadeSounds.go);
    const hasWon = this.isVersus
      ? standings[scene.seat ?? -1]?.place === 1
      : this.reachedGoal(at(scene.view.boards, 0));
    if (roundOver && !last.roundOver && hasWon) this.around.play(sounds.won);
  }

  private surroundOf(window: Window, scene: Scene<Blocks>, board: BoardView, nowMs: number): Surround {
    const { seat } = window;
    const { effects } = at(this.boards, seat);
    const isOwn = seat === scene.seat;
    const hasItems = this.around.setup.options.items === true;
    return {
      number: this.isVersus ? this.order.indexOf(seat) + 1 : null,
      seat: this.around.seats[seat],
      isOwn,
      isTarget: hasItems && !this.watching && seat === scene.predicted?.target,
      wins: (this.around.setup.options.wins ?? 1) > 1 ? at(scene.view.standings, seat).wins : 0,
      hints: isOwn && board.pieces < hintPieces && !this.watching ? this.hintsFor(hasItems) : [],
      banner: effects.shownItem(nowMs),
      bar: hasItems ? board.items : null,
      panels:
        window.side > 0
          ? {
              hold: board.hold,
              holdUsed: board.holdUsed,
              next: board.next,
              words: effects.shownWords(nowMs),
              figures: this.figuresFor(scene, board),
              captions: this.captionsFor(isOwn ? board.items : [], effects.shownNote(nowMs)),
            }
          : null,
    };
  }

  private drawWindow(pen: Pen, window: Window, scene: Scene<Blocks>, nowMs: number, isDue: boolean): void {
    const { seat, cell } = window;
    const { tiles } = this;
    const { stack, surround, effects } = at(this.boards, seat);
    const board = this.boardOf(scene, seat);
    if (isDue) surround.update(window, this.surroundOf(window, scene, board, nowMs));
    surround.draw(pen, window);

    const knocked = { ...window, well: { ...window.well, y: window.well.y + effects.bump(cell, nowMs) } };
    drawWalls(pen, knocked, board);
    drawMeter(pen, knocked, board);
    if (!board.hidden) effects.drawTrail(pen, knocked, nowMs);
    stack.draw(pen, knocked, board.field, tiles);
    drawFalling(pen, knocked, board, tiles);
    if (!board.hidden) effects.drawSweep(pen, knocked, nowMs);
    const verdict = this.verdictOn(scene, seat, board);
    if (verdict) drawVerdict(pen, knocked, verdict);
  }

  private figuresFor(scene: Scene<Blocks>, board: BoardView): Panels['figures'] {
    const { goalLines } = this.course;
    const frames = Math.max(0, (board.endFrame ?? scene.tick + Math.floor(scene.aheadTicks)) - scene.view.startTick);
    const lines: Figure = ['LINES', goalLines === null ? `${board.lines}` : `${board.lines}/${goalLines}`];
    const time: Figure = ['TIME', clockText(frames).slice(0, this.around.setup.mode === 'sprint' ? -1 : -3)];
    return {
      left: [lines, ['LEVEL', `${board.level}`]],
      right: this.isVersus ? [time] : [time, ['SCORE', `${board.score}`]],
    };
  }

  /** The key that fires, and what it will fire. */
  private captionsFor(bar: readonly number[], note: string | null): Panels['captions'] {
    const name = items[bar[0] ?? -1]?.name.toUpperCase();
    const key: Word | null = name && !this.isTouched() ? [`${this.around.keyLabel('fire')} >`, colours.target] : null;
    if (note) return { left: key, right: [note, colours.warning] };
    return { left: key, right: name ? [name, colours.ink] : null };
  }

  private hintsFor(hasItems: boolean): string[] {
    if (this.isTouched()) return hasItems ? ['Tap a board to aim items'] : [];
    const key = this.around.keyLabel;
    const targets = `${key(targetAction(1))}–${key(targetAction(this.order.length))}`;
    return [
      `${key('left')} ${key('right')}  move      ${key('cw')}  turn`,
      `${key('drop')}  drop      ${key('hold')}  hold`,
      ...(hasItems ? [`${targets}  aim      ${key('fire')}  use item`] : []),
    ];
  }

  private isTouched(): boolean {
    return this.around.setup.options.devices === true && device.get() === 'touch';
  }

  private reachedGoal({ lines }: BoardView): boolean {
    return lines >= (this.course.goalLines ?? Infinity);
  }

  private verdictOn(scene: Scene<Blocks>, seat: Seat, board: BoardView): Word[] | null {
    const count = secondsToStart(scene);
    if (count > 0)
      return [
        [`ROUND ${scene.view.round}`, colours.ink],
        [`${count}`, colours.target],
      ];
    if (board.endFrame === null) return null;
    if (!this.isVersus) return [this.reachedGoal(board) ? ['DONE!', colours.good] : ['FULL', colours.danger]];
    const { place } = at(scene.view.standings, seat);
    if (place === 1) return [['WINNER', colours.target]];
    return [
      ['OUT', colours.danger],
      [place === null ? '' : `#${place}`, colours.ink],
    ];
  }
}

/** Of the countdown between rounds. The platform counts down to the first. */
function secondsToStart({ view, tick, aheadTicks }: Scene<Blocks>): number {
  return view.round === 1 ? 0 : Math.max(0, Math.ceil((view.startTick - tick - aheadTicks) / tuning.framesPerSecond));
}
