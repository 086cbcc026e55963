import { t } from '@coinop/shared/i18n/translate';
import type { Ratings } from '@coinop/shared/protocol/routes';
import type { ReactNode } from 'react';
import { loadRatings } from '../net/profile';
import { useVerified } from '../state/verified';
import { Card } from '../ui/card';
import { classNames } from '../ui/class-names';
import layout from '../ui/layout.module.css';
import { Name } from '../ui/name';
import { Loaded, Notice } from '../ui/notice';
import { ReportButton } from '../ui/report-button';
import { formatNumber, ordinal } from '../ui/wording';
import styles from './leaderboards.module.css';

export function RatingList({ game, mode }: { game: string; mode: string }): ReactNode {
  const loading = useVerified(`${game} ${mode}`, () => loadRatings({ game, mode }));
  return (
    <Card title={t('Ratings')}>
      <Loaded from={loading}>{(ratings) => <Entries {...ratings} />}</Loaded>
    </Card>
  );
}

function Entries({ entries, you }: Ratings): ReactNode {
  if (entries.length === 0) {
    return (
      <Notice title={t('No rating yet')}>
        <p>{t('Play a friend, or find a match from the home page.')}</p>
      </Notice>
    );
  }
  return (
    <>
      {you && (
        <p>{t('You are {place}, with {rating}.', { place: ordinal(you.place), rating: formatNumber(you.rating) })}</p>
      )}
      <ol className={layout.list} aria-label={t('Ratings')}>
        {entries.map(({ name, rating, matches }, index) => {
          const place = 1 + entries.findIndex((entry) => entry.rating === rating);
          return (
            <li key={index} className={classNames(styles.entry, place === 1 && styles.first)}>
              <span className={styles.place}>{ordinal(place)}</span>
              <div className={layout.grows}>
                <Name>{name}</Name>
                <div className={layout.hint}>
                  {t('{matches, plural, one {# match} other {# matches}}', { matches })}{' '}
                  <ReportButton about={{ names: [name] }} />
                </div>
              </div>
              <strong>{formatNumber(rating)}</strong>
            </li>
          );
        })}
      </ol>
    </>
  );
}
