import { t } from '@coinop/shared/i18n/translate';
import { type Board, leaderboardSchema } from '@coinop/shared/protocol/routes';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { request } from '../net/api';
import { useVerified } from '../state/verified';
import { classNames } from '../ui/class-names';
import layout from '../ui/layout.module.css';
import { Name } from '../ui/name';
import { Loaded, Notice } from '../ui/notice';
import { ReportButton } from '../ui/report-button';
import { formatDate, formatRecord, ordinal } from '../ui/wording';
import { boardQuery, type Period } from './board-address';
import styles from './leaderboards.module.css';
import { RaceButton } from './replay/race-button';

interface Props {
  board: Pick<Board, 'game' | 'mode'> & Partial<Board>;
  period?: Period;
  /** The day whose challenge it is. */
  daily?: string;
  unit: string;
}

export function Entries({ board: { game, mode, ...rest }, period, daily, unit }: Props): ReactNode {
  const path = `/api/v1/leaderboards/${game}/${mode}?${boardQuery(rest, period)}${daily ? `&daily=${daily}` : ''}`;
  const loading = useVerified(path, () => request('GET', path, { schema: leaderboardSchema }));
  return (
    <Loaded from={loading}>
      {({ entries }) =>
        entries.length === 0 ? (
          <Notice title={t('No record yet')}>
            <p>{period === 'today' ? t('A day begins at midnight UTC.') : t('First place is there for the taking.')}</p>
          </Notice>
        ) : (
          <ol className={layout.list} aria-label={t('Records')}>
            {entries.map(({ match, names, record, at }) => {
              const place = 1 + entries.findIndex((entry) => entry.record === record);
              return (
                <li key={match} className={classNames(styles.entry, place === 1 && styles.first)}>
                  <span className={styles.place}>{ordinal(place)}</span>
                  <div className={layout.grows}>
                    <Name>{names.join(', ')}</Name>
                    <div className={layout.hint}>
                      {formatDate(at)} · <Link href={`/replay/${match}`}>{t('Replay')}</Link>{' '}
                      <ReportButton about={{ record: match, names }} />
                    </div>
                  </div>
                  {unit === 'ms' && (
                    <RaceButton result={{ game, mode, match }} isDaily={daily !== undefined || undefined} />
                  )}
                  <strong>{formatRecord(record, unit)}</strong>
                </li>
              );
            })}
          </ol>
        )
      }
    </Loaded>
  );
}
