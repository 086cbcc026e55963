import { t } from '@coinop/shared/i18n/translate';
import { dailySchema, type Daily as Today } from '@coinop/shared/protocol/routes';
import type { ReactNode } from 'react';
import { request } from '../net/api';
import { loadProgress } from '../net/profile';
import { openRoom } from '../net/rooms';
import { useLoading } from '../state/loading';
import { useVerified } from '../state/verified';
import { ActionButton } from '../ui/action-button';
import { Card } from '../ui/card';
import layout from '../ui/layout.module.css';
import { Loaded } from '../ui/notice';
import { Page } from '../ui/page';
import { formatMoment } from '../ui/wording';
import { accentOf } from './accent';
import { Entries } from './board-entries';
import { modeOf, useChoiceTitle, useGames } from './choice-title';
import { playAlone } from './home/solo';
import { Streak } from './profile/streak';

/** Soon after midnight, a page that was left open shows the new day. */
const everyMs = 60_000;

export default function Daily(): ReactNode {
  const today = useLoading('daily', () => request('GET', '/api/v1/daily', { schema: dailySchema }), everyMs);
  const progress = useVerified('progress', loadProgress).value;
  return (
    <Page heading={t('Daily challenge')}>
      <Loaded from={today}>
        {({ day, endsAt, challenges }) => (
          <>
            <p>
              {t('Everyone gets the same luck until {endsAt}. Try as often as you like.', {
                endsAt: formatMoment(endsAt),
              })}
            </p>
            {progress && <Streak streak={progress.streak} />}
            <div className={layout.columns}>
              {challenges.map((challenge) => (
                <Challenge key={challenge.game} day={day} challenge={challenge} />
              ))}
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Challenge({ day, challenge }: { day: string; challenge: Today['challenges'][number] }): ReactNode {
  const { game, content } = challenge;
  const title = useChoiceTitle()(challenge, content?.title);
  const unit = modeOf(useGames(), challenge)?.ranking.unit;
  return (
    <div style={accentOf(game)}>
      <Card title={title}>
        <div className={layout.row}>
          <ActionButton
            kind="primary"
            aria-label={t('Play {title}', { title })}
            action={() => playAlone(game, { daily: true })}
          >
            {t('Play')}
          </ActionButton>
          <ActionButton action={() => openRoom({ game, daily: true })}>{t('With friends')}</ActionButton>
        </div>
        {unit !== undefined && <Entries board={challenge} daily={day} unit={unit} />}
      </Card>
    </div>
  );
}
