import { t } from '@coinop/shared/i18n/translate';
import type { Reportable } from '@coinop/shared/protocol/arcade';
import { limits } from '@coinop/shared/protocol/limits';
import { type ReactNode, useState } from 'react';
import { request } from '../net/api';
import { messageOf } from '../state/loading';
import { Button } from './button';
import { Actions, Dialog } from './dialog';
import layout from './layout.module.css';
import { toast } from './toasts';

interface Props {
  subjects: readonly { subject: Reportable; label: string }[];
  onClose(): void;
}

export default function ReportDialog({ subjects, onClose }: Props): ReactNode {
  const [state, setState] = useState<{ isSending?: boolean; problem?: string }>({});
  async function send(form: FormData): Promise<void> {
    const body = {
      subject: subjects[Number(form.get('subject'))]?.subject,
      note: String(form.get('note')).trim() || undefined,
    };
    setState({ isSending: true });
    try {
      await request('POST', '/api/v1/reports', { body });
      toast(t('Thank you. Whoever runs this arcade will look at it.'));
      onClose();
    } catch (error) {
      setState({ problem: messageOf(error) });
    }
  }
  return (
    <Dialog title={t('Report')} onClose={onClose}>
      <form
        className={layout.stack}
        onSubmit={(event) => {
          event.preventDefault();
          if (!state.isSending) void send(new FormData(event.currentTarget));
        }}
      >
        <fieldset className={layout.choices}>
          <legend>{t('What is wrong?')}</legend>
          {subjects.map(({ label }, index) => (
            <label key={label} translate="no">
              <input type="radio" name="subject" value={index} required defaultChecked={subjects.length === 1} />
              {label}
            </label>
          ))}
        </fieldset>
        <label className={layout.stack}>
          {t('A note, if you like')}
          <input name="note" maxLength={limits.noteCharacters} autoComplete="off" />
        </label>
        <p className={layout.hint}>{t('It goes to whoever runs this arcade, without your name.')}</p>
        {state.problem && (
          <p className={layout.problem} role="alert">
            {state.problem}
          </p>
        )}
        <Actions>
          <Button kind="primary" type="submit" aria-busy={state.isSending}>
            {t('Send')}
          </Button>
          <Button onClick={onClose}>{t('Cancel')}</Button>
        </Actions>
      </form>
    </Dialog>
  );
}
