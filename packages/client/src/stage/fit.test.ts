import { describe, expect, it } from 'vitest';
import { fit } from './fit';

const picture = { width: 320, height: 240 };

describe('a picture', () => {
  it('is scaled by the largest whole number that fits', () => {
    expect(fit(picture, { width: 1280, height: 719 })).toEqual({ scale: 2, shownScale: 2 });
    expect(fit(picture, { width: 1280, height: 720 })).toEqual({ scale: 3, shownScale: 3 });
  });

  it('with a grain takes any scale at which its cells are whole', () => {
    expect(fit({ ...picture, grain: 8 }, { width: 300, height: 300 }).scale).toBe(7 / 8);
  });

  it('stays sharp when it nearly fills its room anyway', () => {
    expect(fit(picture, { width: 650, height: 800 }, true)).toEqual({ scale: 2, shownScale: 2 });
  });

  it('is drawn larger and shrunk, when it is too large or must fill its room', () => {
    expect(fit(picture, { width: 160, height: 300 })).toEqual({ scale: 1, shownScale: 0.5 });
    expect(fit(picture, { width: 800, height: 800 }, true)).toEqual({ scale: 3, shownScale: 2.5 });
  });
});
