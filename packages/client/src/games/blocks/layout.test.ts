import { seatsByNumber } from '@coinop/shared/games/blocks/targets';
import { describe, expect, it } from 'vitest';
import { layOut } from './layout';

/** What a phone of 360 × 640 has left between the rail and the touch controls. */
const upright = { width: 720, height: 936, pixelRatio: 2 };

describe('on an upright phone', () => {
  it.each([
    [2, 9],
    [4, 5],
    [9, 3.5],
  ])('%i boards leave each opponent cells of %d pixels and a name that can be read', (seats, least) => {
    const [own, ...others] = layOut(upright, seatsByNumber(0, seats), 0);
    expect(own.cell / upright.pixelRatio).toBeGreaterThanOrEqual(15);
    for (const { cell, header } of others) {
      expect(cell / upright.pixelRatio).toBeGreaterThanOrEqual(least);
      expect(header.height / upright.pixelRatio).toBeGreaterThanOrEqual(14);
    }
  });
});
