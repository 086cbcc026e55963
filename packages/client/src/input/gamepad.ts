import type { Action } from '../cabinet/cabinet';
import type { Controls } from './controls';
import { device, openDialog } from './device';
import { type Button, pressInMenu } from './menu-pad';

/** By their index on the standard gamepad. */
const buttons: readonly (Button | null)[] = [
  'a',
  'b',
  'x',
  'y',
  'l1',
  'r1',
  'l2',
  'r2',
  null,
  'start',
  null,
  null,
  'up',
  'down',
  'left',
  'right',
];

/** A stick lets go later than it takes hold, so that it does not chatter at the edge. */
const stick = { takesHold: 0.5, letsGo: 0.35 };
const menuRepeatMs = { first: 400, next: 120 };
const pollMs = 8;

interface Listener {
  controls: Controls;
  actions: Readonly<Record<string, Action>>;
}

/** The game that has the gamepad. Without one, or under a dialog, the gamepad works the menus. */
let game: Listener | null = null;
/** Each button that is down, and when it next repeats in a menu. */
const held = new Map<Button, number>();
let polling: number | undefined;

export function listenToGamepad(controls: Controls, actions: Listener['actions']): () => void {
  const listener = { controls, actions };
  game = listener;
  return () => {
    if (game === listener) game = null;
    controls.letGo();
  };
}

export function buttonsDown(pad: Pick<Gamepad, 'axes' | 'buttons'>, wasDown: (button: Button) => boolean): Button[] {
  const [x = 0, y = 0] = pad.axes;
  const leans: [Button, number][] = [
    ['left', -x],
    ['right', x],
    ['up', -y],
    ['down', y],
  ];
  return [
    ...buttons.flatMap((button, index) => (button && pad.buttons[index]?.pressed ? [button] : [])),
    ...leans.filter(([way, lean]) => lean > (wasDown(way) ? stick.letsGo : stick.takesHold)).map(([way]) => way),
  ];
}

function actionsOn(button: Button): string[] {
  const actions = game?.actions ?? {};
  return Object.keys(actions).filter((name) => actions[name]?.pad?.some((other) => other === button));
}

function poll(): void {
  const nowMs = performance.now();
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const down = new Set(document.hidden ? [] : pads.flatMap((pad) => buttonsDown(pad, (button) => held.has(button))));
  for (const button of held.keys()) {
    if (down.has(button)) continue;
    held.delete(button);
    for (const action of actionsOn(button)) game?.controls.release(`pad ${button} ${action}`, nowMs);
  }
  for (const button of down) {
    const repeatsAtMs = held.get(button);
    const inMenu = !game || button === 'start' || openDialog() !== undefined;
    if (repeatsAtMs === undefined) {
      device.set('gamepad');
      const repeats = inMenu && /up|down|left|right/.test(button);
      held.set(button, repeats ? nowMs + menuRepeatMs.first : Infinity);
      if (inMenu) pressInMenu(button);
      else for (const action of actionsOn(button)) game?.controls.press(`pad ${button} ${action}`, action, nowMs);
    } else if (inMenu && nowMs >= repeatsAtMs) {
      held.set(button, nowMs + menuRepeatMs.next);
      pressInMenu(button);
    }
  }
  if (pads.length > 0) return;
  window.clearInterval(polling);
  polling = undefined;
}

globalThis.window?.addEventListener('gamepadconnected', () => {
  polling ??= window.setInterval(poll, pollMs);
});
