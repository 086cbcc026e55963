import { policiesOf } from '@coinop/shared/engine/policies';
import type { MatchInfo } from '@coinop/shared/protocol/room';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useShortcut } from '../../input/shortcut';
import { goTo } from '../../net/address';
import type { LiveMatch } from '../../net/live-match';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import { Dialog } from '../../ui/dialog';
import { Icon, IconButton, MuteButton } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { useTitle } from '../../ui/page';
import { useWakeLock } from '../../ui/wake-lock';
import { titleOf } from '../cabinets';
import { SettingsDialog } from '../settings/settings-dialog';
import { Chat } from './chat';
import { Invite } from './invite';
import styles from './match-screen.module.css';
import { MatchView } from './match-view';
import { LinkLight, Members } from './members';
import { holdsSeat, type RoomContext } from './room-context';

interface Props {
  context: RoomContext;
  match: LiveMatch;
  /** Shows the lobby instead, once this viewer has no seat. */
  onBack(): void;
}

function countPeople({ seats }: MatchInfo): number {
  return seats.filter(({ bot, quit }) => bot === null && !quit).length;
}

export function MatchScreen({ context, match, onBack }: Props): ReactNode {
  const { room, me, isHost, isAlone, send, session } = context;
  const [dialog, setDialog] = useState<'menu' | 'settings' | 'stop' | 'give-up' | null>(null);
  const load = useStore(match.load);
  const isSeated = holdsSeat(context, match.info);
  const isSolo = isSeated && countPeople(match.info) === 1;
  const canBeSaved = load.is === 'ready' && policiesOf(load.cabinet.game).canBeSaved;
  const isPaused = match.info.pause?.cause === 'player';
  const canSave = isSolo && canBeSaved;
  useTitle(titleOf(room.game));
  useWakeLock();

  const pause = (paused: boolean): void => void (room.match && session.link.send({ type: 'pause', paused }));
  // Nobody else is held up by a solo pause, so the menu brings one.
  const pausesItself = isSolo && !canBeSaved;
  const openMenu = (): void => {
    if (pausesItself) pause(true);
    setDialog('menu');
  };
  const resume = (): void => {
    pause(false);
    setDialog(null);
  };
  const closeMenu = pausesItself ? resume : () => setDialog(null);
  const quit = (): void => {
    setDialog(null);
    if (isAlone || !me) context.leave();
    else if (isSeated && room.match) send({ type: 'quit' });
    onBack();
  };
  const drawer = useDrawer(context);
  useShortcut('Escape', drawer.isOpen ? drawer.toggle : openMenu);

  const onVisibility = useEffectEvent(() => document.hidden && pausesItself && room.match && !dialog && openMenu());
  useEffect(() => {
    document.addEventListener('visibilitychange', onVisibility);
    return () => document.removeEventListener('visibilitychange', onVisibility);
  }, []);

  return (
    <div className={styles.screen} data-screen="match" data-seated={isSeated}>
      <header className={styles.rail}>
        <IconButton icon={pausesItself ? 'pause' : 'menu'} label="Menu" onClick={openMenu} />
        <IconButton icon="chat" label="Players and chat" aria-expanded={drawer.isOpen} onClick={drawer.toggle}>
          {drawer.unread > 0 && <span className={styles.unread}>{drawer.unread}</span>}
        </IconButton>
        <MuteButton />
        <div className={styles.status}>
          {!isSeated && (
            <span className={styles.watching}>
              {me?.role === 'player' && !match.info.seats.some(({ member }) => member === me.id)
                ? 'You play next'
                : 'Watching'}
            </span>
          )}
          {room.viewers > 0 && (
            <span title="Watching">
              <Icon name="eye" label="Viewers" /> <span>{room.viewers}</span>
            </span>
          )}
          {me && <LinkLight link={me.link} />}
        </div>
      </header>
      <main className={styles.play}>
        <h1 className={layout.unseen}>{titleOf(room.game)}</h1>
        <MatchView context={context} match={match} use="play" />
      </main>
      {drawer.isOpen && (
        <aside
          className={styles.drawer}
          aria-label="Room"
          onKeyDown={(event) => {
            if (event.key !== 'Escape' || event.defaultPrevented) return;
            event.preventDefault();
            drawer.toggle();
          }}
        >
          {me && <Chat context={context} />}
          <Members context={context} />
          <Invite context={context} />
        </aside>
      )}
      {dialog === 'menu' && (
        <Dialog title={isPaused || pausesItself ? 'Paused' : 'Menu'} onClose={closeMenu}>
          <div className={layout.stack}>
            <Button kind="primary" size="large" onClick={isPaused && (isSeated || isHost) ? resume : closeMenu}>
              {isSeated || isPaused ? 'Resume' : 'Back'}
            </Button>
            {!isSolo && !isPaused && (isSeated || isHost) && (
              <Button onClick={() => pause(true)}>Pause for everyone</Button>
            )}
            <Button onClick={() => setDialog('settings')}>Keys and sound</Button>
            {canSave && <Button onClick={() => goTo('/')}>Save and leave</Button>}
            {isHost && !isSolo && <Button onClick={() => setDialog('stop')}>Stop the match</Button>}
            <Button kind={isSeated ? 'danger' : 'plain'} onClick={canSave ? () => setDialog('give-up') : quit}>
              {isSeated || !me || isAlone ? 'Quit' : 'Back to the room'}
            </Button>
          </div>
        </Dialog>
      )}
      {dialog === 'settings' && <SettingsDialog game={room.game} onClose={() => setDialog('menu')} />}
      {dialog === 'stop' && (
        <Confirm
          title="Stop the match?"
          action="Stop it"
          onConfirm={() => send({ type: 'stop' })}
          onClose={() => setDialog('menu')}
        >
          {canBeSaved && !isSeated
            ? 'The run is put aside. Its players can continue it from their saved runs.'
            : 'It ends for everyone, with no result.'}
        </Confirm>
      )}
      {dialog === 'give-up' && (
        <Confirm title="Give up this run?" action="Give up" onConfirm={quit} onClose={() => setDialog('menu')}>
          You will not be able to continue it.
        </Confirm>
      )}
    </div>
  );
}

/** The panel of players and chat, and how many lines have come while it was shut. */
function useDrawer({ chat }: RoomContext): { isOpen: boolean; unread: number; toggle(): void } {
  const [isOpen, setOpen] = useState(false);
  const read = useRef(chat.at(-1)?.id);
  if (isOpen) read.current = chat.at(-1)?.id;
  const unread = chat.length - 1 - chat.findIndex(({ id }) => id === read.current);
  return { isOpen, unread, toggle: () => setOpen(!isOpen) };
}
