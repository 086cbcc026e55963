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
    <Dialog title="Members only" onClose={() => question.answer(null)}>
      <form className={layout.stack} action={(form) => question.answer(String(form.get('password')))}>
        <p>
          {question.purpose === 'room'
            ? 'Opening a room in this arcade takes a password. Joining one does not.'
            : "This arcade's gallery takes its password, the same as for opening a room."}
        </p>
        <input
          name="password"
          type="password"
          aria-label="Password"
          autoComplete="current-password"
          maxLength={256}
          required
        />
        {question.wasWrong && (
          <p className={layout.problem} role="alert">
            That is not the password.
          </p>
        )}
        <Actions>
          <Button kind="primary" type="submit">
            {question.purpose === 'room' ? 'Open the room' : 'Go on'}
          </Button>
          <Button onClick={() => question.answer(null)}>Cancel</Button>
        </Actions>
      </form>
    </Dialog>
  );
}
