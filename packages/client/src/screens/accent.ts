import type { CSSProperties } from 'react';
import { listings } from '../games/registry';
import { cabinetColours } from '../theme/icons';

/** A style that gives an element, and all within it, the colour of a game's cabinet. */
export function accentOf(game: string): CSSProperties {
  const index = listings.findIndex(({ id }) => id === game);
  return { '--accent': cabinetColours[index % cabinetColours.length] } as CSSProperties;
}
