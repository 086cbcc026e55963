import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { classNames } from './class-names';
import styles from './dialog.module.css';

interface Props {
  title: string;
  /** Called for Esc, and for B on a gamepad. The dialog is open for as long as it is rendered. */
  onClose(): void;
  wide?: boolean;
  children: ReactNode;
}

/** Takes over the page. The focus goes to the control marked `data-first`, or else to the first one. */
export function Dialog({ title, onClose, wide, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={classNames(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      onKeyDown={(event) => {
        // Left to itself, a browser closes a dialog at the second Esc whatever the page wants.
        if (event.key !== 'Escape' || event.defaultPrevented) return;
        event.preventDefault();
        if (!event.repeat) onClose();
      }}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}

/** The row of buttons at the foot of a dialog or a card. */
export function Actions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
