import { type Shape, shapes } from '@coinop/shared/games/blocks/schemas';
import * as z from 'zod';
import { stored } from '../../state/stored';
import { type CellArt, cellsIn, type Hue, hues, usualHues } from '../../theme/blocks/art';

export const hueNames = Object.keys(hues) as Hue[];
export const shadows = ['outline', 'solid', 'none'] as const;

const lookSchema = z.object({
  pieces: z.boolean().catch(false),
  attack: z.boolean().catch(false),
  keys: z.boolean().catch(false),
  finesse: z.boolean().catch(false),
  splits: z.boolean().catch(true),
  shadow: z.enum(shadows).catch('outline'),
  hues: z.record(z.enum(shapes), z.enum(hueNames)).catch(usualHues),
});
export type Look = z.infer<typeof lookSchema>;

/** How the boards are drawn in this browser, and which figures go with them. */
export const look = stored('blocks-look', lookSchema, lookSchema.parse({}));

let drawn: { hues: Look['hues']; cells: Record<Shape, CellArt> } | null = null;

/** The same objects for as long as the colours stay, since drawn cells are cached by them. */
export function pieceCells(): Record<Shape, CellArt> {
  const chosen = look.get().hues;
  if (drawn?.hues !== chosen) drawn = { hues: chosen, cells: cellsIn(chosen) };
  return drawn.cells;
}
