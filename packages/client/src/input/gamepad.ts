import { settings } from '../state/settings';
import { Store } from '../state/store';
import { actionsOf, type Bindings } from './bindings';
import type { Controls } from './controls';
import { device, openDialog } from './device';
import type { LocalDevice } from './local-devices';
import { pressInMenu } from './menu-pad';
import { PadReader } from './pad-reader';
import { isStray, notePress } from './presses';

const menuRepeatMs = { first: 400, next: 120 };
const pollMs = 8;

interface Pad {
  reader: PadReader;
  /** Each button that is down, and when it next repeats in a menu. */
  held: Map<string, number>;
}

/** Says whether it has used the press up. */
type Catcher = (button: string, pad: LocalDevice) => boolean;

/** Those that the browser has shown. It shows none until one has been pressed. */
export const connectedPads = new Store<readonly LocalDevice[]>([]);

/** The seats that take gamepads. Without any, or under a dialog, gamepads work the menus. */
const seats = new Set<{ controls: Controls; bindings: Bindings; pad: LocalDevice | 'any' }>();
/** Each is offered a press before the seats and the menus are, the newest first. */
let catchers: Catcher[] = [];
const pads = new Map<LocalDevice, Pad>();
let polling: number | undefined;

export function listenToGamepad(controls: Controls, bindings: Bindings, pad: LocalDevice | 'any'): () => void {
  const seat = { controls, bindings, pad };
  seats.add(seat);
  return () => {
    seats.delete(seat);
    controls.letGo();
  };
}

/** Returns how to stop. */
export function catchButtons(catcher: Catcher): () => void {
  catchers = [catcher, ...catchers];
  return () => {
    catchers = catchers.filter((other) => other !== catcher);
  };
}

function work(id: LocalDevice, button: string, isDown: boolean, nowMs: number): void {
  for (const { controls, bindings, pad } of seats) {
    for (const action of pad === id || pad === 'any' ? actionsOf(bindings, button) : []) {
      if (isDown) controls.press(`${id} ${button} ${action}`, action, nowMs);
      else controls.release(`${id} ${button} ${action}`, nowMs);
    }
  }
}

/** Says whether it went to the menus. */
function press(id: LocalDevice, button: string, nowMs: number): boolean {
  device.set('gamepad');
  notePress();
  if (catchers.some((catcher) => catcher(button, id))) return false;
  const isForMenus = seats.size === 0 || button === 'start' || openDialog() !== undefined;
  if (!isForMenus) work(id, button, true, nowMs);
  else if (!isStray()) pressInMenu(button);
  return isForMenus;
}

function follow(id: LocalDevice, { held }: Pad, down: readonly string[], nowMs: number): void {
  // Every window is told of a pad, whichever of them is in use.
  const isHeeded = settings.get().gamepads && !document.hidden && document.hasFocus();
  for (const button of held.keys()) {
    if (!down.includes(button)) held.delete(button);
    if (!down.includes(button) || !isHeeded) work(id, button, false, nowMs);
  }
  for (const button of down) {
    const repeatsAtMs = held.get(button);
    if (!isHeeded) {
      held.set(button, Infinity);
    } else if (repeatsAtMs === undefined) {
      const repeats = press(id, button, nowMs) && /^(up|down|left|right)$/.test(button);
      held.set(button, repeats ? nowMs + menuRepeatMs.first : Infinity);
    } else if (nowMs >= repeatsAtMs && (seats.size === 0 || openDialog()) && !isStray()) {
      held.set(button, nowMs + menuRepeatMs.next);
      pressInMenu(button);
    }
  }
}

/** A frame calls it too, so that a press is in the very next picture. */
export function pollGamepads(nowMs = performance.now()): void {
  if (polling === undefined) return;
  const states = new Map<LocalDevice, Gamepad>(
    navigator.getGamepads().flatMap((pad) => (pad ? [[`pad ${pad.index} ${pad.id}`, pad] as const] : [])),
  );
  if ([...states.keys()].join() !== connectedPads.get().join()) connectedPads.set([...states.keys()]);
  for (const id of states.keys()) if (!pads.has(id)) pads.set(id, { reader: new PadReader(), held: new Map() });
  for (const [id, pad] of pads) {
    const state = states.get(id);
    follow(id, pad, state ? pad.reader.read(state, nowMs) : [], nowMs);
    if (!state) pads.delete(id);
  }
  if (pads.size > 0) return;
  window.clearInterval(polling);
  polling = undefined;
}

globalThis.window?.addEventListener('gamepadconnected', () => {
  polling ??= window.setInterval(() => pollGamepads(), pollMs);
});
