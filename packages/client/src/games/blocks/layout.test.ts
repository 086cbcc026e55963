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
    const [own, ...others] = layOut(upright, seatsByNumber(0, seats), [0]);
    expect(own.cell / upright.pixelRatio).toBeGreaterThanOrEqual(15);
    for (const { cell, header } of others) {
      expect(cell / upright.pixelRatio).toBeGreaterThanOrEqual(least);
      expect(header.height / upright.pixelRatio).toBeGreaterThanOrEqual(14);
    }
  });
});

it.each([
  [2, 2],
  [2, 9],
  [4, 4],
  [4, 5],
  [4, 9],
])('%i local boards among %i have one size, with their panels, on a TV', (locals, seats) => {
  const order = seatsByNumber(null, seats);
  const windows = layOut({ width: 1920, height: 1080 }, order, order.slice(-locals));
  const large = windows.filter(({ seat }) => seat >= seats - locals);
  expect(new Set(large.map(({ cell }) => cell)).size).toBe(1);
  expect(large.filter(({ cell, side }) => cell >= 24 && side > 0)).toHaveLength(locals);
  expect(windows.filter(({ box }) => box.x >= 0 && box.x + box.width <= 1920)).toHaveLength(seats);
});
