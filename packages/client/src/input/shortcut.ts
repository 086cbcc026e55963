import { useEffect, useEffectEvent } from 'react';
import { isTyping, openDialog } from './device';

/** Runs `act` for Enter or Esc, unless a field, a dialog or a focused button has a better claim to the key. */
export function useShortcut(key: 'Enter' | 'Escape', act: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { target } = event;
    if (event.key !== key || event.repeat || event.defaultPrevented || event.isComposing || openDialog()) return;
    if (key === 'Enter' && target instanceof Element && target.matches(claimsEnter)) return;
    event.preventDefault();
    if (key === 'Escape' && isTyping(target) && target instanceof HTMLElement) target.blur();
    else act();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}

const claimsEnter = 'a, button, summary, select, textarea, input:not([type=checkbox], [type=radio], [type=range])';
