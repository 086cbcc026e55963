import { compass } from './geometry';
import type { Intent } from './schemas';
import type { Player } from './world';

export const buttonBits = { fire: 1, left: 2, right: 4, up: 8, down: 16, undo: 32, restart: 64 } as const;
export const arrowBits = buttonBits.left | buttonBits.right | buttonBits.up | buttonBits.down;

function bitsOf({ x, y, fire, aim, ask }: Intent): number {
  const across = x === 0 ? 0 : x < 0 ? buttonBits.left : buttonBits.right;
  const down = y === 0 ? 0 : y < 0 ? buttonBits.up : buttonBits.down;
  return (fire || aim !== null ? buttonBits.fire : 0) | across | down | (ask ? buttonBits[ask] : 0);
}

export function intentOf(bits: number): Intent {
  const x = bits & buttonBits.left ? -1 : bits & buttonBits.right ? 1 : 0;
  const y = bits & buttonBits.up ? -1 : bits & buttonBits.down ? 1 : 0;
  return { x, y, fire: (bits & buttonBits.fire) !== 0, aim: null };
}

/** Of an arrow's bit. Of several, left or right counts. */
export function headingOfArrow(bits: number): number {
  if (bits & (buttonBits.left | buttonBits.right)) return bits & buttonBits.left ? compass.left : compass.right;
  return bits & buttonBits.up ? compass.up : compass.down;
}

/** Notes which buttons have just gone down, and says whether fire has. Call once a tick. */
export function takePress(player: Player): boolean {
  const bits = bitsOf(player.held);
  player.pressed = bits & ~player.buttons;
  player.buttons = bits;
  return (player.pressed & buttonBits.fire) !== 0;
}
