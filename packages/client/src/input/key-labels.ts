import * as z from 'zod';
import type { Cabinet } from '../cabinet/cabinet';
import { settings } from '../state/settings';
import { useStore } from '../state/store';
import { stored } from '../state/stored';
import { keysOf, onGamepad } from './bindings';
import { bindingsOfHalf, isHalf, type Wiring } from './local-devices';

/** What is printed on the player's keys, by code, as far as the browser has told or typing has shown. */
export const layout = stored('layout', z.record(z.string(), z.string()), {});

const names: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
  Escape: 'Esc',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

const arrows: Readonly<Record<string, string>> = { left: '←', right: '→', up: '↑', down: '↓' };

/** Keys whose print differs between layouts. The top row is left out: every layout has its digits on it. */
const printed = /^(Key.|Backquote|Minus|Equal|Bracket.+|Backslash|Semicolon|Quote|Comma|Period|Slash|Intl.+)$/;

export function labelOfKey(code: string): string {
  return layout.get()[code] ?? names[code] ?? code.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ');
}

/** What the player's keyboard calls each key of an action. */
export function labelsOfAction({ game, actions }: Cabinet, action: string): string[] {
  return keysOf(actions, action, settings.get().keys[game.id]).map(labelOfKey);
}

export function labelOfAction(cabinet: Cabinet, action: string): string {
  return labelsOfAction(cabinet, action)[0] ?? '–';
}

/** As `labelOfAction`, for whichever device works a seat. */
export function labelOnDevice(cabinet: Cabinet, action: string, { keyboard, pad }: Wiring): string {
  const { game, actions } = cabinet;
  if (isHalf(keyboard)) return labelOfKey(bindingsOfHalf(actions, keyboard)[action]?.[0] ?? '–');
  if (keyboard !== null && (pad === null || pad === 'any')) return labelOfAction(cabinet, action);
  const button = keysOf(onGamepad(actions), action, settings.get().buttons[game.id])[0] ?? '–';
  return arrows[button] ?? button.toUpperCase();
}

/** `labelOfAction` for a component, which is rendered again when keys or layout change. */
export function useKeyLabel(cabinet: Cabinet): (action: string) => string {
  useStore(layout);
  useStore(settings);
  return (action) => labelOfAction(cabinet, action);
}

function learn(code: string, key: string): void {
  if (!printed.test(code) || key.length !== 1) return;
  const label = key.toUpperCase().length === 1 ? key.toUpperCase() : key;
  if (labelOfKey(code) !== label) layout.patch({ [code]: label });
}

if (globalThis.window) {
  window.addEventListener(
    'keydown',
    (event) => {
      if (!event.shiftKey && !event.altKey && !event.ctrlKey && !event.metaKey) learn(event.code, event.key);
    },
    { capture: true },
  );
  // Only Chromium has this, and only on a secure origin.
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap?.().then(
    (keys) => {
      for (const [code, key] of keys) learn(code, key);
    },
    () => {},
  );
}
