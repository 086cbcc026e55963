import type { ReactNode } from 'react';
import { playSound } from '../audio/speaker';
import { messageOf } from '../state/loading';
import { Store, useStore } from '../state/store';
import { sounds } from '../theme/sounds';
import styles from './toasts.module.css';

interface Toast {
  text: string;
  kind: 'news' | 'problem';
}

const shown = new Store<readonly Toast[]>([]);
const maxShown = 3;
const shownMs = { least: 2500, perCharacter: 45 };

/** Shows a line for a few seconds, over whatever is on the page. */
export function toast(text: string, kind: Toast['kind'] = 'news'): void {
  const added = { text, kind };
  if (kind === 'problem') playSound(sounds.refused);
  shown.set([...shown.get().filter((other) => other.text !== text), added].slice(-maxShown));
  const remove = (): void => shown.set(shown.get().filter((other) => other !== added));
  setTimeout(remove, shownMs.least + text.length * shownMs.perCharacter);
}

export function toastError(error: unknown): void {
  toast(messageOf(error), 'problem');
}

export function Toasts(): ReactNode {
  const toasts = useStore(shown);
  // Only a popover that is shown later can lie over a modal dialog.
  const raise = (element: HTMLElement | null): void => {
    element?.togglePopover?.(false);
    element?.togglePopover?.(true);
  };
  return (
    <div ref={raise} popover="manual" className={styles.toasts} aria-live="polite">
      {toasts.map(({ text, kind }) => (
        <p key={text} className={styles[kind]}>
          {text}
        </p>
      ))}
    </div>
  );
}
