import { items } from '@coinop/shared/games/blocks/items';
import { cellAt, offsetsOf } from '@coinop/shared/games/blocks/pieces';
import type { Piece } from '@coinop/shared/games/blocks/schemas';
import { tuning } from '@coinop/shared/games/blocks/tuning';
import { t } from '@coinop/shared/i18n/translate';
import type { Pen, SeatLabel } from '../../cabinet/painter';
import { colours, crosshair, star } from '../../theme/blocks/art';
import { teams } from '../../theme/seats';
import { artOf, drawCell, iconOf } from './cells';
import type { Word } from './effects';
import { Layer } from './layer';
import { type Box, strokeFor, type Window } from './layout';
import { figure, fill, label, outline } from './strokes';

type Side = 'left' | 'right';
export type Figure = readonly [name: string, value: string];

interface Heading {
  /** The key that selects this board, if there is more than one. */
  number: number | null;
  seat: SeatLabel | undefined;
  isOwn: boolean;
  /** On a shared screen: the seat's own. */
  colour: string | null;
  /** The colour of each player here who aims at this board. */
  aims: readonly string[];
  wins: number;
  team: number | null;
}

export interface Panels {
  hold: Piece | null;
  holdUsed: boolean;
  next: readonly Piece[];
  words: readonly Word[];
  /** From the floor up. */
  figures: Record<Side, readonly Figure[]>;
  /** Above them, from the top down. */
  smallFigures: readonly Word[];
  /** On each side of the item bar. */
  captions: Record<Side, Word | null>;
}

/** All that a window shows around its well. */
export interface Surround extends Heading {
  /** Lines of help in the well, behind the pieces. */
  hints: readonly string[];
  bar: readonly number[] | null;
  /** The item whose name flashes. */
  banner: number | null;
  panels: Panels | null;
}

/** A window's header, bar and panels, which are drawn anew only when they change. */
export class SurroundPicture {
  private readonly layer = new Layer();
  private drawn = '';

