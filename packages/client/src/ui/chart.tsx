import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import styles from './chart.module.css';
import { Name } from './name';

export interface Line {
  name: string;
  /** In the order of x. */
  points: readonly (readonly [x: number, y: number])[];
}

interface Props {
  title: string;
  /** Beside the title: the latest or the best value. */
  figure?: string;
  lines: readonly Line[];
  /** The ends of the x axis, and words for them. */
  from: { x: number; label: string };
  to: { x: number; label: string };
  /** The y axis runs from 0 to the highest value, and to at least this. */
  leastTop?: number;
  format(y: number): string;
}

const size = 100;

/** Lines over time. Each has its own colour and its own dashes, which forced colours keep. */
export function Chart({ title, figure, lines, from, to, leastTop = 1, format }: Props): ReactNode {
  const highest = Math.max(0, ...lines.flatMap(({ points }) => points.map(([, y]) => y)));
  const top = Math.max(leastTop, highest);
  const place = ([x, y]: Line['points'][number]): string =>
    `${((size * (x - from.x)) / (to.x - from.x || 1)).toFixed(1)},${(size - (size * y) / top).toFixed(1)}`;
  return (
    <figure className={styles.chart}>
      <figcaption>
        <span>{title}</span> <strong>{figure}</strong>
      </figcaption>
      <div className={styles.plot}>
        <span aria-hidden>{format(top)}</span>
        <svg
          viewBox={`0 0 ${size} ${size}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={t('{title}: at most {highest}', { title, highest: format(highest) })}
        >
          {lines.map(({ name, points }) => (
            // The first point twice, so that a line of one point shows as a dot.
            <polyline key={name} points={[...points.slice(0, 1), ...points].map(place).join(' ')} />
          ))}
        </svg>
      </div>
      <p className={styles.axis}>
        <span>{from.label}</span> <span>{to.label}</span>
      </p>
      {lines.length > 1 && (
        <ul className={styles.legend}>
          {lines.map(({ name }) => (
            <li key={name}>
              <svg viewBox="0 0 24 4" aria-hidden>
                <polyline points="1,2 23,2" />
              </svg>
              <Name>{name}</Name>
            </li>
          ))}
        </ul>
      )}
    </figure>
  );
}
