import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { arcade } from '../../net/arcade';
import { loadProfile } from '../../net/profile';
import { loadListedRooms } from '../../net/rooms';
import { useLoading } from '../../state/loading';
import { useStore } from '../../state/store';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Icon } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { NameField } from '../../ui/name-field';
import { Loaded } from '../../ui/notice';
import { Page } from '../../ui/page';
import { useListings } from '../cabinets';
import { useChoiceTitle } from '../choice-title';
import { CodeForm } from '../code-form';
import { CabinetCard } from './cabinet-card';
import styles from './home.module.css';
import { SavedRuns } from './saved-runs';
import { YourRooms } from './your-rooms';

const roomsEveryMs = 5000;

export function Home(): ReactNode {
  const profile = useLoading('profile', loadProfile);
  const [isKnown, listings] = [useStore(arcade) !== null, useListings()];
  return (
    <Page>
      <div className={styles.hero}>
        <div className={styles.pitch}>
          <h1>
            <span>{t('Pick a game.')}</span> <span>{t('Share a code.')}</span>
          </h1>
          <p>{t('Friends play or watch in their browsers. No account, nothing to install.')}</p>
        </div>
        <NameField />
        <CodeForm />
      </div>
      <YourRooms except={profile.value?.runs.map(({ room }) => room) ?? []} />
      <SavedRuns profile={profile} />
      {isKnown && (
        <>
          <ul className={styles.cabinets} aria-label={t('Games')}>
            {listings.map((listing, place) => (
              <CabinetCard isFirst={place === 0} key={listing.id} listing={listing} />
            ))}
          </ul>
          <ListedRooms />
        </>
      )}
    </Page>
  );
}

function ListedRooms(): ReactNode {
  const rooms = useLoading('rooms', loadListedRooms, roomsEveryMs);
  const titleOf = useChoiceTitle();
  return (
    <Card
      title={rooms.value?.some(({ code }) => code) ? t('Join or watch') : t('Watch')}
      aside={
        <LinkButton size="small" href="/tv">
          {t('Big screen')}
        </LinkButton>
      }
    >
      <Loaded from={rooms}>
        {(listed) =>
          listed.length === 0 ? (
            <p className={layout.hint}>
              {t('No room is listed right now. A host can list or open theirs under Host tools.')}
            </p>
          ) : (
            <ul className={layout.list}>
              {listed.map((room) => (
                <li key={room.watch}>
                  <div className={layout.grows}>
                    <strong>{titleOf(room, room.title)}</strong>{' '}
                    {room.playing && <span className={styles.live}>{t('Live')}</span>}
                    <p className={layout.hint}>
                      <Name>{room.players.join(', ')}</Name>
                    </p>
                  </div>
                  <span className={layout.hint}>
                    <Icon name="eye" label={t('Viewers')} /> {room.viewers}
                  </span>
                  {room.code && (
                    <LinkButton size="small" kind="primary" href={`/r/${room.code}`}>
                      {t('Join')}
                    </LinkButton>
                  )}
                  <LinkButton size="small" href={`/w/${room.watch}`}>
                    {t('Watch')}
                  </LinkButton>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
