import type { Pen, Size, SpriteStyle, TextStyle } from '../cabinet/painter';
import type { Sprite } from '../theme/assets';

/** Text that is too wide is first condensed, down to this share of its width, and only then shortened. */
const narrowest = { pixel: 0.5, readable: 0.65 };

type Bitmaps = { tinted: Map<string, HTMLCanvasElement>; coloured: WeakMap<object, HTMLCanvasElement> };
const bitmaps = new WeakMap<Sprite, Bitmaps>();

function render(sprite: Sprite, colourOf: (character: string) => string | undefined): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, ...sprite.rows.map((row) => row.length));
  canvas.height = Math.max(1, sprite.rows.length);
  const context = canvas.getContext('2d');
  for (const [y, row] of sprite.rows.entries()) {
    for (const [x, character] of [...row].entries()) {
      const colour = character === '.' || character === ' ' ? undefined : colourOf(character);
      if (!context || colour === undefined) continue;
      context.fillStyle = colour;
      context.fillRect(x, y, 1, 1);
    }
  }
  return canvas;
}

function bitmapOf(sprite: Sprite, { tint, colours = sprite.colours }: SpriteStyle): HTMLCanvasElement {
  const known = bitmaps.get(sprite) ?? { tinted: new Map(), coloured: new WeakMap() };
  const found = tint === undefined ? known.coloured.get(colours) : known.tinted.get(tint);
  if (found) return found;
  const bitmap = render(sprite, (character) => tint ?? colours[character] ?? sprite.colours[character]);
  if (tint === undefined) known.coloured.set(colours, bitmap);
  else known.tinted.set(tint, bitmap);
  bitmaps.set(sprite, known);
  return bitmap;
}

/** A pen for a canvas that is `scale` times the picture's size. */
export function createPen(context: CanvasRenderingContext2D, { width, height }: Size, scale: number): Pen {
  const tokens = getComputedStyle(document.documentElement);
  const faces = {
    pixel: tokens.getPropertyValue('--face-pixel'),
    readable: tokens.getPropertyValue('--face-readable'),
  };
  const ink = tokens.getPropertyValue('--ink');
  const snap = (length: number): number => Math.round(length * scale) / scale;
  // A length is snapped apart from its position, so that it does not shimmer as it moves.
  const snapLength = (length: number): number => (length > 0 ? Math.max(1 / scale, snap(length)) : snap(length));

  function shorten(text: string, maxWidth: number): string {
    if (context.measureText(text).width <= maxWidth) return text;
    const characters = [...text];
    while (characters.pop() && context.measureText(`${characters.join('')}…`).width > maxWidth);
    return `${characters.join('')}…`;
  }

  return {
    context,
    width,
    height,
    rect(x: number, y: number, across: number, down: number, colour: string): void {
      context.fillStyle = colour;
      context.fillRect(snap(x), snap(y), snapLength(across), snapLength(down));
    },
    sprite(sprite: Sprite, x: number, y: number, style: SpriteStyle = {}): void {
      const bitmap = bitmapOf(sprite, style);
      const across = snapLength(bitmap.width * (style.scale ?? 1));
      const down = snapLength(bitmap.height * (style.scale ?? 1));
      const alpha = context.globalAlpha;
      context.globalAlpha = alpha * Math.max(0, Math.min(1, style.alpha ?? 1));
      if (style.flip) context.scale(-1, 1);
      context.drawImage(bitmap, style.flip ? -snap(x) - across : snap(x), snap(y), across, down);
      if (style.flip) context.scale(-1, 1);
      context.globalAlpha = alpha;
    },
    measure(text: string, { size = 8, face = 'pixel' }: TextStyle = {}): number {
      context.font = `${size}px ${faces[face]}`;
      return context.measureText(text).width;
    },
    text(text: string, x: number, y: number, style: TextStyle = {}): void {
      const { colour = ink, size = 8, face = 'pixel', align = 'left', maxWidth } = style;
      context.font = `${size}px ${faces[face]}`;
      context.fillStyle = colour;
      context.textAlign = 'left';
      context.textBaseline = face === 'pixel' ? 'alphabetic' : 'top';
      const natural = align === 'left' && maxWidth === undefined ? 0 : context.measureText(text).width;
      const squeeze = maxWidth !== undefined && natural > maxWidth ? Math.max(narrowest[face], maxWidth / natural) : 1;
      const shown = squeeze === narrowest[face] ? shorten(text, (maxWidth ?? 0) / squeeze) : text;
      const across = squeeze * (shown === text ? natural : context.measureText(shown).width);
      const left = snap(x - (align === 'left' ? 0 : across / (align === 'center' ? 2 : 1)));
      // The pixel face has no descent: its whole square stands on the baseline.
      const top = snap(face === 'pixel' ? y + size : y);
      if (squeeze < 1) context.scale(squeeze, 1);
      context.fillText(shown, left / squeeze, top);
      if (squeeze < 1) context.scale(1 / squeeze, 1);
    },
  };
}
