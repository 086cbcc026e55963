import type { Painter } from '../cabinet/painter';
import type { Sprite } from '../theme/assets';

/** From 0 to 1. Only hex colours are known: the rest are veils and shades, and count as dark. */
function lightOf(colour = ''): number {
  if (!colour.startsWith('#')) return 0;
  const rgb = Number.parseInt((colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour).slice(1, 7), 16);
  return (0.21 * (rgb >> 16) + 0.72 * ((rgb >> 8) & 255) + 0.07 * (rgb & 255)) / 255;
}

const ignored = Object.fromEntries(
  'save restore scale beginPath rect arc clip stroke strokeRect drawImage'.split(' ').map((name) => [name, () => {}]),
);
const counts = new WeakMap<Sprite, Map<string, number>>();

function pixelsByCharacter(sprite: Sprite): Map<string, number> {
  if (!counts.has(sprite)) {
    const found = new Map();
    for (const character of sprite.rows.join('').replaceAll('.', ''))
      found.set(character, (found.get(character) ?? 0) + 1);
    counts.set(sprite, found);
  }
  return counts.get(sprite);
}

/** Paints a scene with no canvas. `light` is all that its rectangles and sprites give off, where a white picture is 1. */
export function meter(painter: Painter, scene, nowMs: number) {
  const size = painter.size({ width: 1280, height: 680 });
  const seen = { light: 0, sprites: [], texts: [], shifts: [] };
  const context = { ...ignored, globalAlpha: 1, translate: (x, y) => seen.shifts.push([x, y]) };
  const shine = (pixels: number, colour: string): void => {
    seen.light += (pixels * context.globalAlpha * lightOf(colour)) / (size.width * size.height);
  };
  const pen = {
    ...size,
    context,
    rect: (_x, _y, width, height, colour) => shine(width * height, colour),
    text: (text) => seen.texts.push(text),
    measure: (text, { size = 8 } = {}) => text.length * size,
    sprite(sprite, _x, _y, { alpha = 1, scale = 1, tint, colours = sprite.colours } = {}) {
      seen.sprites.push({ sprite, alpha });
      for (const [character, pixels] of pixelsByCharacter(sprite)) {
        shine(pixels * Math.min(1, alpha) * scale ** 2, tint ?? colours[character]);
      }
    },
  };
  painter.paint(pen, scene, nowMs);
  return seen;
}

/** The most times in any second that a level, taken at 60 frames a second, jumps up by more than `jump` and soon drops again. */
export function flashesASecond(levels: number[], jump: number): number {
  const rises = levels.map(
    (level, frame) =>
      level - levels[frame - 1] > jump && levels.slice(frame, frame + 30).some((later) => level - later > jump),
  );
  return Math.max(...rises.map((_, frame) => rises.slice(frame, frame + 60).filter(Boolean).length));
}
