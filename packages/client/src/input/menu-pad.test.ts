import { describe, expect, it } from 'vitest';
import { nearest } from './menu-pad';

describe('a gamepad', () => {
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
