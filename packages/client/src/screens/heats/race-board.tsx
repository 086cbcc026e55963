import { en, t } from '@coinop/shared/i18n/translate';
import { type Finish, raceOrder, ranked } from '@coinop/shared/protocol/cup';
import type { ProgressMessage, RoomMessage } from '@coinop/shared/protocol/server-messages';
import type { CSSProperties, ReactNode } from 'react';
import { useStore } from '../../state/store';
import { Name } from '../../ui/name';
import { formatNumber, formatRecord } from '../../ui/wording';
import { isLocal, type RoomContext } from '../room/room-context';
import styles from './heats.module.css';

const headings = {
  points: en('The race, by points'),
  lines: en('The race, by lines'),
  rounds: en('The race, by rounds'),
};

export type Racer = Pick<Finish, 'member' | 'name' | 'progress' | 'wonMs' | 'unit'> & { place: number };

/** Everyone in a round of solo heats, whether still playing or not, with the leader first. Empty for any other round. */
export function racersOf({ matches, finishes }: RoomMessage, progress: ProgressMessage | null): Racer[] {
  if (matches.some(({ seats }) => seats.length > 1) || finishes.some(({ alone }) => !alone)) return [];
  const running = matches.flatMap(({ heat, seats: [seat] }) =>
    seat && progress ? { ...seat, progress: progress.heats[heat]?.[0] ?? 0, wonMs: null, unit: progress.unit } : [],
  );
  const all = [...finishes, ...running];
  return all.length < 2 ? [] : ranked(all, raceOrder).map(([racer, place]) => ({ ...racer, place }));
}

export function useRacers({ room, session }: RoomContext): Racer[] {
  return racersOf(room, useStore(session.progress));
}

export function markOf({ progress, wonMs, unit }: Racer): string {
  return wonMs !== null && unit === 'lines' ? formatRecord(wonMs, 'ms') : formatNumber(progress);
}

/** The first so many, and the page's own players. */
export function RaceBoard({ context, most }: { context: RoomContext; most: number }): ReactNode {
  const racers = useRacers(context);
  const [leader] = racers;
  if (!leader) return null;
  const shown = racers.filter(({ member }, index) => index < most || isLocal(context.room, member));
  return (
    <div className={styles.race}>
      <p>
        {t(headings[leader.unit])}
        {shown.length < racers.length && `: ${t('the first {most} of {all}', { most, all: racers.length })}`}
      </p>
      <ol aria-label={t('The race')}>
        {shown.map((racer) => (
          <li
            key={racer.member}
            aria-current={context.room.yours.includes(racer.member) || undefined}
            style={{ '--share': racer.progress / Math.max(1, leader.progress) } as CSSProperties}
          >
            <span>{racer.place}</span>
            <Name>{racer.name}</Name>
            <strong>{markOf(racer)}</strong>
          </li>
        ))}
      </ol>
    </div>
  );
}
