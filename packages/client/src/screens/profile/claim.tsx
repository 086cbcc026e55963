import { en, t } from '@coinop/shared/i18n/translate';
import { isRecoveryCode, readCode, recoveryGroups } from '@coinop/shared/protocol/codes';
import { type ReactNode, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { goTo } from '../../net/address';
import { claimProfile } from '../../net/profile';
import { messageOf } from '../../state/loading';
import { Button } from '../../ui/button';
import { Actions, Dialog } from '../../ui/dialog';
import layout from '../../ui/layout.module.css';
import { toast } from '../../ui/toasts';

const replacing = en('This browser has a profile of its own, and will lose it.');

function fromLink(field: 'key' | 'name'): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(field);
}

function Problem({ text }: { text: string | null }): ReactNode {
  return (
    text && (
      <p className={layout.problem} role="alert">
        {text}
      </p>
    )
  );
}

/** For a transfer link. It asks first: a link must not swap someone's profile just by being opened. */
export function Claim({ replaces }: { replaces: boolean }): ReactNode {
  const key = useLocationProperty(() => fromLink('key'));
  const [problem, setProblem] = useState<string | null>(null);
  const close = (): void => goTo('/profile', { replace: true });
  if (key === null) return null;
  return (
    <Dialog title={t('Use this profile here?')} onClose={close}>
      <p>{replaces ? t(replacing) : t('This link brings a profile from another device.')}</p>
      <Problem text={problem} />
      <Actions>
        <Button
          kind="primary"
          onClick={() => claimProfile(key, fromLink('name')).then(close, (error) => setProblem(messageOf(error)))}
        >
          {t('Use it here')}
        </Button>
        <Button onClick={close}>{t('Cancel')}</Button>
      </Actions>
    </Dialog>
  );
}

export function Recover({ replaces, onClose }: { replaces: boolean; onClose(): void }): ReactNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  async function recover(): Promise<void> {
    const code = readCode(text);
    if (!isRecoveryCode(code))
      return setProblem(
        t('A recovery code has {recoveryGroups} groups of five letters, with no vowel or digit.', { recoveryGroups }),
      );
    await claimProfile(code);
    toast(t('Your profile is back.'));
    onClose();
  }

  return (
    <Dialog title={t('Bring a profile back')} onClose={onClose}>
      {replaces && <p>{t(replacing)}</p>}
      <form
        className={layout.stack}
        onSubmit={(event) => {
          event.preventDefault();
          recover().catch((error) => setProblem(messageOf(error)));
        }}
      >
        <input
          aria-label={t('Recovery code')}
          placeholder={t('Recovery code')}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          aria-invalid={problem !== null}
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setProblem(null);
          }}
        />
        <Problem text={problem} />
        <Actions>
          <Button kind="primary" type="submit">
            {t('Use it here')}
          </Button>
          <Button onClick={onClose}>{t('Cancel')}</Button>
        </Actions>
      </form>
    </Dialog>
  );
}
