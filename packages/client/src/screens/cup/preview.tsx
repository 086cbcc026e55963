import { times } from '@coinop/shared/engine/lists';
import { type ReactNode, useMemo } from 'react';
import { LocalPlay } from '../../stage/local-play';
import type { Played } from '../use-played';
import styles from './cup.module.css';

/** Bots show what a game looks like. */
export function Preview({ played }: { played: Played | undefined }): ReactNode {
  const wish = useMemo(() => {
    if (!played) return undefined;
    const { mode, content } = played;
    const seats = Math.min(mode.maxSeats, Math.max(mode.minSeats, mode.isContest ? 2 : 1));
    return { mode: mode.id, content, bots: times(seats, () => 'normal' as const) };
  }, [played]);
  return (
    <div className={styles.preview} aria-hidden>
      {played && <LocalPlay cabinet={played.cabinet} wish={wish} />}
    </div>
  );
}
