import { policiesOf } from '@coinop/shared/engine/policies';
import { t } from '@coinop/shared/i18n/translate';
import type { ClientMessage } from '@coinop/shared/protocol/client-messages';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useStrayGuard } from '../../input/presses';
import { goTo } from '../../net/address';
import type { LiveMatch } from '../../net/live-match';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import { Dialog } from '../../ui/dialog';
import layout from '../../ui/layout.module.css';
import { EndCup } from '../cup/end-cup';
import { SettingsDialog } from '../settings/settings-dialog';
import { useBackQuestion } from './back-button';
import { ControllerChoice } from './controller-choice';
import { MissingPads, usePadless } from './missing-pads';
import { isLocal, pausersOf, playsForOthers, type RoomContext, runningCup, seatedMembers } from './room-context';

export interface MatchMenu {
  /** A pause holds up nobody but those at this screen, so the menu brings one. */
  pausesItself: boolean;
  open(): void;
  /** Whichever of its dialogs is open. */
  dialog: ReactNode;
}

/** `onBack` shows the lobby instead of the match, once this viewer has no seat. */
export function useMatchMenu(context: RoomContext, match: LiveMatch, onBack: () => void): MatchMenu {
  const { room, me, isHost, isAlone, send, session } = context;
  const [shown, show] = useState<'menu' | 'settings' | 'stop' | 'skip' | 'quit' | 'restart' | null>(null);
  const load = useStore(match.load);
  const isConnected = useStore(session.link.state).is === 'open';
  const isRunning = room.match !== null;
  const cup = runningCup(room);
  const seated = context.matches.flatMap(({ info }) => seatedMembers(context, info));
  const isSeated = seated.length > 0;
  // A cup's heats pause together.
  const heats = cup ? room.matches : context.matches.map(({ info }) => info);
  const people = heats.flatMap(({ seats }) => seats).filter(({ bot, quit }) => bot === null && !quit);
  const isSolo = isSeated && people.length === 1;
  const isAllHere = isSeated && people.every((each) => isLocal(room, each.member));
  const canBeSaved = load.is === 'ready' && policiesOf(load.cabinet.game).canBeSaved;
  const canSave = canBeSaved && isSeated && people.every((each) => room.yours.includes(each.member));
  const mayPause = isHost || (isSeated && !cup);
  const pausesItself = isAllHere && mayPause && load.is === 'ready' && !canBeSaved;
  const isPaused = isConnected && room.match?.pause?.cause === 'player';

  const pause = (paused: boolean, post = (message: ClientMessage) => session.link.send(message)): void => {
    for (const member of isRunning ? pausersOf(context) : []) post({ type: 'pause', member, paused });
  };
  // Asked for whenever it is lacking: after a reconnection too, or when the last other player has quit.
  const lacksPause = shown !== null && pausesItself && isConnected && !isPaused;
  const hasHadPause = useRef(false);
  useEffect(() => {
    hasHadPause.current = shown !== null && isConnected && (isPaused || hasHadPause.current);
  });
  // A controller can end the pause, but cannot reach this menu.
  const onLackingPause = useEffectEvent(() => (hasHadPause.current ? show(null) : pause(true)));
  useEffect(() => void (lacksPause && onLackingPause()), [lacksPause]);

  const onVisibility = useEffectEvent(() => document.hidden && isRunning && show(shown ?? 'menu'));
  useEffect(() => {
    if (!pausesItself) return;
    onVisibility();
    document.addEventListener('visibilitychange', onVisibility);
    return () => document.removeEventListener('visibilitychange', onVisibility);
  }, [pausesItself]);
  const padless = usePadless(context).length;
  // The others are still playing when an unplugged pad opens the menu.
  const [interruptions, setInterruptions] = useState(0);
  useStrayGuard(interruptions > 0 && shown === 'menu', interruptions, { leastMs: 1000 });
  const onUnplugged = useEffectEvent(() => {
    if (!isRunning || shown !== null) return;
    setInterruptions(interruptions + 1);
    show('menu');
  });
  useEffect(() => void (padless > 0 && pausesItself && onUnplugged()), [padless, pausesItself]);
  useBackQuestion(isSeated && isRunning && !canSave ? () => show('quit') : null);

  const resume = (): void => {
    pause(false);
    show(null);
  };
  const close = pausesItself ? resume : () => show(null);
  const toMenu = (): void => show('menu');
  const quit = (): void => {
    show(null);
    if ((isAlone && !cup) || !me) context.leave();
    else if (isRunning) for (const each of seated) send({ type: 'quit', member: each });
    onBack();
  };

  const mayRestart = isHost && isAllHere && !cup && room.matches.length <= context.matches.length;
  const restart = (): void => {
    if (send({ type: 'restart' })) show(null);
  };

  const dialogs = {
    menu: (
      <Dialog title={isPaused ? t('Paused') : t('Menu')} onClose={close}>
        <MissingPads context={context} />
        {!isConnected && <p role="status">{t('Not connected. The match may be going on without you.')}</p>}
        {isConnected && isSeated && !pausesItself && !canBeSaved && room.match?.pause === null && (
          <p>{t('The match goes on.')}</p>
        )}
        <div className={layout.stack}>
          <Button kind="primary" size="large" onClick={isPaused && mayPause ? resume : close}>
            {(isPaused ? mayPause : isSeated) ? t('Resume') : t('Back')}
          </Button>
          {mayRestart && <Button onClick={canBeSaved ? () => show('restart') : restart}>{t('Restart')}</Button>}
          {!isSolo && !pausesItself && !isPaused && mayPause && (
            <Button onClick={() => pause(true, send)}>{t('Pause for everyone')}</Button>
          )}
          {me?.screen !== null && <ControllerChoice context={context} />}
          <Button onClick={() => show('settings')}>{t('Keys and sound')}</Button>
          {canSave && <Button onClick={() => goTo('/')}>{t('Save and leave')}</Button>}
          {isHost && cup && <Button onClick={() => show('skip')}>{t('Skip this round')}</Button>}
          {isHost && (cup || !isSolo || room.matches.length > 1) && (
            <Button onClick={() => show('stop')}>
              {cup ? (cup.kind === 'cup' ? t('End the cup') : t('End the tournament')) : t('Stop the match')}
            </Button>
          )}
          {(isSeated || !playsForOthers(room, match.info)) && (
            <Button kind={isSeated ? 'danger' : 'plain'} onClick={isSeated && isRunning ? () => show('quit') : quit}>
              {isSeated || !me || (isAlone && !cup) ? t('Quit') : t('Back to the room')}
            </Button>
          )}
        </div>
      </Dialog>
    ),
    settings: <SettingsDialog game={room.game} onClose={toMenu} />,
    skip: (
      <Confirm
        key="skip"
        title={t('Skip this round?')}
        action={t('Skip it')}
        onConfirm={() => send({ type: 'skip', phase: 'play' })}
        onClose={toMenu}
      >
        {t('Nobody gets points for it, and there is a new vote.')}
      </Confirm>
    ),
    stop: cup ? (
      <EndCup key="stop" context={context} cup={cup} onClose={toMenu} />
    ) : (
      <Confirm
        key="stop"
        title={t('Stop the match?')}
        action={t('Stop it')}
        onConfirm={() => send({ type: 'stop' })}
        onClose={toMenu}
      >
        {canBeSaved && !isSeated
          ? t('The run is put aside. Its players can continue it from their saved runs.')
          : t('It ends for everyone, with no result.')}
      </Confirm>
    ),
    restart: (
      <Confirm title={t('Start a new run?')} action={t('Restart')} onConfirm={restart} onClose={toMenu}>
        {t('You will not be able to continue this one.')}
      </Confirm>
    ),
    quit: canSave ? (
      <Confirm title={t('Give up this run?')} action={t('Give up')} onConfirm={quit} onClose={toMenu}>
        {t('You will not be able to continue it.')}
      </Confirm>
    ) : (
      <Confirm title={t('Quit the match?')} action={t('Quit')} onConfirm={quit} onClose={toMenu}>
        {isSolo && !cup
          ? t('Unless it is over already, it counts for nothing.')
          : seated.length > 1
            ? t('Everyone on this screen who is still in comes last, with no points.')
            : t('Unless you are out already, you come last, with no points.')}
      </Confirm>
    ),
  };
  return { pausesItself, open: toMenu, dialog: shown && dialogs[shown] };
}
