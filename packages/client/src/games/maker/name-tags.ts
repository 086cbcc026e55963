import { clamp } from '@coinop/shared/engine/fixed';
import type { Point } from '@coinop/shared/games/maker/geometry';
import type { Pen, Size } from '../../cabinet/painter';
import { hud } from '../../theme/maker/palette';

type Box = Point & Size;

export interface Tag {
  text: string;
  colour: string;
  /** Of the player that it names. */
  box: Box;
}

function overlaps(one: Box, other: Box): boolean {
  const isBeside = one.x >= other.x + other.width || other.x >= one.x + one.width;
  return !isBeside && one.y < other.y + other.height && other.y < one.y + one.height;
}

/** Each name goes on the nearest line below or above its player that is in view and free. With none, it is left out. */
export function paintTags(pen: Pen, tags: readonly Tag[], view: Box, zoom: number): void {
  const size = 11 / Math.sqrt(zoom);
  const style = { face: 'readable', size, maxWidth: 80 / zoom } as const;
  const height = 1.25 * size;
  const taken = tags.map(({ box }) => box);
  for (const { text, colour, box } of tags) {
    const width = Math.min(style.maxWidth, pen.measure(text, style)) + 2;
    const x = clamp(box.x + (box.width - width) / 2, view.x + 2, view.x + view.width - width - 2);
    const [below, above] = [box.y + box.height + 4, box.y - height - 4];
    const place = [below, below + height + 1, above, above - height - 1]
      .map((y) => ({ x, y, width, height }))
      .find(
        (each) =>
          each.y > view.y && each.y + height < view.y + view.height && !taken.some((other) => overlaps(each, other)),
      );
    if (!place || !overlaps(box, view)) continue;
    taken.push(place);
    pen.text(text, x + 1 / zoom, place.y + 1 / zoom, { ...style, colour: hud.shadow });
    pen.text(text, x, place.y, { ...style, colour });
  }
}
