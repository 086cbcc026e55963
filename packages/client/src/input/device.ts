import type { Device } from '@coinop/shared/protocol/room';
import type { Cabinet } from '../cabinet/cabinet';
import { Store } from '../state/store';

/** What the player last used, or at first what the screen suggests. */
export const device = new Store<Device>(
  globalThis.window?.matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
);

/** Whether touch and gamepads may play a match with these options. */
export function allowsDevices({ game: { devicesOption } }: Cabinet, options: unknown): boolean {
  return devicesOption === undefined || (options as Record<string, unknown>)[devicesOption] === true;
}

const tickable = '[type=checkbox], [type=radio]';
const steppable = '[type=radio], [type=range]';

/** Whether the focus is in a field of text. */
export function isTyping(target: EventTarget | null): boolean {
  const fields = `input:not(${tickable}, ${steppable}, [type=color], [type=file]), textarea, [contenteditable]`;
  return target instanceof Element && target.matches(fields);
}

/** Whether the focused control has a use for this key, which is then not for a game or a shortcut. */
export function isClaimed({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (isTyping(target) || target.matches('select')) return true;
  // So that whatever Tab reaches can be pressed.
  if (code.endsWith('Enter')) return target.matches('button, a, summary, [type=color], [type=file]');
  if (code === 'Space') return target.matches(tickable);
  return /^(Arrow|Page|Home|End)/.test(code) && target.matches(steppable);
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
