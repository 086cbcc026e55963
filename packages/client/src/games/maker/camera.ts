import { clamp } from '@coinop/shared/engine/fixed';
import type { Design } from '@coinop/shared/games/maker/file';
import type { Point } from '@coinop/shared/games/maker/geometry';
import { tilePixels } from '@coinop/shared/games/maker/tuning';
import type { Size } from '../../cabinet/painter';

/** A smaller field is enlarged to this, so that the status line is the same size beside any. */
const usual = { width: 640, height: 480 };
const followMs = 110;

/** The part of the picture that shows the field. */
export function screenOf({ field }: Design): Size {
  const [width, height] = [field.columns * tilePixels, field.rows * tilePixels];
  const zoom = Math.max(1, Math.floor(4 * Math.min(usual.width / width, usual.height / height)) / 4);
  return { width: width * zoom, height: height * zoom };
}

/** The level's point at the top left of the screen, and the picture's pixels to one of the level's. */
export interface Camera extends Point {
  zoom: number;
}

/** A level that is smaller than the field fills the screen. A larger one scrolls, to keep `focus` in the middle. */
export function cameraFor(game: Design, level: { columns: number; rows: number }, focus: Point): Camera {
  const screen = screenOf(game);
  const { columns, rows } = game.field;
  const zoom =
    (screen.width / (columns * tilePixels)) * Math.max(1, Math.min(columns / level.columns, rows / level.rows));
  const corner = (middle: number, shown: number, whole: number): number =>
    whole <= shown ? (whole - shown) / 2 : clamp(middle - shown / 2, 0, whole - shown);
  return {
    zoom,
    x: corner(focus.x, screen.width / zoom, level.columns * tilePixels),
    y: corner(focus.y, screen.height / zoom, level.rows * tilePixels),
  };
}

export function eased(from: Camera | null, to: Camera, frameMs: number): Camera {
  if (!from || from.zoom !== to.zoom) return to;
  const kept = Math.exp(-frameMs / followMs);
  return { zoom: to.zoom, x: to.x + (from.x - to.x) * kept, y: to.y + (from.y - to.y) * kept };
}
