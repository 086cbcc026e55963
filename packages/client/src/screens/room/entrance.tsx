import { en, t } from '@coinop/shared/i18n/translate';
import type { LinkState } from '@coinop/shared/room-client/link';
import type { ReactNode } from 'react';
import { urlOf } from '../../net/address';
import type { Session } from '../../net/session';
import { useStore } from '../../state/store';
import { Button, buttonClass, LinkButton } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { CodeForm } from '../code-form';
import styles from './entrance.module.css';
import { contextOf, type RoomContext } from './room-context';

interface Props {
  session: Session;
  onRetry(): void;
  children(context: RoomContext): ReactNode;
}

const refusalTitles: Readonly<Record<string, string>> = {
  'room-not-found': en('Room not found'),
  'not-found': en('Room not found'),
  'room-full': en('Room full'),
  'room-locked': en('Room locked'),
  kicked: en('Removed from the room'),
  replaced: en('Open in another tab'),
  left: en('You have left'),
};

/** Shows the room once it has been entered, and every state of the connection before, during and after. */
export function Entrance({ session, onRetry, children }: Props): ReactNode {
  const link = useStore(session.link.state);
  const state = useStore(session.state);
  const home = <LinkButton href="/">{t('Back to the arcade')}</LinkButton>;

  if (link.is === 'ended') {
    const title = t(refusalTitles[link.code] ?? en('Cannot enter'));
    const retry = (label: string): ReactNode => (
      <Button kind="primary" onClick={onRetry}>
        {label}
      </Button>
    );
    const actions = (
      <>
        {link.code === 'bad-origin' && <SetupLink />}
        {(link.code === 'room-locked' || link.code === 'room-full') && retry(t('Try again'))}
        {link.code === 'replaced' && retry(t('Play here instead'))}
        {link.code === 'replaced' && state.room && (
          <LinkButton href={`/w/${state.room.watch}`}>{t('Watch here')}</LinkButton>
        )}
        {home}
      </>
    );
    return (
      <Page title={title}>
        <Notice title={title} actions={actions}>
          <p>{t(link.message)}</p>
          {link.code.endsWith('not-found') && (
            <div className={styles.code}>
              <CodeForm />
            </div>
          )}
        </Notice>
      </Page>
    );
  }

  if (!state.room) {
    return (
      <Page title={t('Connecting')}>
        <Waiting link={link} hasEntered={false} home={home} />
      </Page>
    );
  }

  return (
    <>
      {children(contextOf(session, state, state.room))}
      {link.is !== 'open' && (
        <aside className={styles.veil} aria-label={t('Connection')}>
          <Waiting link={link} hasEntered home={home} />
        </aside>
      )}
      {state.notSaving && (
        <aside className={styles.warning} aria-label={t('Saving')}>
          <p role="alert">{t(state.notSaving)}</p>
        </aside>
      )}
    </>
  );
}

function Waiting({ link, hasEntered, home }: { link: LinkState; hasEntered: boolean; home: ReactNode }): ReactNode {
  const detail = 'detail' in link ? link.detail : undefined;
  if (link.is === 'blocked') {
    return (
      <Notice
        title={t('The game socket is blocked')}
        actions={
          <>
            <SetupLink />
            {home}
          </>
        }
      >
        <p>
          {detail ??
            t(
              'The page loads, but its WebSocket does not connect. Most often a reverse proxy is not passing on the Upgrade and Connection headers, or this network forbids WebSockets.',
            )}
        </p>
        <p className={layout.hint}>{t('Still trying.')}</p>
      </Notice>
    );
  }
  if (link.is === 'restarting') {
    return (
      <Notice title={t('Server restarting')} busy actions={home}>
        <p>{t('Stay here. The room comes back with it, and play goes on where it stopped.')}</p>
      </Notice>
    );
  }
  return (
    <Notice title={hasEntered ? t('Reconnecting') : t('Connecting')} busy actions={link.is === 'lost' && home}>
      {link.is === 'lost' && (
        <p>
          {detail ??
            (hasEntered ? t('The connection dropped. Your place is kept.') : t('The arcade does not answer yet.'))}
        </p>
      )}
    </Notice>
  );
}

/** To the server's own page, which the client's router does not know. */
function SetupLink(): ReactNode {
  return (
    <a className={buttonClass({ kind: 'primary' })} href={urlOf('/setup')}>
      {t('Check the set-up')}
    </a>
  );
}
