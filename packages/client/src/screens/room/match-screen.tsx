import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useState } from 'react';
import { useShortcut } from '../../input/shortcut';
import type { LiveMatch } from '../../net/live-match';
import { isDrafting } from '../../state/draft';
import { ghost } from '../../state/ghost';
import { useStore } from '../../state/store';
import { FullScreenButton } from '../../ui/full-screen';
import { Icon, IconButton, MuteButton } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { onDemand } from '../../ui/on-demand';
import { useTitle } from '../../ui/page';
import { useWakeLock } from '../../ui/wake-lock';
import { titleOf } from '../cabinets';
import { HeatGrid } from '../heats/heat-grid';
import { RoundBar } from '../heats/round-bar';
import { SpectatorBar } from '../heats/spectator-bar';
import { Chat, chatDraft, useUnread } from './chat';
import { Controller } from './controller';
import { Invite } from './invite';
import { useMatchMenu } from './match-menu';
import styles from './match-screen.module.css';
import { LinkLight, Members } from './members';
import { playsAlone } from './retry';
import { holdsSeat, isController, isPlayedHere, isShared, type RoomContext } from './room-context';
import { PlayNext } from './start-button';

const Ghost = onDemand(() => import('./ghost'));

interface Props {
  context: RoomContext;
  match: LiveMatch;
  /** Shows the lobby instead, once this viewer has no seat. */
  onBack(): void;
}

export function MatchScreen({ context, match, onBack }: Props): ReactNode {
  const { room, me } = context;
  const isSeated = context.matches.some(({ info }) => holdsSeat(context, info));
  const load = useStore(match.load);
  const rival = useStore(ghost);
  const menu = useMatchMenu(context, match, onBack);
  const drawer = useDrawer(context, isSeated);
  useTitle(titleOf(room.game));
  useWakeLock();
  useShortcut('Escape', drawer.isOpen ? drawer.toggle : menu.open);

  return (
    <div className={styles.screen} data-screen="match" data-seated={isSeated}>
      <header className={styles.rail}>
        <IconButton icon={menu.pausesItself ? 'pause' : 'menu'} label={t('Menu')} onClick={menu.open} />
        <IconButton icon="chat" label={t('Players and chat')} aria-expanded={drawer.isOpen} onClick={drawer.toggle}>
          {drawer.unread > 0 && <span className={styles.unread}>{drawer.unread}</span>}
        </IconButton>
        <MuteButton />
        {(isShared(room) || isController(room)) && <FullScreenButton />}
        <div className={styles.status}>
          {!isSeated && room.relayed.length === 0 && (
            <span className={styles.watching}>
              {me?.role === 'player' &&
              (me.ready || !room.policy.matchmaking) &&
              ![...room.matches.flatMap(({ seats }) => seats), ...room.finishes].some(({ member }) => member === me.id)
                ? t('You play next')
                : t('Watching')}
            </span>
          )}
          {room.viewers > 0 && (
            <span title={t('Viewers')}>
              <Icon name="eye" label={t('Viewers')} /> <span>{room.viewers}</span>
            </span>
          )}
          {me && <LinkLight link={me.link} />}
        </div>
      </header>
      <main className={styles.play}>
        <h1 className={layout.unseen}>{titleOf(room.game)}</h1>
        <RoundBar context={context} />
        {room.policy.matchmaking && (
          <div className={styles.looking} role="status">
            {isSeated &&
              match.info.seats.some(({ bot }) => bot) &&
              t('Looking for an opponent. You play a bot meanwhile.')}
            <PlayNext context={context} />
          </div>
        )}
        {isController(room) && isSeated && load.is === 'ready' ? (
          <Controller
            context={context}
            match={match}
            load={load}
            seat={match.info.seats.findIndex(({ member }) => member === me?.id)}
          />
        ) : rival?.game === match.info.game && rival.mode === match.info.mode && isSeated && playsAlone(context) ? (
          <div className={styles.race}>
            <HeatGrid context={context} use="play" />
            <Ghost id={rival.match} match={match} />
          </div>
        ) : (
          <HeatGrid context={context} use="play" />
        )}
        {!isPlayedHere(context) && <SpectatorBar context={context} />}
      </main>
      {drawer.isOpen && (
        <aside
          className={styles.drawer}
          aria-label={t('Room')}
          onKeyDown={(event) => {
            if (event.key !== 'Escape' || event.defaultPrevented) return;
            event.preventDefault();
            drawer.toggle();
          }}
        >
          {me && <Chat context={context} onSent={drawer.onSent} />}
          <Members context={context} />
          <Invite context={context} />
        </aside>
      )}
      {menu.dialog}
    </div>
  );
}

interface Drawer {
  isOpen: boolean;
  unread: number;
  toggle(): void;
  onSent(): void;
}

/** The panel of players and chat. If the match starts in the middle of a line, it is open until that is sent. */
function useDrawer(context: RoomContext, isSeated: boolean): Drawer {
  const [state, setState] = useState<'shut' | 'open' | 'for-a-line'>(() =>
    isDrafting(chatDraft(context.room)) ? 'for-a-line' : 'shut',
  );
  return {
    isOpen: state !== 'shut',
    unread: useUnread(context),
    toggle: () => setState(state === 'shut' ? 'open' : 'shut'),
    onSent: () => state === 'for-a-line' && isSeated && setState('shut'),
  };
}
