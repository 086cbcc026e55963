import type { ReactNode } from 'react';
import styles from './key-cap.module.css';

/** A key as it is printed: `<KeyCap>{keyLabel('fire')}</KeyCap>`. */
export function KeyCap({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className={styles.cap} translate="no">
      {children}
    </kbd>
  );
}
