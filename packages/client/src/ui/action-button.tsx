import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from './button';
import { toastError } from './toasts';

/** For something that takes a moment and can fail. A second press meanwhile does nothing. */
export function ActionButton({
  action,
  ...rest
}: ComponentProps<typeof Button> & { action(): Promise<unknown> }): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const press = (): void => {
    if (isBusy) return;
    setBusy(true);
    action()
      .catch(toastError)
      .finally(() => setBusy(false));
  };
  return <Button {...rest} aria-busy={isBusy} onClick={press} />;
}
