import { t } from '@coinop/shared/i18n/translate';
import type { Profile } from '@coinop/shared/protocol/routes';
import { type ReactNode, useState } from 'react';
import { request } from '../../net/api';
import { continueRun } from '../../net/rooms';
import type { Loading } from '../../state/loading';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Confirm } from '../../ui/confirm';
import { IconButton } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { toastError } from '../../ui/toasts';
import { formatDate } from '../../ui/wording';
import { titleOf } from '../cabinets';

/** Shows nothing if there are none. */
export function SavedRuns({ profile }: { profile: Loading<Profile> }): ReactNode {
  const [toDelete, setToDelete] = useState<string | null>(null);
  const runs = profile.value?.runs ?? [];
  if (runs.length === 0) return null;
  return (
    <Card title={t('Saved runs')}>
      <ul className={layout.list}>
        {runs.map(({ room, game, names, at }) => (
          <li key={room}>
            <div className={layout.grows}>
              <strong>{titleOf(game)}</strong>
              <p className={layout.hint}>
                <Name>{names.join(', ')}</Name> · {formatDate(at)}
              </p>
            </div>
            <Button kind="primary" onClick={() => continueRun(room).catch(toastError)}>
              {t('Continue')}
            </Button>
            <IconButton icon="close" label={t('Give up this run')} onClick={() => setToDelete(room)} />
          </li>
        ))}
      </ul>
      {toDelete !== null && (
        <Confirm
          title={t('Give up this run?')}
          action={t('Give up')}
          onClose={() => setToDelete(null)}
          onConfirm={() => request('DELETE', `/api/v1/profile/runs/${toDelete}`).then(profile.reload, toastError)}
        >
          {t('You will not be able to continue it.')}
        </Confirm>
      )}
    </Card>
  );
}
