import { cellAt, offsetsOf } from '@coinop/shared/games/blocks/pieces';
import type { BoardView, Piece } from '@coinop/shared/games/blocks/schemas';
import type { Pen, SeatLabel } from '../../stage/painter';
import { colours, crosshair, star } from '../../theme/blocks/art';
import { artOf, drawCell } from './cells';
import type { Word } from './effects';
import { type Box, strokeFor, type Window } from './layout';
import { fill, label, outline } from './strokes';

export type Side = 'left' | 'right';
export type Figure = readonly [name: string, value: string];

/** A strip of a side panel, by rows from the top of the well. */
export function strip({ box, well, cell, side }: Window, which: Side, row: number, rows = 0.7): Box {
  const x = which === 'left' ? box.x : box.x + box.width - side;
  const inset = 2 * strokeFor(cell);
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

const slotRows = 2.5;

export function drawPieces(pen: Pen, window: Window, { hold, holdUsed, next }: BoardView): void {
  const stroke = strokeFor(window.cell);
  const holdBox = strip(window, 'left', 1, slotRows + 0.4);
  const size = Math.floor(Math.min(window.cell * 0.8, (holdBox.width - 3 * stroke) / 4));
  label(pen, 'HOLD', strip(window, 'left', 0), colours.dim);
  outline(pen, holdBox, stroke, colours.line);
  pen.context.globalAlpha = holdUsed ? 0.4 : 1;
  if (hold) drawPiece(pen, hold, holdBox, size);
  pen.context.globalAlpha = 1;

  label(pen, 'NEXT', strip(window, 'right', 0), colours.dim);
  outline(pen, strip(window, 'right', 1, next.length * slotRows + 0.4), stroke, colours.line);
  for (const [index, piece] of next.entries()) {
    drawPiece(pen, piece, strip(window, 'right', 1.2 + index * slotRows, slotRows), size);
  }
}

export function drawWords(pen: Pen, window: Window, words: readonly Word[]): void {
  for (const [index, [text, colour]] of words.entries()) label(pen, text, strip(window, 'left', 4.8 + index), colour);
}

/** From the floor up. */
export function drawFigures(pen: Pen, window: Window, which: Side, figures: readonly Figure[]): void {
  for (const [index, [name, value]] of figures.entries()) {
    const row = 18.2 - 2.5 * index;
    label(pen, name, strip(window, which, row), colours.dim);
    label(pen, value, strip(window, which, row + 1, 0.8));
  }
}

export interface Heading {
  /** The key that selects this board, if there is more than one. */
  number: number | null;
  seat: SeatLabel | undefined;
  isOwn: boolean;
  isTarget: boolean;
  wins: number;
}

export function drawHeader(pen: Pen, { header }: Window, { number, seat, isOwn, isTarget, wins }: Heading): void {
  const { x, y, width, height } = header;
  const scale = Math.max(1, Math.floor(height / 9));
  const ink = isTarget ? colours.ground : colours.ink;
  let [left, right] = [x + height / 4, x + width - scale];
  fill(pen, header, isTarget ? colours.target : colours.grid);
  if (number !== null) {
    fill(pen, { x, y, width: height, height }, colours.ink);
    label(pen, String(number), { x, y: y + height / 8, width: height, height: 0.8 * height }, colours.ground);
    left += height;
  }
  for (const sprite of [...(isTarget ? [crosshair] : []), ...Array.from({ length: wins }, () => star)]) {
    const pixels = sprite.rows.length * scale;
    right -= pixels + scale;
    pen.sprite(sprite, right, y + (height - pixels) / 2, { scale, tint: isTarget ? ink : undefined });
  }
  const tag = seat?.bot === 'stand-in' ? '(bot) ' : '';
  const name = `${tag}${seat?.name ?? ''}${isOwn ? ' (you)' : ''}`;
  const size = Math.round(height * 0.66);
  pen.text(name, left, y + (height - size) / 2, { face: 'readable', size, colour: ink, maxWidth: right - left });
}
