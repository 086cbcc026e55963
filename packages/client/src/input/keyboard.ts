import { actionsOf, type Bindings } from './bindings';
import type { Controls } from './controls';
import { isClaimed, isTyping, openDialog } from './device';

/** Works a game with the keys pressed anywhere on the page, or only within one element. Returns how to stop. */
export function listenToKeys(controls: Controls, bindings: Bindings, within: HTMLElement | null): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };

  const isForGame = (event: KeyboardEvent): boolean =>
    event.target instanceof Element && !isClaimed(event) && (within ? within.contains(event.target) : !openDialog());

  const onKeyDown = (event: KeyboardEvent): void => {
    // While ⌘ is down, macOS reports no key going up.
    if (event.key === 'Meta') controls.letGo();
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || !isForGame(event)) return;
    for (const action of actionsOf(bindings, event.code)) {
      event.preventDefault();
      if (event.repeat) controls.hold(`${event.code} ${action}`, action, event.timeStamp);
      else controls.press(`${event.code} ${action}`, action, event.timeStamp);
    }
  };

  const onKeyUp = (event: KeyboardEvent): void => {
    for (const action of actionsOf(bindings, event.code)) {
      // Firefox presses a focused button when Space goes up.
      if (event.code === 'Space' && isForGame(event)) event.preventDefault();
      controls.release(`${event.code} ${action}`, event.timeStamp);
    }
  };

  window.addEventListener('keydown', onKeyDown, options);
  window.addEventListener('keyup', onKeyUp, options);
  window.addEventListener('blur', controls.letGo, options);
  window.addEventListener('contextmenu', (event) => !event.defaultPrevented && controls.letGo(), options);
  window.addEventListener('focusin', (event) => (isTyping(event.target) || openDialog()) && controls.letGo(), options);
  document.addEventListener('visibilitychange', controls.letGo, options);
  within?.addEventListener('focusout', controls.letGo, options);
  return () => {
    listening.abort();
    controls.letGo();
  };
}
