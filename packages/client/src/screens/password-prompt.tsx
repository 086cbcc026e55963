import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { passwordQuestion } from '../net/password';
import { useStore } from '../state/store';
import { Button } from '../ui/button';
import { Actions, Dialog } from '../ui/dialog';
import layout from '../ui/layout.module.css';

export function PasswordPrompt(): ReactNode {
  const question = useStore(passwordQuestion);
  if (!question) return null;
  return (
    <Dialog title={t('Members only')} onClose={() => question.answer(null)}>
      <form className={layout.stack} action={(form) => question.answer(String(form.get('password')))}>
        <p>
          {question.purpose === 'room'
            ? t('Opening a room in this arcade takes a password. Joining one does not.')
            : t("This arcade's gallery takes its password, the same as for opening a room.")}
        </p>
        <input
          name="password"
          type="password"
          aria-label={t('Password')}
          autoComplete="current-password"
          maxLength={256}
          required
        />
        {question.wasWrong && (
          <p className={layout.problem} role="alert">
            {t('That is not the password.')}
          </p>
        )}
        <Actions>
          <Button kind="primary" type="submit">
            {question.purpose === 'room' ? t('Open the room') : t('Go on')}
          </Button>
          <Button onClick={() => question.answer(null)}>{t('Cancel')}</Button>
        </Actions>
      </form>
    </Dialog>
  );
}
