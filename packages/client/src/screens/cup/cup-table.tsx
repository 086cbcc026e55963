import { t } from '@coinop/shared/i18n/translate';
import type { EntrantInfo } from '@coinop/shared/protocol/cup';
import type { RoomMessage } from '@coinop/shared/protocol/server-messages';
import type { CSSProperties, ReactNode } from 'react';
import { HandicapBadge } from '../../ui/handicap-badge';
import { Name } from '../../ui/name';
import styles from './cup.module.css';

export interface TableSize {
  most: number;
  /** More lines than these stand in columns, where a line cannot slide to its new place. */
  mostInOneColumn: number;
}

export function inOrder(standings: readonly EntrantInfo[]): EntrantInfo[] {
  return standings.toSorted((one, other) => one.place - other.place);
}

/** The first so many and the page's own players, each with what the last round brought them. */
export function CupTable({ room, size }: { room: RoomMessage; size: TableSize }): ReactNode {
  const { most, mostInOneColumn } = size;
  const { phase, finalists = [] } = room.cup ?? {};
  const table = inOrder(room.standings);
  const shown = table.filter(({ member }, index) => index < most || room.yours.includes(member));
  const before = shown.toSorted((one, other) => one.before - other.before);
  const handicaps = new Map(room.members.map(({ id, handicap }) => [id, handicap]));
  const isLong = shown.length > mostInOneColumn;
  return (
    <div className={styles.table} data-long={isLong || undefined}>
      <ol aria-label={t('Standings')}>
        {shown.map((entrant, index) => {
          const { id, member, name, place, points, rounds } = entrant;
          const [climbed, gained] = [entrant.before - place, rounds.at(-1)];
          return (
            <li
              key={id}
              aria-current={room.yours.includes(member) || undefined}
              style={{ '--from': isLong ? 0 : before.indexOf(entrant) - index } as CSSProperties}
            >
              <span className={styles.place} data-finalist={finalists.includes(id) || undefined}>
                {rounds.length > 0 ? place : ''}
              </span>
              <Name>{name}</Name>
              {phase !== 'over' && <HandicapBadge handicap={handicaps.get(member)} />}
              {climbed !== 0 && phase !== 'over' && (
                <span className={styles.moved} data-up={climbed > 0 || undefined}>
                  {`${climbed > 0 ? '▲' : '▼'}${Math.abs(climbed)}`}
                </span>
              )}
              <span className={styles.gained}>{typeof gained === 'number' && `+${gained}`}</span>
              <strong>{points}</strong>
            </li>
          );
        })}
      </ol>
      {shown.length < table.length && <p>{t('and {count} more', { count: table.length - shown.length })}</p>}
    </div>
  );
}
