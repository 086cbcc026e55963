import { heightOf, visibleRows } from '@coinop/shared/games/blocks/field';
import { cellAt, dropRows, pointsOf } from '@coinop/shared/games/blocks/pieces';
import type { BoardView } from '@coinop/shared/games/blocks/schemas';
import type { Pen } from '../../cabinet/painter';
import { colours, crossedEye } from '../../theme/blocks/art';
import { artOf, type Tiles } from './cells';
import type { Word } from './effects';
import { rowTop, strokeFor, type Window } from './layout';
import { look, pieceCells } from './look';
import { fill, label, outline } from './strokes';

const dangerRows = 16;

/** Open at the top, where pieces come in. */
export function drawWalls(pen: Pen, { well, cell }: Window, board: BoardView): void {
  const stroke = strokeFor(cell);
  const inDanger = heightOf(board.field) + board.waitingRows >= dangerRows;
  const inPlay = board.shielded ? colours.bonus : inDanger ? colours.danger : colours.ink;
  const colour = board.endFrame !== null ? colours.line : inPlay;
  pen.rect(well.x - 2 * stroke, well.y, stroke, well.height, colour);
  pen.rect(well.x + well.width, well.y, stroke, well.height, colour);
  pen.rect(well.x - 2 * stroke, well.y + well.height, well.width + 3 * stroke, stroke, colour);
  pen.rect(well.x, well.y - stroke, well.width - stroke, stroke, inDanger ? colour : colours.grid);
}

/** A block for each waiting row: hollow while it must wait, and solid once it can come in. */
export function drawMeter(pen: Pen, window: Window, { waitingRows, readyRows }: BoardView): void {
  const { well, cell } = window;
  const stroke = strokeFor(cell);
  const width = Math.max(3, Math.round(cell * 0.45));
  for (let row = 0; row < Math.min(waitingRows, visibleRows); row++) {
    const box = { x: well.x - 3 * stroke - width, y: rowTop(window, row), width, height: cell - stroke };
    if (row < readyRows) fill(pen, box, colours.danger);
    else outline(pen, box, stroke, colours.warning);
  }
}

/** The falling piece and its landing shadow. */
export function drawFalling(pen: Pen, window: Window, { falling, field, hidden }: BoardView, tiles: Tiles): void {
  const { well, cell, header } = window;
  const stroke = strokeFor(cell);
  if (hidden) {
    const scale = Math.ceil(cell / 3);
    const width = scale * (crossedEye.rows[0]?.length ?? 0);
    pen.sprite(crossedEye, well.x + (well.width - width) / 2, well.y + well.height / 2 - width / 2, { scale });
  }
  if (!falling) return;
  const { piece } = falling;
  const points = pointsOf(piece.shape, falling);
  const below = dropRows(field, piece.shape, falling);
  const inner = cell - 2 * stroke;
  const [{ shadow }, colour] = [look.get(), pieceCells()[piece.shape].fill];
  Object.assign(pen.context, { lineWidth: stroke, strokeStyle: colour });
  for (const [x, y] of hidden || below === 0 || shadow === 'none' ? [] : points) {
    const [left, top] = [well.x + x * cell, rowTop(window, y - below)];
    if (shadow === 'solid') pen.rect(left, top, cell - stroke, cell - stroke, `${colour}66`);
    else pen.context.strokeRect(left + stroke / 2, top + stroke / 2, inner, inner);
  }
  for (const [index, [x, y]] of points.entries()) {
    const top = rowTop(window, y);
    if (top >= header.y) tiles.draw(pen, artOf(cellAt(piece, index)), well.x + x * cell, top, cell);
  }
}

/** Large words in the middle of the well, over a veil. */
export function drawVerdict(pen: Pen, { well, cell, header }: Window, words: readonly Word[]): void {
  const height = Math.max(1.6 * cell, 0.8 * header.height);
  fill(pen, { ...well, y: well.y - cell, height: well.height + cell }, colours.veil);
  for (const [index, [text, colour]] of words.entries()) {
    label(pen, text, { ...well, y: well.y + 7 * cell + 1.6 * height * index, height }, colour);
  }
}
