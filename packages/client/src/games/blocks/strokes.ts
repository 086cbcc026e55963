import type { Pen } from '../../cabinet/painter';
import { colours } from '../../theme/blocks/art';
import type { Box } from './layout';

const glyphPixels = 8;
/** The pixel face is used down to this share of the size that was asked for. */
const leastShare = 0.6;

export function fill(pen: Pen, { x, y, width, height }: Box, colour: string): void {
  pen.rect(x, y, width, height, colour);
}

/** Clears a box and draws it anew, leaving all around it as it is. */
export function within(pen: Pen, box: Box, draw: () => void): void {
  pen.context.save();
  pen.context.beginPath();
  pen.context.rect(box.x, box.y, box.width, box.height);
  pen.context.clip();
  fill(pen, box, colours.ground);
  draw();
  pen.context.restore();
}

/** A line just inside a box. */
export function outline(pen: Pen, { x, y, width, height }: Box, stroke: number, colour: string): void {
  pen.rect(x, y, width, stroke, colour);
  pen.rect(x, y + height - stroke, width, stroke, colour);
  pen.rect(x, y, stroke, height, colour);
  pen.rect(x + width - stroke, y, stroke, height, colour);
}

/** Centres text in a box, as large as fits: in the pixel face if it has a sharp size near that, or else the readable one. */
export function label(pen: Pen, text: string, { x, y, width, height }: Box, colour: string = colours.ink): void {
  const sharp = glyphPixels * Math.floor(Math.min(height, width / text.length) / glyphPixels);
  const face = sharp >= height * leastShare ? 'pixel' : 'readable';
  const size = face === 'pixel' ? sharp : Math.floor(Math.min(height, (1.7 * width) / text.length));
  pen.text(text, x + width / 2, y + (height - size) / 2, { face, size, colour, align: 'center', maxWidth: width });
}

/** Text of up to this many characters is all of one size. */
const steadyLength = 5;

/** Centres a figure or its name in a box. A figure keeps the pixel face as it grows, and shrinks only when it must. */
export function figure(pen: Pen, text: string, { x, y, width, height }: Box, colour: string = colours.ink): void {
  const most = Math.floor(
    Math.min(height, width / (/\d/.test(text) ? Math.max(steadyLength, text.length) : steadyLength)),
  );
  const sharp = glyphPixels * Math.floor(most / glyphPixels);
  const size = sharp >= most * 0.75 ? sharp : most;
  pen.text(text, x + width / 2, y + (height - size) / 2, { size, colour, align: 'center', maxWidth: width });
}
