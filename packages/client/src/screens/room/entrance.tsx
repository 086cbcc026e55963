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
  'room-not-found': 'Room not found',
  'not-found': 'Room not found',
  'room-full': 'Room full',
  'room-locked': 'Room locked',
  kicked: 'Removed from the room',
  replaced: 'Open in another tab',
  left: 'You have left',
};

/** The server's own page, which the client's router does not know. */
const setup = (
  <a className={buttonClass({ kind: 'primary' })} href={urlOf('/setup')}>
    Check the set-up
  </a>
);

/** Shows the room once it has been entered, and every state of the connection before, during and after. */
export function Entrance({ session, onRetry, children }: Props): ReactNode {
  const link = useStore(session.link.state);
  const state = useStore(session.state);
  const home = <LinkButton href="/">Back to the arcade</LinkButton>;

  if (link.is === 'ended') {
    const title = refusalTitles[link.code] ?? 'Cannot enter';
    const retry = (label: string): ReactNode => (
      <Button kind="primary" onClick={onRetry}>
        {label}
      </Button>
    );
    const actions = (
      <>
        {link.code === 'bad-origin' && setup}
        {(link.code === 'room-locked' || link.code === 'room-full') && retry('Try again')}
        {link.code === 'replaced' && retry('Play here instead')}
        {link.code === 'replaced' && state.room && <LinkButton href={`/w/${state.room.watch}`}>Watch here</LinkButton>}
        {home}
      </>
    );
    return (
      <Page title={title}>
        <Notice title={title} actions={actions}>
          <p>{link.message}</p>
          {title === refusalTitles['room-not-found'] && (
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
      <Page title="Connecting">
        <Waiting link={link} hasEntered={false} home={home} />
      </Page>
    );
  }

  return (
    <>
      {children(contextOf(session, state, state.room))}
      {link.is !== 'open' && (
        <aside className={styles.veil} aria-label="Connection">
          <Waiting link={link} hasEntered home={home} />
        </aside>
      )}
      {state.notSaving && (
        <aside className={styles.warning} aria-label="Saving">
          <p role="alert">{state.notSaving}</p>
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
        title="The game socket is blocked"
        actions={
          <>
            {setup}
            {home}
          </>
        }
      >
        <p>
          {detail ??
            'The page loads, but its WebSocket does not connect. Most often a reverse proxy is not passing on the Upgrade and Connection headers, or this network forbids WebSockets.'}
        </p>
        <p className={layout.hint}>Still trying.</p>
      </Notice>
    );
  }
  if (link.is === 'restarting') {
    return (
      <Notice title="Server restarting" busy actions={home}>
        <p>Stay here. The room comes back with it, and play goes on where it stopped.</p>
      </Notice>
    );
  }
  return (
    <Notice title={hasEntered ? 'Reconnecting' : 'Connecting'} busy actions={link.is === 'lost' && home}>
      {link.is === 'lost' && (
        <p>
          {detail ?? (hasEntered ? 'The connection dropped. Your place is kept.' : 'The arcade does not answer yet.')}
        </p>
      )}
    </Notice>
  );
}
