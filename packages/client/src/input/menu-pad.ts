import { openDialog } from './device';

type Way = 'up' | 'down' | 'left' | 'right';
type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

const focusable = 'a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary';

function isShown(control: Element): boolean {
  return control.getClientRects().length > 0 && !control.closest('details:not([open]) > :not(summary)');
}

/** A gamepad in a menu: directions move the focus or change a value, A presses, B goes back, and Start is Esc. */
export function pressInMenu(button: string): void {
  const scope = openDialog() ?? document.body;
  const controls = [...scope.querySelectorAll<HTMLElement>(focusable)].filter(isShown);
  const focused = controls.find((each) => each === document.activeElement);
  if (button === 'b' || button === 'start') {
    if (scope instanceof HTMLDialogElement) scope.dispatchEvent(new Event('cancel'));
    else scope.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', code: 'Escape', bubbles: true }));
  } else if (!focused) {
    (controls.find((each) => each.matches('[data-first]')) ?? controls[0])?.focus();
  } else if (button === 'a') {
    if (!adjust(focused, 1)) focused.click();
  } else if (button === 'up' || button === 'down' || button === 'left' || button === 'right') {
    if ((button === 'left' || button === 'right') && adjust(focused, button === 'left' ? -1 : 1)) return;
    const others = controls.filter((each) => each !== focused);
    const boxes = others.map((each) => each.getBoundingClientRect());
    others[nearest(focused.getBoundingClientRect(), boxes, button)]?.focus();
  }
}

/** The index of the box that a step in one direction reaches, or -1. Boxes in line are preferred to nearer ones. */
export function nearest(from: Box, boxes: readonly Box[], way: Way): number {
  const isVertical = way === 'up' || way === 'down';
  // Sideways stays in its row. Up and down must not skip a row whose controls are off to one side.
  const detour = isVertical ? 40 : 1000;
  const costs = boxes.map((box) => {
    const gaps = {
      up: from.top - box.bottom,
      down: box.top - from.bottom,
      left: from.left - box.right,
      right: box.left - from.right,
    };
    const aside = isVertical ? Math.max(gaps.left, gaps.right) : Math.max(gaps.up, gaps.down);
    return gaps[way] < -1 ? Infinity : gaps[way] + (aside < 0 ? 0 : detour + 3 * aside);
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

/** Steps a list, a slider or a number, and says whether the control was one of those. */
function adjust(control: HTMLElement, by: 1 | -1): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && (control.type === 'range' || control.type === 'number')) {
    control.stepUp(by);
  } else {
    return false;
  }
  control.dispatchEvent(new Event('change', { bubbles: true }));
  return true;
}
