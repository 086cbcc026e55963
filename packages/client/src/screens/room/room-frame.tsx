import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useState } from 'react';
import { useStrayGuard } from '../../input/presses';
import { useShortcut } from '../../input/shortcut';
import { Button } from '../../ui/button';
import { Actions, Dialog } from '../../ui/dialog';
import { IconButton, MuteButton } from '../../ui/icon';
import { Logo, Page } from '../../ui/page';
import { RoomCode } from '../../ui/room-code';
import { titleOf } from '../cabinets';
import { SettingsDialog } from '../settings/settings-dialog';
import { Chat } from './chat';
import { ControllerChoice } from './controller-choice';
import { CouchCard } from './couch';
import { Invite, shownCode } from './invite';
import { Members } from './members';
import { isShared, type RoomContext } from './room-context';
import styles from './room-frame.module.css';
import { PlayNext } from './start-button';
import { Welcome } from './welcome';

interface Props {
  context: RoomContext;
  screen: 'lobby' | 'results' | 'cup';
  children: ReactNode;
}

/** What surrounds the lobby and the results: the header, the invitation, the people and their chat. */
export function RoomFrame({ context, screen, children }: Props): ReactNode {
  const { room, me, isAlone } = context;
  const [dialog, setDialog] = useState<'quit' | 'settings' | null>(null);
  const code = shownCode(room);
  const isGuarded = useStrayGuard(context.witnessed !== null);
  const close = (): void => setDialog(null);

  const header = (
    <>
      <div className={styles.logo}>
        <Logo />
      </div>
      <p className={styles.code}>{code && <RoomCode code={code} />}</p>
      <MuteButton />
      <IconButton icon="sliders" label={t('Settings')} onClick={() => setDialog('settings')} />
      <Button size="small" onClick={() => setDialog('quit')}>
        {t('Leave')}
      </Button>
    </>
  );

  return (
    <Page title={titleOf(room.game)} header={header} isGuarded={isGuarded}>
      <div className={styles.frame} data-screen={screen}>
        <div className={styles.main}>
          <Welcome context={context} />
          <PlayNext context={context} />
          {screen !== 'cup' && <ControllerChoice context={context} />}
          {children}
          {screen === 'cup' && <ControllerChoice context={context} />}
        </div>
        <div className={styles.side}>
          <Invite context={context} />
          {isShared(room) && <CouchCard context={context} />}
          <Members context={context} />
          {me && !isShared(room) && <CouchCard context={context} />}
          {me && <Chat context={context} />}
        </div>
      </div>
      {screen !== 'results' && <QuitKey onPress={() => setDialog('quit')} />}
      {dialog === 'settings' && <SettingsDialog game={room.game} onClose={close} />}
      {dialog === 'quit' && (
        <Dialog title={t('Leave the room?')} onClose={close}>
          <p>
            {me && !isAlone ? t('The others play on, and you give up your points.') : t('You go back to the arcade.')}
          </p>
          <Actions>
            <Button kind="primary" onClick={context.leave}>
              {t('Quit')}
            </Button>
            <Button onClick={close}>{t('Stay')}</Button>
          </Actions>
        </Dialog>
      )}
    </Page>
  );
}

function QuitKey({ onPress }: { onPress(): void }): ReactNode {
  useShortcut('Escape', onPress);
  return null;
}
