import { t } from '@coinop/shared/i18n/translate';
import type { RoomMessage } from '@coinop/shared/protocol/server-messages';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../net/address';
import { canInvite, useReach } from '../../net/reach';
import { useLoading } from '../../state/loading';
import { Button, buttonClass } from '../../ui/button';
import { Actions, Dialog } from '../../ui/dialog';
import { FullScreenButton } from '../../ui/full-screen';
import { Icon } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { RoomCode } from '../../ui/room-code';
import { CopyButton, QrCode } from '../../ui/share';
import { AddressChoice, NoAddress, spoken } from './address-choice';
import { HostTools } from './host-tools';
import styles from './invite.module.css';
import type { RoomContext } from './room-context';

export function shownCode({ code, policy }: RoomMessage): string | null {
  return policy.hideCode ? null : code;
}

/** For a TV on another device. The token is in the fragment, which a browser sends to no server and no log. */
function ScreenLink({ context: { room, session }, home }: { context: RoomContext; home: string }): ReactNode {
  const token = useLoading(room.code, async () => session.admitter.screenToken?.()).value;
  const link = token && urlOf(`/room/${room.id}/tv#${new URLSearchParams({ token })}`, home);
  return link && <CopyButton text={link}>{t('Copy big screen link')}</CopyButton>;
}

export function Invite({ context }: { context: RoomContext }): ReactNode {
  const { room, isHost } = context;
  const reach = useReach();
  const [isSharing, setSharing] = useState(false);
  const code = shownCode(room);
  if (!reach) return null;
  const { home } = reach;
  const invite = urlOf(`/r/${room.code}`, home);
  const watch = urlOf(`/w/${room.watch}`, home);
  // On a stream, the address of the host's own computer is as private as the code.
  const showsLink = code !== null && canInvite(reach);

  if (room.code === null) {
    return (
      <section className={styles.invite} aria-label={t('Invite')}>
        <p className={layout.grows}>{t('You are watching.')}</p>
        <CopyButton size="small" text={watch}>
          {t('Copy watch link')}
        </CopyButton>
      </section>
    );
  }

  return (
    <section className={styles.invite} aria-label={t('Invite')}>
      <div className={styles.words}>
        <p className={layout.hint}>
          {t('Room code')} {room.policy.locked && <Icon name="lock" label={t('Locked')} />}
        </p>
        <p className={styles.code} data-testid="code">
          {code ? <RoomCode code={code} /> : t('Hidden')}
        </p>
        {(showsLink || reach.is === 'public') && (
          <p className={styles.link} translate="no">
            {spoken(home)}
            <wbr />
            {code && `/r/${code}`}
          </p>
        )}
      </div>
      {showsLink && <QrCode link={invite} label={t('QR code of the invite link')} className={styles.qr} />}
      {!canInvite(reach) && !isSharing && (
        <div className={styles.cure}>
          <NoAddress reach={reach} mayAsk={isHost} />
        </div>
      )}
      <div className={styles.buttons}>
        <CopyButton size="small" text={invite}>
          {t('Copy invite')}
        </CopyButton>
        <Button size="small" onClick={() => setSharing(true)}>
          {t('Share')}
        </Button>
        {isHost && <HostTools context={context} />}
      </div>
      {isSharing && (
        <Dialog title={t('Share this room')} onClose={() => setSharing(false)}>
          {showsLink && (
            <QrCode link={invite} label={t('Large QR code of the invite link')} className={styles.poster} />
          )}
          {(reach.is === 'closed' || reach.is === 'offline') && <NoAddress reach={reach} mayAsk={false} />}
          {(code !== null || !canInvite(reach)) && <AddressChoice reach={reach} />}
          <p className={layout.hint}>
            {t('The watch link never gives a seat, the code or the chat. The big screen shows the room on a TV.')}
          </p>
          <Actions>
            <CopyButton text={watch}>{t('Copy watch link')}</CopyButton>
            {isHost && <ScreenLink context={context} home={home} />}
            {/* A new tab would leave this page's players behind. */}
            {room.yours.length > 1 ? (
              <FullScreenButton />
            ) : (
              <a
                className={buttonClass()}
                href={urlOf(code ? `/r/${code}/tv` : `/room/${room.id}/tv`)}
                target="_blank"
                rel="noopener"
              >
                {t('Open big screen')}
              </a>
            )}
            <Button data-first onClick={() => setSharing(false)}>
              {t('Close')}
            </Button>
          </Actions>
        </Dialog>
      )}
    </section>
  );
}
