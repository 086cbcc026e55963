import type { Seat } from '@coinop/shared/engine/game';
import type { Knight, QuestView } from '@coinop/shared/games/knight/schemas';
import type { Pen, Surroundings, TextStyle } from '../../cabinet/painter';
import type { Sprite } from '../../theme/assets';
import { inks } from '../../theme/knight/lands';
import type { Director } from './director';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** All that the parts of the picture need for one frame. */
export interface Shot {
  pen: Pen;
  view: QuestView;
  seat: Seat | null;
  /** All the seats that are played on this screen. */
  locals: readonly Seat[];
  names: readonly string[];
  director: Director;
  nowMs: number;
  /** Drives what moves by itself, and stands still with reduced motion. */
  idleMs: number;
  /** CSS pixels to one of the picture's. */
  zoom: number;
  surroundings: Surroundings<Knight>;
  /** What a tap does where. A part adds its own as it draws. */
  spots: (Box & { tap(): string | undefined })[];
}

export function sizeOf({ rows }: Sprite, scale = 1): { width: number; height: number } {
  return { width: (rows[0]?.length ?? 0) * scale, height: rows.length * scale };
}

/** For labels. They grow where the picture is small, to be at least `leastPixels` on the screen. */
export function smallText({ zoom }: Shot, leastPixels = 9.5): { face: 'readable'; size: number } {
  return { face: 'readable', size: Math.min(9, Math.max(6.5, leastPixels / zoom)) };
}

/** Centred, with a shadow that keeps it readable on any ground. */
export function caption(pen: Pen, text: string, x: number, y: number, style: TextStyle = {}): void {
  const offset = style.face === 'readable' ? 0.5 : 1;
  pen.text(text, x + offset, y + offset, { align: 'center', ...style, colour: inks.night });
  pen.text(text, x, y, { align: 'center', ...style });
}

export function bar(pen: Pen, { x, y, width, height }: Box, share: number, colour: string): void {
  pen.rect(x - 1, y - 1, width + 2, height + 2, inks.night);
  pen.rect(x, y, width, height, inks.track);
  pen.rect(x, y, Math.ceil(width * share), height, colour);
}
