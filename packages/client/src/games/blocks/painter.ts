import type { Seat } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import { type Course, courseOf, shareDone } from '@coinop/shared/games/blocks/course';
import { items, itemsInPlay } from '@coinop/shared/games/blocks/items';
import type { BoardView } from '@coinop/shared/games/blocks/schemas';
import type { Blocks } from '@coinop/shared/games/blocks/state';
import { isLiving, seatNamedBy, seatsByNumber, targetAction } from '@coinop/shared/games/blocks/targets';
import { teamsOf } from '@coinop/shared/games/blocks/teams';
import { tuning } from '@coinop/shared/games/blocks/tuning';
import { boardView } from '@coinop/shared/games/blocks/view';
import { t } from '@coinop/shared/i18n/translate';
import { type Scene, sceneOf } from '@coinop/shared/netcode/scene';
import type { Painter, Pen, Size, Space, Surroundings } from '../../cabinet/painter';
import { device } from '../../input/device';
import { colours } from '../../theme/blocks/art';
import { sounds } from '../../theme/blocks/sounds';
import { colourOfSeat } from '../../theme/seats';
import { sounds as arcadeSounds } from '../../theme/sounds';
import { StackPicture, Tiles } from './cells';
import { Effects, type Word } from './effects';
import { Figures } from './figures';
import { contains, layOut, type Window } from './layout';
import { look } from './look';
import { soundsFor } from './soundtrack';
import { within } from './strokes';
import { type Panels, type Surround, SurroundPicture } from './surround';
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
  private readonly boards: { stack: StackPicture; surround: SurroundPicture; effects: Effects; figures: Figures }[];
  private readonly teams: number[] | null;
  private tiles = new Tiles();
  private hues = look.get().hues;
  /** On a shared screen: the seats that are played on it. */
  private locals: Seat[] = [];
  /** As the number keys count them, which on a shared screen only someone with the whole keyboard has. */
  private order: Seat[] = [];
  private numbered = true;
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
      figures: new Figures(around.setup, this.course),
    }));
    this.teams = teamsOf(around.setup);
  }

  /** It draws in the device's own pixels, and picks a whole number of them for a cell. */
  size({ width, height, pixelRatio = 1 }: Space): Size {
    this.pixelRatio = pixelRatio;
    return { width, height };
  }

  paint(pen: Pen, scene: Scene<Blocks>, nowMs: number): void {
    const { seats } = this.around;
    this.locals = seats.flatMap(({ local }, seat) => (local ? seat : []));
    const large =
      this.locals.length > 0 ? this.largeLocals(scene) : [this.largeSeat(scene)].filter((seat) => seat !== null);
    const typist = seats.findIndex(({ local }) => local === 'keyboard');
    this.numbered = this.locals.length === 0 || typist >= 0;
    this.order = seatsByNumber(typist >= 0 ? typist : this.locals.length > 0 ? null : scene.seat, this.boards.length);
    const layout = `${this.order} ${large}`;
    if (this.hues !== look.get().hues) this.recolour();
    const isNew = pen !== this.pen || layout !== this.layout;
    if (isNew) {
      const room = { width: pen.width, height: pen.height, pixelRatio: this.pixelRatio };
      [this.pen, this.layout, this.windows] = [
        pen,
        layout,
        layOut(room, this.locals.length > 0 ? [...seats.keys()] : this.order, large),
      ];
      pen.rect(0, 0, pen.width, pen.height, colours.ground);
      this.tiles.prepare(
        this.windows.map(({ cell }) => cell),
        itemsInPlay(this.around.setup.options),
      );
    }
    const followed = this.isVersus ? (large[0] ?? null) : 0;
    const showsFaults = look.get().finesse || this.course.hasUndo;
    for (const event of scene.events.filter(({ type }) => type !== 'faulted' || showsFaults)) {
      this.boards[event.seat]?.effects.hear(event, nowMs, this.around.reducedMotion);
      for (const sound of soundsFor(event, large.includes(event.seat) ? event.seat : followed)) this.around.play(sound);
    }
    this.playChanges(scene, followed);
    this.paintings++;
    for (const window of this.windows) {
      const isDue =
        isNew || sceneOf(scene, window.seat) !== undefined || (this.paintings + window.seat) % framesPerLook === 0;
      const isAside = window.side === 0 && large.length > 0;
      if (isDue || !isAside) within(pen, window.box, () => this.drawWindow(pen, window, scene, nowMs, isDue));
    }
  }

  point(x: number, y: number): string | undefined {
    const window = this.windows.find(({ box }) => contains(box, x, y));
    if (!window || this.locals.length > 0 || !(this.watching || this.around.setup.options.devices)) return undefined;
    return targetAction(this.order.indexOf(window.seat) + 1);
  }

  press(action: string): void {
    const seat = seatNamedBy(action, this.order);
    if (this.watching && seat !== undefined) this.enlarged = seat === this.enlarged ? null : seat;
  }

  private recolour(): void {
    [this.hues, this.tiles, this.pen] = [look.get().hues, new Tiles(), null];
    for (const board of this.boards)
      Object.assign(board, { stack: new StackPicture(), surround: new SurroundPicture() });
  }

  /** Local boards keep their places for as long as one of them is in play. */
  private largeLocals({ view }: Scene<Blocks>): Seat[] {
    this.watching = false;
    return view.roundOver || this.locals.some((seat) => isLiving(view, seat)) ? this.locals : [];
  }

  /** The colours of those who aim at a seat, as far as the screen may show. A controller shows its own target. */
  private aimsAt(scene: Scene<Blocks>, seat: Seat): string[] {
    if (this.around.setup.options.items !== true || this.watching) return [];
    return [scene, ...(scene.others ?? [])].flatMap(({ seat: aimer, predicted }) => {
      if (aimer === null || predicted?.target !== seat || !isLiving(scene.view, aimer)) return [];
      const local = this.around.seats[aimer]?.local;
      return local === 'controller' ? [] : local ? colourOfSeat(aimer) : colours.target;
    });
  }

  private largeSeat({ seat, view, tick }: Scene<Blocks>): Seat | null {
    this.watching = seat === null || !isLiving(view, seat);
    if (!this.watching) this.enlarged = null;
    if (seat === null || this.enlarged !== null) return this.enlarged;
    const endFrame = at(view.boards, seat).endFrame ?? Infinity;
    const lastFrame = view.roundOver ? Math.max(...view.boards.map((board) => board.endFrame ?? 0)) : tick;
    return lastFrame - endFrame > lingerFrames && this.boards.length > 2 ? null : seat;
  }

  private boardOf(scene: Scene<Blocks>, seat: Seat): BoardView {
    const predicted = sceneOf(scene, seat)?.predicted;
    return predicted ? boardView(predicted.board, this.course) : at(scene.view.boards, seat);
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
      ? [scene.seat ?? -1, ...this.locals].some((seat) => standings[seat]?.place === 1)
      : this.isFinished(scene, at(scene.view.boards, 0));
    if (roundOver && !last.roundOver && hasWon) this.around.play(sounds.won);
  }

  private surroundOf(window: Window, scene: Scene<Blocks>, board: BoardView, nowMs: number): Surround {
    const { seat } = window;
    const { effects, figures } = at(this.boards, seat);
    const frames = framesOf(scene, board);
    const isOwn = sceneOf(scene, seat) !== undefined;
    const hasItems = this.around.setup.options.items === true;
    return {
      number: this.isVersus && this.numbered ? this.order.indexOf(seat) + 1 : null,
      seat: this.around.seats[seat],
      isOwn: isOwn && this.locals.length === 0,
      colour: this.locals.length > 0 ? colourOfSeat(seat) : null,
      aims: this.aimsAt(scene, seat),
      wins: (this.around.setup.options.wins ?? 1) > 1 ? at(scene.view.standings, seat).wins : 0,
      team: this.teams?.[seat] ?? null,
      hints: isOwn && board.pieces < hintPieces && !this.watching ? this.hintsFor(seat, hasItems) : [],
      banner: effects.shownItem(nowMs),
      bar: hasItems ? board.items : null,
      panels:
        window.side > 0
          ? {
              hold: board.hold,
              holdUsed: board.holdUsed,
              next: board.next,
              words: [...lastingItems(board), ...effects.shownWords(nowMs)],
              figures: figures.large(board, frames),
              smallFigures: figures.small(board, frames, scene.view.round, isOwn),
              captions: this.captionsFor(seat, isOwn ? board.items : [], effects.shownNote(nowMs)),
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

  /** The key that fires, and what it will fire. */
  private captionsFor(seat: Seat, bar: readonly number[], note: string | null): Panels['captions'] {
    const name = t(items[bar[0] ?? -1]?.name ?? '').toUpperCase();
    const key: Word | null =
      name && !this.isTouched(seat) ? [`${this.around.keyLabel('fire', seat)} >`, colours.target] : null;
    if (note) return { left: key, right: [note, colours.warning] };
    return { left: key, right: name ? [name, colours.ink] : null };
  }

  private hintsFor(seat: Seat, hasItems: boolean): string[] {
    if (this.isTouched(seat)) return hasItems && this.locals.length === 0 ? [t('Tap a board to aim items')] : [];
    const key = (action: string): string => this.around.keyLabel(action, seat);
    const numbers = `${key(targetAction(1))}–${key(targetAction(this.order.length))}`;
    const targets = key(targetAction(1)) === '–' ? key('nextTarget') : numbers;
    const hint = (keys: string, does: string): string => `${keys}  ${does}`;
    const pair = (one: string, other: string): string => `${one}      ${other}`;
    return [
      pair(hint(`${key('left')} ${key('right')}`, t('move')), hint(key('cw'), t('turn'))),
      pair(hint(key('drop'), t('drop')), hint(key('hold'), t('hold'))),
      ...(hasItems ? [pair(hint(targets, t('aim')), hint(key('fire'), t('use item')))] : []),
      ...(this.course.hasUndo ? [hint(key('undo'), t('undo'))] : []),
      ...(this.isVersus || this.locals.length > 0 ? [] : [hint(key('retry'), t('new try'))]),
    ];
  }

  private isTouched(seat: Seat): boolean {
    if (this.locals.length > 0) return this.around.seats[seat]?.local === 'controller';
    return this.around.setup.options.devices === true && device.get() === 'touch';
  }

  private isFinished(scene: Scene<Blocks>, board: BoardView): boolean {
    return shareDone(board.lines, framesOf(scene, board), this.course) === 1;
  }

  private verdictOn(scene: Scene<Blocks>, seat: Seat, board: BoardView): Word[] | null {
    const count = secondsToStart(scene);
    if (count > 0)
      return [
        [t('ROUND {round}', { round: scene.view.round }), colours.ink],
        [`${count}`, colours.target],
      ];
    if (board.endFrame === null) return null;
    if (!this.isVersus)
      return [this.isFinished(scene, board) ? [t('DONE!'), colours.good] : [t('FULL'), colours.danger]];
    const { place } = at(scene.view.standings, seat);
    if (place === 1) return [[t('WINNER'), colours.target]];
    return [
      [t('OUT'), colours.danger],
      [place === null ? '' : `#${place}`, colours.ink],
    ];
  }
}

/** How long a board has been in play in this round. */
function framesOf({ tick, aheadTicks, view }: Scene<Blocks>, { endFrame }: BoardView): number {
  return Math.max(0, (endFrame ?? tick + Math.floor(aheadTicks)) - view.startTick);
}

function lastingItems({ shielded, heavy }: BoardView): Word[] {
  const words: (Word | false)[] = [shielded && [t('SHIELD'), colours.bonus], heavy && [t('LEAD'), colours.danger]];
  return words.filter((word) => word !== false);
}

/** Of the countdown between rounds. The platform counts down to the first. */
function secondsToStart({ view, tick, aheadTicks }: Scene<Blocks>): number {
  return view.round === 1 ? 0 : Math.max(0, Math.ceil((view.startTick - tick - aheadTicks) / tuning.framesPerSecond));
}