  update(window: Window, surround: Surround): void {
    const { box } = window;
    const wanted = JSON.stringify([box, surround, document.fonts.status]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    const pen = this.layer.penFor(box);
    pen.context.setTransform(1, 0, 0, 1, -box.x, -box.y);
    pen.context.clearRect(box.x, box.y, box.width, box.height);
    if (surround.aims[0] && !surround.colour) outline(pen, box, strokeFor(window.cell) + 1, surround.aims[0]);
    drawHeader(pen, window, surround);
    if (surround.banner !== null) drawBanner(pen, window, surround.banner);
    drawHints(pen, window, surround.hints);
    if (surround.bar) drawBar(pen, window, surround.bar);
    if (surround.panels) drawPanels(pen, window, surround.panels);
  }

  draw(pen: Pen, { box }: Window): void {
    pen.context.drawImage(this.layer.canvas, box.x, box.y);
  }
}

/** A strip of a side panel, by rows from the top of the well. */
function strip({ box, well, cell, side }: Window, which: Side, row: number, rows = 0.7): Box {
  const x = which === 'left' ? box.x : box.x + box.width - side;
  const inset = (side > 4 * cell ? 4 : 2) * strokeFor(cell);
  return { x: x + inset, y: Math.round(well.y + row * cell), width: side - 2 * inset, height: Math.round(rows * cell) };
}

function drawPiece(pen: Pen, piece: Piece, box: Box, size: number): void {
  const offsets = offsetsOf(piece.shape, 0);
  const [xs, ys] = [offsets.map(([x]) => x), offsets.map(([, y]) => y)];
  const left = Math.round(box.x + (box.width - (Math.min(...xs) + Math.max(...xs) + 1) * size) / 2);
  const bottom = Math.round(box.y + (box.height + (Math.max(...ys) + 1) * size) / 2);
  for (const [index, [x, y]] of offsets.entries()) {
    drawCell(pen, artOf(cellAt(piece, index)), left + x * size, bottom - (y + 1) * size, size);
  }
}

/** Where the parts of the panels are, by rows from the top of the well. */
const twoPanels = { holdSide: 'left', nextRow: 0, slotRows: 2.5, figureRows: 2.5 } as const;
const onePanel = { holdSide: 'right', nextRow: 3.4, slotRows: 1.75, figureRows: 2.1 } as const;

function drawPieces(pen: Pen, window: Window, { hold, holdUsed, next }: Panels): void {
  const { holdSide, nextRow, slotRows } = window.isCompact ? onePanel : twoPanels;
  const stroke = strokeFor(window.cell);
  const holdBox = strip(window, holdSide, 0.9, slotRows + 0.4);
  const size = Math.floor(Math.min(window.cell * slotRows * 0.34, (holdBox.width - 3 * stroke) / 4));
  figure(pen, t('HOLD'), strip(window, holdSide, 0), colours.dim);
  outline(pen, holdBox, stroke, colours.line);
  pen.context.globalAlpha = holdUsed ? 0.4 : 1;
  if (hold) drawPiece(pen, hold, holdBox, size);
  pen.context.globalAlpha = 1;

  figure(pen, t('NEXT'), strip(window, 'right', nextRow), colours.dim);
  outline(pen, strip(window, 'right', nextRow + 0.9, next.length * slotRows + 0.4), stroke, colours.line);
  for (const [index, piece] of next.entries()) {
    drawPiece(pen, piece, strip(window, 'right', nextRow + 1.1 + index * slotRows, slotRows), size);
  }
}

function drawPanels(pen: Pen, window: Window, panels: Panels): void {
  const { isCompact, well } = window;
  const { figureRows } = isCompact ? onePanel : twoPanels;
  const { left, right } = panels.figures;
  drawPieces(pen, window, panels);
  for (const [index, [text, colour]] of panels.words.entries()) {
    const box = strip(window, 'left', 4.8 + index);
    label(pen, text, isCompact ? { ...box, x: well.x, width: well.width } : box, colour);
  }
  for (const [index, [text, colour]] of panels.smallFigures.entries()) {
    // One panel has no room for them, so they stand in the well, behind the pieces.
    const box = strip(window, 'left', (isCompact ? 0.3 : 15.4 - 0.9 * panels.smallFigures.length) + 0.9 * index);
    const x = isCompact ? well.x + window.cell / 4 : box.x + box.width / 2;
    const size = Math.floor(Math.min(box.height, isCompact ? Infinity : box.width / 4.8));
    pen.text(text, x, box.y, {
      face: 'readable',
      size,
      colour,
      align: isCompact ? 'left' : 'center',
      maxWidth: isCompact ? well.width : box.width,
    });
  }
  for (const which of isCompact ? (['right'] as const) : (['left', 'right'] as const)) {
    for (const [index, [name, value]] of (isCompact ? [...right, ...left] : panels.figures[which]).entries()) {
      const row = 18.3 - figureRows * index;
      figure(pen, name, strip(window, which, row), colours.dim);
      figure(pen, value, strip(window, which, row + 0.9, 0.8));
    }
    const caption = panels.captions[which];
    if (caption) label(pen, caption[0], strip(window, which, barRow + 0.1), caption[1]);
  }
}

/** From the top, and above the garbage that a Dig starts with. */
const hintRow = 6.5;

const leastHintPixels = 9;

function drawHints(pen: Pen, { well, cell }: Window, hints: readonly string[]): void {
  const style = {
    face: 'readable',
    size: Math.max(Math.round(cell * 0.7), Math.min(cell, Math.ceil(leastHintPixels * devicePixelRatio))),
    colour: colours.dim,
    align: 'center',
    maxWidth: well.width - 4,
  } as const;
  for (const [index, line] of hints.entries()) {
    pen.text(line, well.x + well.width / 2, well.y + (hintRow + 1.2 * index) * cell, style);
  }
}

const barRow = 20.45;

/** The oldest item, which fires next, is on the left. */
function drawBar(pen: Pen, { well, cell }: Window, bar: readonly number[]): void {
  const inner = cell - strokeFor(cell);
  const y = well.y + Math.round(barRow * cell);
  for (let slot = 0; slot < tuning.barItems; slot++) {
    const [item, x] = [bar[slot], well.x + slot * cell];
    if (item === undefined) pen.rect(x, y, inner, inner, colours.grid);
    else drawCell(pen, iconOf(item), x, y, cell);
  }
}

/** A header with room for only a few letters. */
function isSlim({ width, height }: Box): boolean {
  return width < 5 * height;
}

export function drawHeader(pen: Pen, { header }: Window, heading: Heading): void {
  const { number, seat, isOwn, colour, aims, wins } = heading;
  const isTarget = aims.length > 0 && colour === null;
  const { x, y, width, height } = header;
  const scale = Math.max(1, Math.floor(height / 9));
  const ink = isTarget ? colours.ground : (colour ?? colours.ink);
  const badge = isSlim(header) ? Math.round(0.75 * height) : height;
  let [left, right] = [x + height / (isSlim(header) ? 8 : 4), x + width - scale];
  fill(pen, header, isTarget ? colours.target : colours.grid);
  if (number !== null) {
    fill(pen, { x, y, width: badge, height }, colours.ink);
    label(pen, String(number), { x, y: y + height / 8, width: badge, height: 0.8 * height }, colours.ground);
    left += badge;
  }
  const team = teams[heading.team ?? -1];
  if (team) {
    right -= badge;
    fill(pen, { x: right + scale, y, width: badge, height }, team.colour);
    label(
      pen,
      team.initial(),
      { x: right + scale, y: y + height / 8, width: badge, height: 0.8 * height },
      colours.ground,
    );
  }
  if (colour) fill(pen, { x, y: y + height - scale, width, height: scale }, colour);
  for (const [index, sprite] of [...aims.map(() => crosshair), ...Array.from({ length: wins }, () => star)].entries()) {
    const pixels = sprite.rows.length * scale;
    right -= pixels + scale;
    pen.sprite(sprite, right, y + (height - pixels) / 2, { scale, tint: isTarget ? ink : aims[index] });
  }
  const plain = seat?.bot === 'stand-in' ? t('(bot) {name}', { name: seat.name }) : (seat?.name ?? '');
  const name = isOwn ? t('{name} (you)', { name: plain }) : plain;
  const size = Math.round(height * 0.7);
  pen.text(name, left, y + (height - size) / 2, { face: 'readable', size, colour: ink, maxWidth: right - left });
}

/** An item's name, over the header. The board's number stays in sight, if there is room for both. */
export function drawBanner(pen: Pen, { header }: Window, item: number): void {
  const icon = iconOf(item);
  const banner = isSlim(header)
    ? header
    : { ...header, x: header.x + header.height, width: header.width - header.height };
  const height = Math.round(banner.height * 0.8);
  const name = t(items[item]?.name ?? '?').toUpperCase();
  fill(pen, banner, icon.rim);
  if (banner.width > 10 * banner.height) {
    drawCell(pen, icon, banner.x + banner.width - banner.height, banner.y, banner.height);
  }
  label(pen, name, { ...banner, y: banner.y + (banner.height - height) / 2, height }, colours.ground);
}
