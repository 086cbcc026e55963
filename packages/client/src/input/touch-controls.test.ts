import { expect, it } from 'vitest';
import { stickWays } from './touch-controls';

it('a touch stick rests in its middle, holds two ways on a diagonal, and follows a finger past its rim', () => {
  expect(stickWays(0.1, -0.1)).toEqual([]);
  expect(stickWays(0.8, 0.2)).toEqual(['right']);
  expect(stickWays(-0.5, -0.5)).toEqual(['up', 'left']);
  expect(stickWays(0.3, 4)).toEqual(['down']);
});
