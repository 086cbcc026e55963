import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import type { Loading } from '../state/loading';
import { coin } from '../theme/icons';
import { Button } from './button';
import layout from './layout.module.css';
import styles from './notice.module.css';
import { SpriteImage } from './sprite-image';

interface Props {
  title: string;
  /** Something is under way, and the coin spins. */
  busy?: boolean;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A state that takes the place of a screen, or lies over a match. */
export function Notice({ title, busy, actions, children }: Props): ReactNode {
  return (
    <div className={styles.notice} role="status">
      <SpriteImage sprite={coin} scale={4} className={busy ? styles.spinning : undefined} />
      <h2>{title}</h2>
      {children}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

export function Spinner(): ReactNode {
  return (
    <div className={styles.spinner}>
      <SpriteImage sprite={coin} scale={3} className={styles.spinning} label={t('Loading')} />
    </div>
  );
}

/** Shows what has loaded, a spinner until then, or what went wrong with a way to try again. */
export function Loaded<Value>({
  from,
  children,
}: {
  from: Loading<Value>;
  children(value: Value): ReactNode;
}): ReactNode {
  if (from.value !== undefined) return children(from.value);
  if (from.error === undefined) return <Spinner />;
  return (
    <div className={layout.callout} role="alert">
      <p>{from.error}</p>
      <Button size="small" onClick={from.reload}>
        {t('Try again')}
      </Button>
    </div>
  );
}
