import { t } from '@coinop/shared/i18n/translate';
import type { ResultMessage } from '@coinop/shared/protocol/server-messages';
import type { ReactNode } from 'react';
import { loadProgress } from '../../net/profile';
import { publicUrlOf } from '../../net/reach';
import { useLoading } from '../../state/loading';
import { useVerified } from '../../state/verified';
import layout from '../../ui/layout.module.css';
import { CopyButton } from '../../ui/share';
import { formatRecord } from '../../ui/wording';
import { modeOf, useChoiceTitle, useGames } from '../choice-title';
import { Streak } from '../profile/streak';

/** What the viewer's own match has brought: achievements, and for a daily challenge its streak and a line to share. */
export function Rewards({ result }: { result: ResultMessage }): ReactNode {
  const progress = useVerified(`${result.match} ${result.saved}`, loadProgress).value;
  const earned = progress?.achievements.filter((each) => each.earned?.match === result.match) ?? [];
  return (
    <>
      {earned.length > 0 && (
        <p className={layout.hint}>{t('Achieved: {titles}', { titles: earned.map(({ title }) => t(title)) })}</p>
      )}
      {result.daily && progress && <Streak streak={progress.streak} />}
      {result.daily && result.record !== null && <ShareLine result={result} record={result.record} />}
    </>
  );
}

function ShareLine({ result, record }: { result: ResultMessage; record: number }): ReactNode {
  const title = useChoiceTitle()(result, result.content?.title);
  const unit = modeOf(useGames(), result)?.ranking.unit ?? '';
  const link = useLoading('daily', () => publicUrlOf('/daily')).value;
  const line = [t('Daily challenge {day}', { day: result.daily ?? '' }), title, formatRecord(record, unit), link]
    .filter(Boolean)
    .join(' · ');
  return (
    <div>
      <p className={layout.hint} data-testid="share-line">
        {line}
      </p>
      <CopyButton size="small" text={line}>
        {t('Copy to share')}
      </CopyButton>
    </div>
  );
}
