import { settings } from '../state/settings';
import { actionsOf, type Bindings } from './bindings';
import type { Controls } from './controls';
import { device, openDialog } from './device';
import { pressInMenu } from './menu-pad';
import { PadReader } from './pad-reader';
import { isStray, notePress } from './presses';

const menuRepeatMs = { first: 400, next: 120 };
const pollMs = 8;

/** The game that has the gamepad. Without one, or under a dialog, the gamepad works the menus. */
let game: { controls: Controls; bindings: Bindings } | null = null;
/** Takes the next press in their place. */
let catcher: ((button: string) => void) | null = null;
/** By slot and model. */
let readers = new Map<string, PadReader>();
/** Each button that is down, and when it next repeats in a menu. */
const held = new Map<string, number>();
let polling: number | undefined;

export function listenToGamepad(controls: Controls, bindings: Bindings): () => void {
  const listener = { controls, bindings };
  game = listener;
  return () => {
    if (game === listener) game = null;
    controls.letGo();
  };
}

/** Returns how to stop. */
export function catchButton(listener: (button: string) => void): () => void {
  catcher = listener;
  return () => {
    catcher = null;
  };
}

function readPads(nowMs: number): Set<string> {
  const before = readers;
  readers = new Map();
  const down = navigator.getGamepads().flatMap((pad) => {
    if (!pad) return [];
    const key = `${pad.index} ${pad.id}`;
    const reader = before.get(key) ?? new PadReader();
    readers.set(key, reader);
    return reader.read(pad, nowMs);
  });
  return new Set(down);
}

function poll(): void {
  const nowMs = performance.now();
  const down = readPads(nowMs);
  // Every window is told of a pad, whichever of them is in use.
  const isHeeded = settings.get().gamepads && !document.hidden && document.hasFocus();
  const actionsOn = (button: string): string[] => actionsOf(game?.bindings ?? {}, button);
  for (const button of held.keys()) {
    if (down.has(button) && isHeeded) continue;
    if (!down.has(button)) held.delete(button);
    for (const action of actionsOn(button)) game?.controls.release(`pad ${button} ${action}`, nowMs);
  }
  for (const button of down) {
    const repeatsAtMs = held.get(button);
    const inMenu = !game || button === 'start' || openDialog() !== undefined;
    if (!isHeeded) {
      held.set(button, Infinity);
    } else if (repeatsAtMs === undefined) {
      device.set('gamepad');
      notePress();
      const repeats = inMenu && !catcher && /^(up|down|left|right)$/.test(button);
      held.set(button, repeats ? nowMs + menuRepeatMs.first : Infinity);
      if (catcher) catcher(button);
      else if (!inMenu)
        for (const action of actionsOn(button)) game?.controls.press(`pad ${button} ${action}`, action, nowMs);
      else if (!isStray()) pressInMenu(button);
    } else if (inMenu && nowMs >= repeatsAtMs && !isStray()) {
      held.set(button, nowMs + menuRepeatMs.next);
      pressInMenu(button);
    }
  }
  if (readers.size > 0) return;
  window.clearInterval(polling);
  polling = undefined;
}

globalThis.window?.addEventListener('gamepadconnected', () => {
  polling ??= window.setInterval(poll, pollMs);
});
