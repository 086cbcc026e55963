import { useLayoutEffect, useState } from 'react';
import { isTyping } from './device';

/** Longer than the gap between two shots of someone who is tapping fire. */
const pauseMs = 700;
const doubleTap = { ms: 350, px: 32 };

let lastPressAtMs = -Infinity;
/** How many screens are waiting for the player to pause. */
let guards = 0;

/** For a device that has no events of its own. */
export function notePress(): void {
  lastPressAtMs = performance.now();
}

/** Whether a press now was meant for the screen before this one. */
export function isStray(): boolean {
  return guards > 0;
}

interface Settling {
  quietMs?: number;
  /** For a menu that comes with no warning. */
  leastMs?: number;
  /** On a shared screen: one player's presses, in place of everyone's. */
  onPress?(listener: () => void): () => void;
}

/**
 * False from when a menu appears, or `key` changes, until the player has pressed nothing for `quietMs`. Until then a
 * press was meant for what was there before.
 */
export function useSettled(key: unknown, { quietMs = pauseMs, leastMs = 0, onPress }: Settling = {}): boolean {
  const [settled, settle] = useState<{ key: unknown } | null>(null);
  useLayoutEffect(() => {
    const soonestMs = performance.now() + leastMs;
    let timer: number | undefined;
    let ownPressAtMs = performance.now();
    const stop = onPress?.(() => {
      ownPressAtMs = performance.now();
    });
    const check = (): void => {
      const waitMs = Math.max(soonestMs, (onPress ? ownPressAtMs : lastPressAtMs) + quietMs) - performance.now();
      if (waitMs > 0) timer = window.setTimeout(check, waitMs);
      else settle({ key });
    };
    check();
    return () => {
      window.clearTimeout(timer);
      stop?.();
    };
  }, [key, quietMs, leastMs, onPress]);
  return settled !== null && settled.key === key;
}

/** `useSettled` for a whole screen that has taken a match's place. Until then no key, click or button reaches the page. */
export function useStrayGuard(isWanted: boolean, key: unknown = null, settling?: Settling): boolean {
  const isGuarded = !useSettled(key, settling) && isWanted;
  useLayoutEffect(() => {
    if (!isGuarded) return;
    guards++;
    return () => void guards--;
  }, [isGuarded]);
  return isGuarded;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onKeyDown(event: KeyboardEvent): void {
  // An input method's Esc and Enter are its own. Safari ends the composition first, and marks the key with 229.
  if (event.isComposing || event.keyCode === 229) event.stopImmediatePropagation();
  if (isTyping(event.target) || event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(event.key))
    return;
  notePress();
  // A held Enter would press whichever button has the focus next.
  const isHeldOver = event.repeat && event.key === 'Enter' && event.target instanceof HTMLButtonElement;
  if (isStray() || isHeldOver) swallow(event);
}

let lastClick: { control: Element | null | undefined; event: PointerEvent } | undefined;

/** The second half of a double tap is not for what the first half has put under the finger. */
function onClick(event: PointerEvent): void {
  // A key, a gamepad or a label has clicked.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const [before, control] = [lastClick, event.target.closest('a, button')];
  lastClick = { control, event };
  if (!before?.control || control === before.control) return;
  const isNear = Math.hypot(event.clientX - before.event.clientX, event.clientY - before.event.clientY) < doubleTap.px;
  const isSoon = event.timeStamp - before.event.timeStamp < doubleTap.ms;
  const hasGone = !before.control.isConnected || before.control.closest('dialog') !== event.target.closest('dialog');
  // Only a mouse is sure to count its clicks.
  if (hasGone && (event.pointerType === 'mouse' ? event.detail > 1 : isNear && isSoon)) swallow(event);
}

/** Nor does it take the focus from where a new dialog has put it, on the safe answer. */
function onMouseDown(event: MouseEvent): void {
  if (event.detail > 1 && lastClick?.control?.isConnected === false) event.preventDefault();
}

if (globalThis.window) {
  const options = { capture: true };
  window.addEventListener('keydown', onKeyDown, options);
  window.addEventListener('pointerdown', notePress, options);
  window.addEventListener('mousedown', onMouseDown, options);
  window.addEventListener('click', onClick, options);
}
