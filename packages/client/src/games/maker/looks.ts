import { type Colour, colours } from '@coinop/shared/games/maker/art-names';
import { teamOf } from '@coinop/shared/games/maker/conditions';
import type { Brush, Design, Look } from '@coinop/shared/games/maker/file';
import { bulletPixels, tilePixels } from '@coinop/shared/games/maker/tuning';
import type { Sprite } from '../../theme/assets';
import { hud, palette, shadePercent } from '../../theme/maker/palette';
import { bulletShapes, poses, shapes } from '../../theme/maker/sprites';
import { patterns, tileShapes } from '../../theme/maker/tiles';

export const digitOf = (colour: Colour): string => colours.indexOf(colour).toString(36);
const drawingColours = Object.fromEntries(colours.map((colour) => [digitOf(colour), palette[colour]]));

/** The colour, `percent` of the way from `toward` (0 for black, 255 for white) to itself. */
function mixed(hex: string, percent: number, toward = 0): string {
  const channel = (at: number): number =>
    toward + ((Number.parseInt(hex.slice(at, at + 2), 16) - toward) * percent) / 100;
  return `rgb(${[1, 3, 5].map(channel).join(' ')})`;
}

function coloured(rows: readonly string[], hex: string): Sprite {
  const shades = { '+': mixed(hex, shadePercent), '-': mixed(hex, 88), '*': mixed(hex, 68, 255) };
  return { rows, colours: { '#': hex, ...shades, o: palette.white, x: palette.black, e: palette.earth } };
}

function drawn(rows: readonly string[], colour: Colour, hex: string): Sprite {
  const whole = Array.from({ length: tilePixels }, (_, row) => rows[row] ?? '.'.repeat(tilePixels));
  return { rows: whole, colours: { ...drawingColours, [digitOf(colour)]: hex } };
}

export function spriteOf(
  { sprite, colour, drawing }: Pick<Look, 'sprite' | 'colour' | 'drawing'>,
  hex = palette[colour],
): Sprite {
  return drawing ? drawn(drawing, colour, hex) : coloured(shapes[sprite], hex);
}

/** Stock art as an author's own drawing, to carry on from. */
export function drawingOf({ rows }: Sprite, colour: Colour): string[] {
  const digits: Record<string, Colour> = { o: 'white', x: 'black', e: 'earth' };
  return rows.map((row) => row.replace(/[^.]/g, (character) => digitOf(digits[character] ?? colour)));
}

export function tileSprite(
  { type, colour, pattern, drawing }: Pick<Brush, 'type' | 'colour' | 'pattern' | 'drawing'>,
  hex = palette[colour],
): Sprite {
  return drawing
    ? drawn(drawing, colour, hex)
    : coloured(pattern === 'by-type' ? (tileShapes[type] ?? []) : patterns[pattern], hex);
}

/** Stretches the middle of a row or a column, and keeps its ends. */
function lengthened<Item>(items: readonly Item[], length: number): Item[] {
  const end = 5;
  const middle = items.length - 2 * end;
  return Array.from({ length }, (_, index) => {
    const from =
      index < end ? index : index >= length - end ? index - length + items.length : end + ((index - end) % middle);
    return items[from] as Item;
  });
}

/** A picture is stretched to its thing's size, but what is long and thin keeps its ends, and a paddle stands on end. */
function fitted({ rows, colours }: Sprite, { width, height, sprite, drawing }: Look): Sprite {
  const cells = rows.map((row) => [...row]);
  if (width >= 2 * height && width > tilePixels)
    return { colours, rows: cells.map((row) => lengthened(row, width).join('')) };
  if (height < 2 * width || height <= tilePixels) return { rows, colours };
  const upright = sprite === 'paddle' && !drawing ? cells.map((_, x) => cells.map((row) => row[x] ?? '.')) : cells;
  return { colours, rows: lengthened(upright, height).map((row) => row.join('')) };
}

/** How one kind is drawn. */
export interface Skin {
  frames: Sprite[];
  /** Frames of the author's own run all the time, and stock poses only while it moves. */
  isRestless: boolean;
  rotates: boolean;
  colour: string;
  /** Of the picture. What is a little smaller than a tile is still drawn at a tile's size, to forgive near misses. */
  width: number;
  height: number;
}

function createSkin(look: Look, colour: string): Skin {
  const { drawing, frames, sprite, width, height, rotates } = look;
  const pose = poses[sprite];
  const more = drawing ? frames.map((rows) => drawn(rows, look.colour, colour)) : pose ? [coloured(pose, colour)] : [];
  const isNearTile = Math.min(width, height) >= 10 && Math.max(width, height) <= tilePixels;
  const size = isNearTile ? { width: tilePixels, height: tilePixels } : { width, height };
  return {
    frames: [spriteOf(look, colour), ...more].map((each) => fitted(each, look)),
    isRestless: drawing !== null,
    rotates,
    colour,
    ...size,
  };
}

export function seatColour(game: Design, seat: number): string {
  return hud.seats[teamOf(game, seat)] ?? hud.ink;
}

/** Returns a function that gives the skin of a kind with an owner. A player alone keeps the author's colours. */
export function createSkinCache(game: Design, seats: number): (kind: number, owner: number) => Skin {
  const { agents, player } = game;
  const known = new Map<number, Skin>();
  const make = (kind: number, owner: number): Skin => {
    const isPlayers = kind >= 2 * agents.length;
    const look = (isPlayers ? undefined : agents[kind % agents.length]) ?? player;
    const colour = look.ownerColour && owner >= 0 && seats > 1 ? seatColour(game, owner) : palette[look.colour];
    if (kind < agents.length || kind === 2 * agents.length) return createSkin(look, colour);
    const frames = [coloured(bulletShapes[isPlayers ? 'player' : 'agent'], colour)];
    return { frames, isRestless: false, rotates: false, colour, width: bulletPixels, height: bulletPixels };
  };
  return (kind, owner) => {
    const skin = known.get(kind * 16 + owner) ?? make(kind, owner);
    known.set(kind * 16 + owner, skin);
    return skin;
  };
}
