import { en, t } from '@coinop/shared/i18n/translate';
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
  ShiftLeft: en('Shift'),
  ShiftRight: en('Right Shift'),
  Escape: en('Esc'),
  Space: en('Space'),
  Enter: en('Enter'),
  Backspace: en('Backspace'),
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
  const label = layout.get()[code] ?? t(names[code] ?? code.replace(/^(Key|Digit)/, ''));
  return code.startsWith('Numpad') ? t('Num {key}', { key: code.slice('Numpad'.length) }) : label;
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
  return labelOfButton(button);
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

/** A gamepad that the browser does not know has only numbers for its buttons and axes. */
export function labelOfButton(button: string): string {
  const [, kind, number = ''] = /^(button|axis) (.+)/.exec(button) ?? [];
  if (kind) return kind === 'axis' ? t('Axis {number}', { number }) : t('Button {number}', { number });
  return arrows[button] ?? button.toUpperCase();
}
