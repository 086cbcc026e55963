import { en, t } from '@coinop/shared/i18n/translate';
import type { Profile as ProfileData } from '@coinop/shared/protocol/routes';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { profileSecret } from '../../net/api';
import { loadProfile, loadProgress } from '../../net/profile';
import { useLoading } from '../../state/loading';
import { useStore } from '../../state/store';
import { useVerified } from '../../state/verified';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import layout from '../../ui/layout.module.css';
import { Loaded } from '../../ui/notice';
import { Page } from '../../ui/page';
import { countPlayers, formatDate, formatNumber, formatRecord, ordinal } from '../../ui/wording';
import { boardPath } from '../board-address';
import { modeOf, useChoiceTitle, useGames } from '../choice-title';
import { SavedRuns } from '../home/saved-runs';
import { Claim } from './claim';
import { ProfileTools } from './profile-tools';
import { ProgressCards } from './progress';

// biome-ignore format: a table
const endings = { won: en('Won'), lost: en('Lost'), finished: en('Finished'), timeout: en('Time is up'), abandoned: en('Stopped') };

export default function Profile(): ReactNode {
  const secret = useStore(profileSecret);
  const profile = useLoading(secret, loadProfile);
  const progress = useVerified(secret, loadProgress).value;
  return (
    <Page heading={t('Profile')}>
      <SavedRuns profile={profile} />
      <div className={layout.columns}>
        <Card title={t('Matches')}>
          <Loaded from={profile}>{({ matches }) => <Matches matches={matches} />}</Loaded>
        </Card>
        <Card title={t('Bests')}>
          <Loaded from={profile}>{({ bests }) => <Bests bests={bests} />}</Loaded>
        </Card>
        {progress && <ProgressCards progress={progress} />}
        <ProfileTools
          hasProfile={secret !== null}
          hasCode={profile.value?.recoverable === true}
          onChange={profile.reload}
        />
      </div>
      <Claim replaces={secret !== null} />
    </Page>
  );
}

function Matches({ matches }: Pick<ProfileData, 'matches'>): ReactNode {
  const titleOf = useChoiceTitle();
  if (matches.length === 0)
    return <p className={layout.hint}>{t('The matches that you finish appear here, each with its replay.')}</p>;
  return (
    <ul className={layout.list} aria-label={t('Matches')}>
      {matches.map((match) => {
        const { place = 0, score = 0 } = match.seats[match.seat] ?? {};
        const isContest = match.result === 'finished' && match.seats.length > 1;
        const played = isContest
          ? t('{place} of {all}', { place: ordinal(place), all: match.seats.length })
          : t(endings[match.result]);
        const outcome = match.seats[match.seat]?.forfeited ? t('Forfeited') : played;
        return (
          <li key={`${match.match} ${match.seat}`}>
            <div className={layout.grows}>
              <strong>{titleOf(match, match.content?.title)}</strong>
              <p className={layout.hint}>
                {t('{outcome} · score {score} · {date}', {
                  outcome,
                  score: formatNumber(score),
                  date: formatDate(match.at),
                })}
              </p>
            </div>
            {match.replay && (
              <LinkButton size="small" href={`/replay/${match.match}`}>
                {t('Replay')}
              </LinkButton>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Bests({ bests }: Pick<ProfileData, 'bests'>): ReactNode {
  const titleOf = useChoiceTitle();
  const games = useGames();
  if (bests.length === 0)
    return (
      <p className={layout.hint}>
        {t('Finish a match with no bots and standard options to set one. A race counts only if you reach its goal.')}
      </p>
    );
  return (
    <ul className={layout.list} aria-label={t('Bests')}>
      {bests.map((best) => (
        <li key={boardPath(best)}>
          <div className={layout.grows}>
            <strong>{formatRecord(best.record, modeOf(games, best)?.ranking.unit ?? '')}</strong>
            <p className={layout.hint}>
              <Link
                href={boardPath(best)}
              >{`${titleOf(best, best.content?.title)} · ${countPlayers(best.players)}`}</Link>
            </p>
          </div>
          {best.replay && (
            <LinkButton size="small" href={`/replay/${best.match}`}>
              {t('Replay')}
            </LinkButton>
          )}
        </li>
      ))}
    </ul>
  );
}
