import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import styles from './layout.module.css';

/** A person's own words for themselves: never translated, and kept from turning the text around them. */
export function Name({ children }: { children: string }): ReactNode {
  return (
    <bdi className={styles.name} translate="no">
      {children}
    </bdi>
  );
}

export function BotBadge(): ReactNode {
  return <span className={styles.badge}>{t('Bot')}</span>;
}
