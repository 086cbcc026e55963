import type { Page } from '@playwright/test';

export const padButtons = { a: 0, b: 1, x: 2, y: 3, l1: 4, start: 9, up: 12, down: 13, left: 14, right: 15 };

interface PadState {
  /** The one button that is down. */
  down?: number;
  axes?: number[];
}

/** Plugs in a device, by default a standard gamepad. Each change waits until the page has polled it. */
export async function plugIn(page: Page, { mapping = 'standard', rest = [0, 0] } = {}) {
  const index = await page.evaluate(
    (model) => {
      const pads = Reflect.get(window, 'pads') ?? [];
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      pads.push({ id: 'Test pad', index: pads.length, connected: true, buttons, onPoll() {}, ...model });
      Object.assign(window, { pads });
      navigator.getGamepads = () => {
        for (const pad of pads) pad.onPoll();
        return pads.map((pad) => (pad.connected ? pad : null));
      };
      window.dispatchEvent(new Event('gamepadconnected'));
      return pads.length - 1;
    },
    { mapping, axes: rest },
  );
  const hold = (...states: PadState[]): Promise<void> =>
    page.evaluate(
      async (asked) => {
        const pad = Reflect.get(window, 'pads')[asked.index];
        for (const { down, axes = asked.rest } of asked.states) {
          pad.axes = axes;
          for (const [at, each] of pad.buttons.entries()) each.pressed = at === down;
          await new Promise((polled) => Object.assign(pad, { onPoll: () => setTimeout(polled) }));
        }
      },
      { index, states, rest },
    );
  await hold({});
  const unplug = () =>
    page.evaluate((at) => void Object.assign(Reflect.get(window, 'pads')[at], { connected: false }), index);
  return { hold, unplug, press: (name: keyof typeof padButtons) => hold({ down: padButtons[name] }, {}) };
}
