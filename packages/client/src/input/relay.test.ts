import { InputQueue } from '@coinop/shared/netcode/input';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Controls } from './controls';
import { PressReceiver, PressSender } from './relay';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function linked() {
  const input = new InputQueue();
  const receiver = new PressReceiver(new Controls({ input, letGo() {} }));
  const link = { isUp: true, sent: 0 };
  const phone = new Controls(new PressSender((held) => link.isUp && ++link.sent && receiver.hear(held)));
  return { input, link, phone };
}

it('a tap and a long hold both reach the screen, and an idle controller sends nothing', () => {
  const { input, link, phone } = linked();
  phone.press('thumb', 'left');
  phone.tap('fire');
  expect(input.take().held).toEqual(['left', 'fire']);
  vi.advanceTimersByTime(5000);
  expect(input.take()).toEqual({ held: ['left'], changes: [] });
  phone.release('thumb');
  const { sent } = link;
  vi.advanceTimersByTime(5000);
  expect([input.take().held, link.sent]).toEqual([[], sent]);
});

it('a controller that goes silent lets go within a second, and holds again when it is heard', () => {
  const { input, link, phone } = linked();
  phone.press('thumb', 'left');
  input.take();
  link.isUp = false;
  vi.advanceTimersByTime(999);
  expect(input.take().held).toEqual([]);
  link.isUp = true;
  vi.advanceTimersByTime(300);
  expect(input.take().held).toEqual(['left']);
});
