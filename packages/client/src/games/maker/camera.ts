import { clamp } from '@coinop/shared/engine/fixed';
import type { Design } from '@coinop/shared/games/maker/file';
import type { Point } from '@coinop/shared/games/maker/geometry';
import { tilePixels } from '@coinop/shared/games/maker/tuning';
import type { Size } from '../../cabinet/painter';

/** A smaller field is enlarged to this, so that the status line is the same size beside any. */
const usual = { width: 640, height: 480 };
const followMs = 110;
/** What several players see beyond the outermost of them. */
const marginTiles = 4;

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

/** A level that is smaller than the field fills the screen. A larger one scrolls, and zooms out to keep all `foci` in view. */
export function cameraFor(game: Design, level: { columns: number; rows: number }, foci: readonly Point[]): Camera {
  const screen = screenOf(game);
  const { columns, rows } = game.field;
  const [width, height] = [level.columns * tilePixels, level.rows * tilePixels];
  const nearest =
    (screen.width / (columns * tilePixels)) * Math.max(1, Math.min(columns / level.columns, rows / level.rows));
  const [across, down] = [
    spanOf(
      foci.map(({ x }) => x),
      width,
    ),
    spanOf(
      foci.map(({ y }) => y),
      height,
    ),
  ];
  const zoom = Math.min(nearest, screen.width / across.length, screen.height / down.length);
  const corner = (middle: number, shown: number, whole: number): number =>
    whole <= shown ? (whole - shown) / 2 : clamp(middle - shown / 2, 0, whole - shown);
  return {
    zoom,
    x: corner(across.middle, screen.width / zoom, width),
    y: corner(down.middle, screen.height / zoom, height),
  };
}

function spanOf(places: readonly number[], whole: number): { middle: number; length: number } {
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const margin = places.length > 1 ? marginTiles * tilePixels : 0;
  return { middle: (least + most) / 2, length: Math.min(whole, most - least + 2 * margin) };
}

export function eased(from: Camera | null, to: Camera, frameMs: number): Camera {
  if (!from) return to;
  const kept = Math.exp(-frameMs / followMs);
  const ease = (part: keyof Camera): number => to[part] + (from[part] - to[part]) * kept;
  return { zoom: Math.abs(from.zoom - to.zoom) < 0.001 ? to.zoom : ease('zoom'), x: ease('x'), y: ease('y') };
}
