import type { ReactNode } from 'react';
import styles from './room-code.module.css';

/** A room's code, to be read from across a room: in two halves, and not in the pixel face, where M, H, N and W look alike. */
export function RoomCode({ code }: { code: string }): ReactNode {
  const half = code.length / 2;
  return (
    <span className={styles.code} translate="no">
      <span>{code.slice(0, half)}</span>
      <span>{code.slice(half)}</span>
    </span>
  );
}
