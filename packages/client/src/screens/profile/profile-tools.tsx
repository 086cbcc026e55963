import { t } from '@coinop/shared/i18n/translate';
import { limits } from '@coinop/shared/protocol/limits';
import { type ReactNode, useState } from 'react';
import { createRecoveryCode, createTransferLink, deleteProfile } from '../../net/profile';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Confirm } from '../../ui/confirm';
import { Actions, Dialog } from '../../ui/dialog';
import layout from '../../ui/layout.module.css';
import { CopyButton, QrCode } from '../../ui/share';
import { toast, toastError } from '../../ui/toasts';
import { Recover } from './claim';
import styles from './keeping.module.css';

type Step =
  { is: 'moving'; link: string } | { is: 'noting'; code: string } | { is: 'renewing' | 'recovering' | 'deleting' };

interface Props {
  hasProfile: boolean;
  /** Whether the profile has a recovery code. */
  hasCode: boolean;
  onChange(): void;
}

/** Keeping a profile safe, moving it, and deleting it. */
export function ProfileTools({ hasProfile, hasCode, onChange }: Props): ReactNode {
  const [step, setStep] = useState<Step | null>(null);
  const [isBusy, setBusy] = useState(false);
  const close = (): void => setStep(null);
  /** One at a time: a second request would void the answer to the first. */
  const begin = (ask: () => Promise<Step>): void => {
    if (isBusy) return;
    setBusy(true);
    ask()
      .then(setStep, toastError)
      .finally(() => {
        setBusy(false);
        onChange();
      });
  };
  const makeCode = (): void => begin(async () => ({ is: 'noting', code: await createRecoveryCode() }));
  const makeLink = (): void => begin(async () => ({ is: 'moving', link: await createTransferLink() }));

  return (
    <Card title={t('This browser')}>
      <p>
        {t(
          'There are no accounts. Your matches, records, saved runs and made games belong to a secret that this browser keeps. A recovery code brings them back in any browser.',
        )}
      </p>
      <Actions>
        <Button disabled={!hasProfile} onClick={hasCode ? () => setStep({ is: 'renewing' }) : makeCode}>
          {hasCode ? t('Get a new recovery code') : t('Get a recovery code')}
        </Button>
        <Button onClick={() => setStep({ is: 'recovering' })}>{t('Enter a recovery code')}</Button>
        <Button disabled={!hasProfile} onClick={makeLink}>
          {t('Move to another device')}
        </Button>
        <Button kind="danger" disabled={!hasProfile} onClick={() => setStep({ is: 'deleting' })}>
          {t('Delete everything')}
        </Button>
      </Actions>
      {step?.is === 'renewing' && (
        <Confirm title={t('Get a new recovery code?')} action={t('Get a new one')} onClose={close} onConfirm={makeCode}>
          {t('The one that you have will stop working.')}
        </Confirm>
      )}
      {step?.is === 'noting' && (
        <Dialog title={t('Your recovery code')} onClose={close}>
          <p className={styles.code} translate="no" data-testid="recovery-code">
            {step.code}
          </p>
          <p>{t('Write it down now: it cannot be shown again. Whoever has it gets your profile.')}</p>
          <Actions>
            <CopyButton kind="primary" text={step.code}>
              {t('Copy code')}
            </CopyButton>
            <Button onClick={close}>{t('Close')}</Button>
          </Actions>
        </Dialog>
      )}
      {step?.is === 'recovering' && <Recover replaces={hasProfile} onClose={close} />}
      {step?.is === 'moving' && (
        <Dialog title={t('Move your profile')} onClose={close}>
          <p>
            {t(
              'Open this link on the other device. It works once, for {transferMinutes} minutes, and whoever opens it gets your profile.',
              { transferMinutes: limits.transferMinutes },
            )}
          </p>
          <QrCode link={step.link} label={t('QR code of the transfer link')} className={layout.centred} />
          <input
            aria-label={t('Transfer link')}
            readOnly
            value={step.link}
            onFocus={(event) => event.target.select()}
          />
          <Actions>
            <CopyButton kind="primary" text={step.link}>
              {t('Copy link')}
            </CopyButton>
            <Button onClick={close}>{t('Close')}</Button>
          </Actions>
        </Dialog>
      )}
      {step?.is === 'deleting' && (
        <Confirm
          title={t('Delete everything?')}
          action={t('Delete')}
          onClose={close}
          onConfirm={() => deleteProfile().then(() => toast(t('Your profile is deleted.')), toastError)}
        >
          {t(
            'Your matches, records, saved runs and made games are removed from this arcade for good. A match that others played in stays, without your name.',
          )}
        </Confirm>
      )}
    </Card>
  );
}
