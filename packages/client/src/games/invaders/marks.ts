import type { Seat } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import type { Pen, SpriteStyle } from '../../cabinet/painter';
import type { Sprite } from '../../theme/assets';
import { frameOf } from '../../theme/drawing';
import { colours } from '../../theme/invaders/scenery';
import { digits, liveries } from '../../theme/invaders/ships';

export function widthOf(sprite: Sprite): number {
  return sprite.rows[0]?.length ?? 0;
}

export function colourOf(seat: Seat): string {
  return at(liveries, seat)['#'] ?? colours.ink;
}

export function drawCentred(pen: Pen, sprite: Sprite, x: number, y: number, style?: SpriteStyle): void {
  pen.sprite(sprite, x - widthOf(sprite) / 2, y - sprite.rows.length / 2, style);
}

/** In the small digits, centred on `x`. */
export function drawNumber(pen: Pen, value: number, x: number, y: number, style: SpriteStyle): void {
  const text = String(value);
  for (const [index, digit] of [...text].entries()) {
    pen.sprite(frameOf(digits, Number(digit)), x + 0.5 + 4 * index - 2 * text.length, y, style);
  }
}

/** A seat's number. The viewer's own is dark on a plate, so that it differs by more than colour. */
export function drawMarker(pen: Pen, seat: Seat, isOwn: boolean, x: number, y: number): void {
  if (isOwn) pen.rect(x - 4.5, y - 1, 9, 7, colourOf(seat));
  drawNumber(pen, seat + 1, x, y, { tint: isOwn ? colours.ground : colourOf(seat) });
}

/** A row of blocks in a box, of which the spent ones are flat. They get thinner to fit. */
export function drawPips(pen: Pen, left: number, all: number, x: number, y: number, width: number, tall: number): void {
  const pitch = Math.min(5, Math.floor(width / all));
  const colour = left <= Math.max(2, all / 4) ? colours.danger : colours.good;
  for (let pip = 0; pip < all; pip++) {
    if (pip < left) pen.rect(x + pip * pitch, y, pitch - 1, tall, colour);
    else pen.rect(x + pip * pitch, y + tall - 1, pitch - 1, 1, colours.horizon);
  }
}

/** An arc of whole pixels, clockwise from the top. */
export function drawRing(pen: Pen, x: number, y: number, radius: number, colour: string, share = 1): void {
  const steps = Math.ceil(radius * 6);
  for (let step = 0; step < steps * share; step++) {
    const angle = (2 * Math.PI * step) / steps;
    pen.rect(
      x - 0.5 + Math.round(radius * Math.sin(angle)),
      y - 0.5 - Math.round(radius * Math.cos(angle)),
      1,
      1,
      colour,
    );
  }
}

export function faded(pen: Pen, alpha: number, draw: () => void): void {
  const before = pen.context.globalAlpha;
  pen.context.globalAlpha = before * Math.max(0, Math.min(1, alpha));
  draw();
  pen.context.globalAlpha = before;
}
