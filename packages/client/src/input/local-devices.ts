import { t } from '@coinop/shared/i18n/translate';
import type { Device } from '@coinop/shared/protocol/room';
import type { Action, PadButton } from '../cabinet/cabinet';
import type { Bindings } from './bindings';

export type Half = 'left' | 'right';
/** A half of the keyboard, or a gamepad by its slot and model. */
export type LocalDevice = Half | `pad ${number} ${string}`;

/** Each half of a shared keyboard is laid out as a gamepad, so that every game has keys for it. The first `a` key joins. */
export const halves: Readonly<Record<Half, Partial<Record<PadButton, readonly string[]>>>> = {
  left: {
    ...{ up: ['KeyW'], left: ['KeyA'], down: ['KeyS'], right: ['KeyD'] },
    ...{ a: ['KeyF', 'Space'], b: ['KeyG'], x: ['KeyR'], y: ['KeyT'], l1: ['KeyQ'], r1: ['KeyE'], l2: ['KeyZ'] },
  },
  right: {
    ...{ up: ['ArrowUp'], left: ['ArrowLeft'], down: ['ArrowDown'], right: ['ArrowRight'] },
    ...{ a: ['KeyK'], b: ['KeyL'], x: ['KeyI'], y: ['KeyO'], l1: ['KeyJ'], r1: ['KeyP'], l2: ['KeyM'] },
  },
};

export function isHalf(device: unknown): device is Half {
  return device === 'left' || device === 'right';
}

export function kindOf(device: LocalDevice): Device {
  return isHalf(device) ? 'keyboard' : 'gamepad';
}

export function nameOfDevice(device: LocalDevice): string {
  if (isHalf(device)) return device === 'left' ? t('Keyboard, left') : t('Keyboard, right');
  return t('Gamepad {number}', { number: Number(device.split(' ')[1]) + 1 });
}

/** What the browser keeps for a device is under this key, in any language. */
export function keyOfDevice(device: LocalDevice): string {
  return isHalf(device) ? `Keyboard, ${device}` : `Gamepad ${Number(device.split(' ')[1]) + 1}`;
}

export function bindingsOfHalf(actions: Readonly<Record<string, Action>>, half: Half): Bindings {
  const keysOf = ({ pad = [] }: Action): string[] => pad.flatMap((button) => halves[half][button] ?? []);
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, keysOf(action)]));
}

/** The half and the button of which a key is the first. */
export function buttonOfKey(code: string): { half: Half; button: string } | undefined {
  for (const half of ['left', 'right'] as const) {
    const [button] = Object.entries(halves[half]).find(([, keys]) => keys[0] === code) ?? [];
    if (button) return { half, button };
  }
}

/** Who has which device. `own` is that of the page's own member: null until they have one, and missing on a big screen. */
export interface Holders {
  own?: LocalDevice | null;
  guests: readonly LocalDevice[];
}

/** Whose a device is to be when it is first pressed. */
export type Claim = { is: 'held' | 'own' | 'new' } | { is: 'replacement'; of: LocalDevice };

export function claimOf(device: LocalDevice, { own, guests }: Holders, pads: readonly LocalDevice[]): Claim {
  const held = own ? [own, ...guests] : guests;
  if (held.includes(device)) return { is: 'held' };
  const modelOf = (pad: string): string => pad.replace(/^pad \d+/, '');
  const missing = isHalf(device) ? [] : held.filter((other) => !isHalf(other) && !pads.includes(other));
  const lost = missing.find((other) => modelOf(other) === modelOf(device)) ?? missing[0];
  if (lost) return { is: 'replacement', of: lost };
  // Whoever presses the right half means to sit beside someone.
  return { is: own === null && device !== 'right' ? 'own' : 'new' };
}

/** The devices that work one seat. */
export interface Wiring {
  keyboard: 'whole' | Half | null;
  /** `any` is every pad that is plugged in. */
  pad: LocalDevice | 'any' | null;
  /** The mouse and the touch screen. */
  pointer: boolean;
}

export const everyDevice: Wiring = { keyboard: 'whole', pad: 'any', pointer: true };

/** Someone alone on the keyboard has all of it, and the page's own member has whatever nobody has asked for. */
export function wiringOf(device: LocalDevice | null, isOwn: boolean, { own, guests }: Holders): Wiring {
  const typists = [own, ...guests].filter(isHalf).length;
  const hasKeys = isHalf(device) || (isOwn && typists === 0);
  return {
    keyboard: isHalf(device) && typists > 1 ? device : hasKeys ? 'whole' : null,
    pad: device !== null && !isHalf(device) ? device : isOwn && guests.length === 0 ? 'any' : null,
    pointer: isOwn,
  };
}
