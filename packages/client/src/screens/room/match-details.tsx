import type { Game } from '@coinop/shared/engine/game';
import { findMode } from '@coinop/shared/engine/options';
import { t } from '@coinop/shared/i18n/translate';
import type { ResultMessage } from '@coinop/shared/protocol/server-messages';
import { type ReactNode, useState } from 'react';
import { loadRatings } from '../../net/profile';
import { useLoading } from '../../state/loading';
import { bestRuns, gapsOf } from '../../state/splits';
import { useStore } from '../../state/store';
import { Chart } from '../../ui/chart';
import layout from '../../ui/layout.module.css';
import { formatClock, formatNumber, formatRecord, ordinal } from '../../ui/wording';
import styles from './match-details.module.css';

/** How the match went, under its table. `isOwn` if the viewer played in it. */
export function MatchDetails({
  game,
  result,
  isOwn,
}: {
  game: Game;
  result: ResultMessage;
  isOwn: boolean;
}): ReactNode {
  const { chart, durationMs, seats } = result;
  return (
    <>
      {isOwn && result.movesRatings && result.saved && <OwnRating result={result} />}
      {chart && (
        <div className={styles.details}>
          <Chart
            title={t(chart.label)}
            lines={chart.lines.map((values, seat) => ({
              name: seats[seat]?.name ?? '',
              points: values.map((value, index) => [Math.min(durationMs, index * chart.everyMs), value]),
            }))}
            from={{ x: 0, label: formatClock(0) }}
            to={{ x: durationMs, label: formatClock(durationMs) }}
            format={formatNumber}
          />
          <Splits game={game} result={result} isCompared={isOwn && result.unrated === null && !result.daily} />
        </div>
      )}
    </>
  );
}

function Splits({ game, result, isCompared }: { game: Game; result: ResultMessage; isCompared: boolean }): ReactNode {
  const { mode, match, splits = [] } = result;
  useStore(bestRuns);
  const gaps = isCompared ? gapsOf(game, mode, splits, match) : [];
  const unit = findMode(game, mode)?.ranking.unit === 'ms' ? 'ms' : null;
  return (
    splits.length > 0 && (
      <section aria-label={t('Splits')}>
        <p className={layout.hint}>{gaps.length > 0 ? t('Splits, against your best') : t('Splits')}</p>
        <ol className={styles.splits}>
          {splits.map((split, index) => (
            <li key={index}>
              {unit ? formatRecord(split, unit) : formatNumber(split)}{' '}
              <span data-ahead={gaps[index]?.isAhead}>{gaps[index]?.text}</span>
            </li>
          ))}
        </ol>
      </section>
    )
  );
}

/** The rating moves once the replay has verified the match, which can take a moment. */
const ratingEveryMs = 4000;

function OwnRating({ result }: { result: ResultMessage }): ReactNode {
  const [hasMoved, setMoved] = useState(false);
  const you = useLoading(result.match, () => loadRatings(result), hasMoved ? undefined : ratingEveryMs).value?.you;
  if (hasMoved !== (you?.match === result.match)) setMoved(!hasMoved);
  if (you?.match !== result.match) return null;
  const change = `${you.change < 0 ? '' : '+'}${you.change}`;
  return (
    <p role="status">
      {t('Your rating is {rating} ({change}), {place} in this arcade.', {
        rating: formatNumber(you.rating),
        change,
        place: ordinal(you.place),
      })}
    </p>
  );
}
