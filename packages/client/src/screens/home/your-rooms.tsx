import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { rich } from '../../i18n/rich';
import { loadPlaces } from '../../net/admission';
import { useLoading } from '../../state/loading';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { someOf } from '../../ui/wording';
import { useChoiceTitle } from '../choice-title';

const everyMs = 10_000;
const maxShown = 3;
const maxNamed = 4;

/** The rooms that this browser still has a place in, but for those that are listed as saved runs. */
export function YourRooms({ except }: { except: readonly string[] }): ReactNode {
  const titleOf = useChoiceTitle();
  const places = useLoading('places', loadPlaces, everyMs).value ?? [];
  const shown = places.filter(({ room }) => !except.includes(room)).slice(0, maxShown);
  if (shown.length === 0) return null;
  return (
    <Card title={t('Your rooms')}>
      <ul className={layout.list} aria-label={t('Your rooms')}>
        {shown.map(({ room, title, others, seated, ...played }) => (
          <li key={room}>
            <div className={layout.grows}>
              <strong>{titleOf(played, title)}</strong>
              <p className={layout.hint}>
                {seated && t('Your match is on.')}{' '}
                {others.length > 0 && rich('With {names}', { names: <Name>{someOf(others, maxNamed)}</Name> })}
                {others.length === 0 && !seated && t('Nobody else is there yet.')}
              </p>
            </div>
            <LinkButton kind="primary" href={`/room/${room}`}>
              {t('Go back')}
            </LinkButton>
          </li>
        ))}
      </ul>
    </Card>
  );
}
