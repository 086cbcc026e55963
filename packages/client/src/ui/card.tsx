import { type ReactNode, useId } from 'react';
import styles from './card.module.css';
import { classNames } from './class-names';
import { Condensed } from './condensed';

interface Props {
  title: string;
  /** At the far end of the heading. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Card({ title, aside, className, children }: Props): ReactNode {
  const titleId = useId();
  return (
    <section className={classNames(styles.card, className)} aria-labelledby={titleId}>
      <div className={styles.head}>
        <h2 id={titleId}>
          <Condensed>{title}</Condensed>
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
