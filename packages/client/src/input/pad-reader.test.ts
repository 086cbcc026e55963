import { describe, expect, it } from 'vitest';
import { PadReader } from './pad-reader';

function plugIn(mapping) {
  const reader = new PadReader();
  let nowMs = 0;
  return (axes, ...down) => {
    nowMs += 100;
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    return reader.read({ mapping, axes, buttons }, nowMs);
  };
}

describe('a standard gamepad', () => {
  it('works the directions with its stick, which lets go later than it takes hold', () => {
    const read = plugIn('standard');
    expect(read([0, 0], 0, 12)).toEqual(['a', 'up']);
    expect([0.4, 0.6, 0.4, 0.3].map((x) => read([x, 0]))).toEqual([[], ['right'], ['right'], []]);
  });

  it('gets its stick back once that has rested, if it was first seen leaning', () => {
    const read = plugIn('standard');
    expect([-1, 0, 0, 0, 0, -1].flatMap((x) => read([x, 0]))).toEqual(['left']);
  });
});

describe('a device that the browser does not know', () => {
  it('does nothing until one of its buttons is pressed, as pedals never are', () => {
    const read = plugIn('');
    expect([0, 0, 0, 0, 0, -1, 1].flatMap((value) => read([value, value]))).toEqual([]);
  });

  it('is not steered by an axis that rests at its end, even when that is worked', () => {
    const read = plugIn('');
    expect(read([-1, -1], 0)).toEqual(['a']);
    expect([-1, 0, 1, 0, -1].flatMap((value) => read([value, value]))).toEqual([]);
  });

  it('steers with its hat', () => {
    const read = plugIn('');
    const hat = (value) => [0, 0, 0, 0, 0, 0, 0, 0, 0, value];
    read(hat(9 / 7), 0);
    expect([-1, -3 / 7, 3 / 7, 9 / 7].map((value) => read(hat(value)))).toEqual([
      ['up'],
      ['right'],
      ['down', 'left'],
      [],
    ]);
  });

  it('has no cross among its buttons, but each button and axis has a name to bind', () => {
    const read = plugIn('');
    read([0, 0, 0], 0);
    expect(read([0, 0, 1], 12)).toEqual(['button 13', 'axis 3+']);
  });
});
