import type { ReactNode } from 'react';
import { LocalPlay } from '../../stage/local-play';
import { type Played, useDemoWish } from '../use-played';
import styles from './cup.module.css';

/** Bots show what a game looks like. */
export function Preview({ played }: { played: Played | undefined }): ReactNode {
  const wish = useDemoWish(played);
  return (
    <div className={styles.preview} aria-hidden>
      {played && <LocalPlay cabinet={played.cabinet} wish={wish} />}
    </div>
  );
}
