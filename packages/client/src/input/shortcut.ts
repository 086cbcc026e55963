import { useEffectEvent, useLayoutEffect } from 'react';
import { isClaimed, isTyping, openDialog } from './device';

/** Listens on the window from the moment that the component is on the page. A plain effect would start after the paint. */
export function useKeyDown(listener: (event: KeyboardEvent) => void, { capture = false } = {}): void {
  const onKeyDown = useEffectEvent(listener);
  useLayoutEffect(() => {
    window.addEventListener('keydown', onKeyDown, { capture });
    return () => window.removeEventListener('keydown', onKeyDown, { capture });
  }, [capture]);
}

/** Hears each fresh press of a key, unless a dialog has the page, or the browser or the focused control has a use for it. */
function useKey(listener: (event: KeyboardEvent) => void): void {
  useKeyDown((event) => {
    const { key, repeat, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    if (repeat || ctrlKey || metaKey || altKey || defaultPrevented || openDialog()) return;
    if (key === 'Escape' || !isClaimed(event)) listener(event);
  });
}

/** Esc in a field only leaves the field. */
export function useShortcut(key: 'Enter' | 'Escape', act: () => void): void {
  useKey((event) => {
    const { target } = event;
    if (event.key !== key) return;
    event.preventDefault();
    if (isTyping(target) && target instanceof HTMLElement) target.blur();
    else act();
  });
}

/** By position, since on some layouts the digits need Shift. */
export function useDigitKeys(act: (digit: number) => void): void {
  useKey(({ code }) => {
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    if (digit) act(Number(digit));
  });
}
