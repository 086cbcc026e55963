import type { Cabinet } from '../cabinet/cabinet';
import { Store } from '../state/store';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** What the player last used, or at first what the screen suggests. */
export const device = new Store<Device>(
  globalThis.window?.matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
);

/** Whether touch and gamepads may play a match with these options. */
export function allowsDevices({ devicesOption }: Cabinet, options: unknown): boolean {
  return devicesOption === undefined || (options as Record<string, unknown>)[devicesOption] === true;
}

/** Whether keys pressed now belong to a field, and not to a game or a shortcut. */
export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input, textarea, select, [contenteditable]');
}

/** The dialog on top, while one has taken over the page. */
export function openDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}

if (globalThis.window) {
  const options = { capture: true };
  window.addEventListener('pointerdown', (event) => event.pointerType === 'touch' && device.set('touch'), options);
  // A phone has keys too: those of its own keyboard, which go into a field, and the buttons on its side.
  const isKeyboard = ({ code, target }: KeyboardEvent): boolean =>
    /^(Key|Digit|Arrow|Space|Enter|Tab)/.test(code) && !isTyping(target);
  window.addEventListener('keydown', (event) => isKeyboard(event) && device.set('keyboard'), options);
  const showDevice = (): void => {
    document.documentElement.dataset.device = device.get();
  };
  showDevice();
  device.subscribe(showDevice);
}
