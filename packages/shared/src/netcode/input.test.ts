import { describe, expect, it } from 'vitest';
import { axis, InputQueue } from './input';

const direction = (queue, untilMs) => axis(queue.take(untilMs), 'left', 'right');

describe('the input queue', () => {
  it('lets the newest direction win, and resumes the older one', () => {
    const queue = new InputQueue();
    queue.press('KeyD', 'right', 0);
    queue.press('KeyA', 'left', 20);
    queue.release('KeyA', 40);
    expect([10, 30, 50].map((ms) => direction(queue, ms))).toEqual([1, -1, 1]);
  });

  it('keeps an action held while either of two keys for it is down', () => {
    const queue = new InputQueue();
    queue.press('KeyA', 'left', 0);
    queue.press('ArrowLeft', 'left', 1);
    queue.release('KeyA', 20);
    queue.release('ArrowLeft', 40);
    expect([10, 30, 50].map((ms) => direction(queue, ms))).toEqual([-1, -1, 0]);
  });

  it('holds a tap for one tick', () => {
    const queue = new InputQueue();
    queue.press('KeyA', 'left', 1);
    queue.release('KeyA', 2);
    expect([10, 20].map((ms) => direction(queue, ms))).toEqual([-1, 0]);
  });
});
