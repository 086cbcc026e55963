import { expect, it } from 'vitest';
import { formatClock, formatRecord, ordinal } from './wording';

it('writes times, records and places as people read them', () => {
  expect([0, 65_999, 3_725_000].map(formatClock)).toEqual(['0:00', '1:05', '1:02:05']);
  expect([formatRecord(65_007, 'ms'), formatRecord(12_340, 'points')]).toEqual(['1:05.007', '12,340 points']);
  expect([1, 2, 3, 4, 11, 12, 21, 50].map(ordinal).join(' ')).toBe('1st 2nd 3rd 4th 11th 12th 21st 50th');
});
