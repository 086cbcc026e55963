import { t } from '@coinop/shared/i18n/translate';
import type { Progress } from '@coinop/shared/protocol/routes';
import { type ReactNode, useState } from 'react';
import { worded } from '../../i18n/tables';
import { Card } from '../../ui/card';
import { Chart } from '../../ui/chart';
import { Picker } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { countPlayers, formatDate, formatRecord } from '../../ui/wording';
import { boardPath } from '../board-address';
import { titleOf } from '../cabinets';
import { modeOf, useChoiceTitle, useGames } from '../choice-title';
import { Streak } from './streak';

export function ProgressCards({ progress: { bests, streak, achievements } }: { progress: Progress }): ReactNode {
  const earned = achievements.filter((each) => each.earned);
  return (
    <>
      {(bests.length > 0 || streak.longest > 0) && (
        <Card title={t('Progress')}>
          <Streak streak={streak} />
          <BestsOverTime bests={bests} />
        </Card>
      )}
      <Card title={t('Achievements')} aside={t('{count} of {all}', { count: earned.length, all: achievements.length })}>
        <Achievements label={t('Earned')} achievements={earned} />
        {earned.length < achievements.length && (
          <details>
            <summary>{t('The others')}</summary>
            <p className={layout.hint}>{t('They count with standard options, and no bot on your side.')}</p>
            <Achievements label={t('The others')} achievements={achievements.filter((each) => !each.earned)} />
          </details>
        )}
      </Card>
    </>
  );
}

function Achievements({ label, achievements }: Pick<Progress, 'achievements'> & { label: string }): ReactNode {
  return (
    <ul className={layout.list} aria-label={label}>
      {achievements.map(worded).map(({ id, game, title, blurb, earned }) => (
        <li key={id}>
          {earned && <Icon name="tick" label={t('Earned')} />}
          <div className={layout.grows}>
            <strong>{title}</strong>
            <p className={layout.hint}>
              {[game && titleOf(game), blurb, earned && formatDate(earned.at)].filter(Boolean).join(' · ')}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}

function BestsOverTime({ bests }: Pick<Progress, 'bests'>): ReactNode {
  const nameOf = useChoiceTitle();
  const games = useGames();
  const [chosen, choose] = useState<string | null>(null);
  const best =
    bests.find((each) => boardPath(each) === chosen) ??
    bests.toSorted((one, other) => other.steps.length - one.steps.length)[0];
  const [first, last] = [best?.steps[0], best?.steps.at(-1)];
  if (!best || !first || !last) return null;
  const unit = modeOf(games, best)?.ranking.unit ?? '';
  const options = bests.map((each) => ({
    value: boardPath(each),
    label: nameOf(each, each.content?.title) + (each.players > 1 ? ` · ${countPlayers(each.players)}` : ''),
  }));
  return (
    <>
      <Picker label={t('Board')} value={boardPath(best)} options={options} onChange={choose} />
      <Chart
        title={t('Your best')}
        figure={formatRecord(last.record, unit)}
        lines={[{ name: '', points: best.steps.map(({ at, record }) => [at, record]) }]}
        from={{ x: first.at, label: formatDate(first.at) }}
        to={{ x: last.at, label: formatDate(last.at) }}
        format={(record) => formatRecord(record, unit)}
      />
    </>
  );
}
