import { describe, expect, it } from 'vitest';
import { buttonsDown } from './gamepad';
import { nearest } from './menu-pad';

describe('a gamepad', () => {
  it('works the directions with its stick, which lets go later than it takes hold', () => {
    const leaning = { axes: [0.4, -0.9], buttons: [{ pressed: true }] };
    expect(buttonsDown(leaning, () => false)).toEqual(['a', 'up']);
    expect(buttonsDown(leaning, (button) => button === 'right')).toEqual(['a', 'right', 'up']);
  });

  it('steps through a menu to what is in line, and stops at its edge', () => {
    const menu = ['a . b', '. c .', 'd . .'];
    const boxes = [...'abcd'].map((name) => {
      const row = menu.findIndex((line) => line.includes(name));
      const left = 50 * menu[row].indexOf(name);
      return { left, right: left + 90, top: 50 * row, bottom: 50 * row + 40 };
    });
    const from = (name: string, way) => 'abcd'[nearest(boxes['abcd'.indexOf(name)], boxes, way)];
    expect([from('a', 'right'), from('a', 'down'), from('b', 'down'), from('a', 'up')]).toEqual([
      'b',
      'd',
      'c',
      undefined,
    ]);
  });
});
