import type { ReactNode } from 'react';
import type { Sprite } from '../theme/assets';

interface Props {
  sprite: Sprite;
  /** CSS pixels to each of the sprite's. */
  scale?: number;
  /** Replaces some of the sprite's colours. */
  colours?: Sprite['colours'];
  /** Without one it is decoration, and hidden from screen readers. */
  label?: string;
  className?: string;
}

/** A theme's sprite in a menu. */
export function SpriteImage({ sprite, scale = 2, colours, label, className }: Props): ReactNode {
  const width = Math.max(...sprite.rows.map((row) => row.length));
  const paths = new Map<string, string>();
  for (const [y, row] of sprite.rows.entries()) {
    for (const { 0: run, index } of row.matchAll(/([^. ])\1*/g)) {
      const character = run.charAt(0);
      paths.set(character, `${paths.get(character) ?? ''}M${index} ${y}h${run.length}v1H${index}z`);
    }
  }
  return (
    <svg
      className={className}
      viewBox={`0 0 ${width} ${sprite.rows.length}`}
      width={width * scale}
      height={sprite.rows.length * scale}
      shapeRendering="crispEdges"
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
    >
      {[...paths].map(([character, path]) => (
        <path key={character} d={path} fill={colours?.[character] ?? sprite.colours[character] ?? 'none'} />
      ))}
    </svg>
  );
}
