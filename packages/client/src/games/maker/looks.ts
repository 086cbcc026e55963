import { type Colour, colours, type Look, type MadeGame } from '@coinop/shared/games/maker/file';
import { tileKinds } from '@coinop/shared/games/maker/rules';
import { tilePixels } from '@coinop/shared/games/maker/tuning';
import type { Pen, Size } from '../../cabinet/painter';
import { createPen } from '../../stage/pen';
import type { Sprite } from '../../theme/assets';
import { palette, shadePercent } from '../../theme/maker/palette';
import { bulletShapes, shapes, tileShapes } from '../../theme/maker/sprites';

const drawingColours = Object.fromEntries(colours.map((colour, index) => [index.toString(16), palette[colour]]));

function shade(hex: string): string {
  const channels = [1, 3, 5].map((at) => (Number.parseInt(hex.slice(at, at + 2), 16) * shadePercent) / 100);
  return `rgb(${channels.join(' ')})`;
}

function coloured(rows: readonly string[], colour: Colour): Sprite {
  return { rows, colours: { '#': palette[colour], '+': shade(palette[colour]), o: palette.white, x: palette.black } };
}

export function spriteOf({ sprite, colour, drawing }: Look): Sprite {
  return drawing ? { rows: drawing, colours: drawingColours } : coloured(shapes[sprite], colour);
}

/** A stock sprite as an author's own drawing, to carry on from. */
export function drawingOf({ sprite, colour }: Look): string[] {
  const digit = (name: Colour): string => colours.indexOf(name).toString(16);
  const digits: Record<string, string> = { o: digit('white'), x: digit('black') };
  return shapes[sprite].map((row) => row.replace(/[^.]/g, (character) => digits[character] ?? digit(colour)));
}

export function tileSprite({ type, colour }: { type: number; colour: Colour }): Sprite {
  return coloured(tileShapes[type] ?? [], colour);
}

export interface Looks {
  player: Sprite;
  playerBullet: Sprite;
  agents: Sprite[];
  bullets: Sprite[];
}

export function looksOf({ player, agents }: MadeGame): Looks {
  return {
    player: spriteOf(player),
    playerBullet: coloured(bulletShapes.player, player.colour),
    agents: agents.map(spriteOf),
    bullets: agents.map(({ colour }) => coloured(bulletShapes.agent, colour)),
  };
}

export function fieldSize({ field }: MadeGame): Size {
  return { width: field.columns * tilePixels, height: field.rows * tilePixels };
}

/** Sizes a canvas to a game's field, draws the floor and the tiles, and returns a pen for the rest. */
export function drawGround(canvas: HTMLCanvasElement, game: MadeGame, tiles: string): Pen | null {
  const size = fieldSize(game);
  const context = Object.assign(canvas, size).getContext('2d');
  if (!context) return null;
  const pen = createPen(context, size, 1);
  const sprites = tileKinds(game).map(tileSprite);
  const { columns } = game.field;
  pen.rect(0, 0, size.width, size.height, palette[game.background.floor]);
  for (const [cell, digit] of [...tiles].entries()) {
    const sprite = digit === '0' ? undefined : sprites[Number(digit)];
    if (sprite) pen.sprite(sprite, (cell % columns) * tilePixels, Math.floor(cell / columns) * tilePixels);
  }
  return pen;
}
