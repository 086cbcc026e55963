import type { ReactNode } from 'react';
import { passwordQuestion } from '../net/rooms';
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
        <p>Opening a room in this arcade takes a password. Joining one does not.</p>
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
            Open the room
          </Button>
          <Button onClick={() => question.answer(null)}>Cancel</Button>
        </Actions>
      </form>
    </Dialog>
  );
}
