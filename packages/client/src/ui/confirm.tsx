import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { Button } from './button';
import { Actions, Dialog } from './dialog';

interface Props {
  title: string;
  /** The words on the button that does it. */
  action: string;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, action, onConfirm, onClose, children }: Props): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <Actions>
        <Button
          kind="danger"
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {action}
        </Button>
        <Button data-first onClick={onClose}>
          {t('Cancel')}
        </Button>
      </Actions>
    </Dialog>
  );
}
