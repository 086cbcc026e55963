import { at } from '../../engine/lists';
import type { Spin } from './schemas';

/** By the number of lines cleared. */
const clears: Record<Spin, { points: number[]; rows: number[] }> = {
  none: { points: [0, 100, 300, 500, 800], rows: [0, 0, 1, 2, 4] },
  mini: { points: [100, 200, 400], rows: [0, 0, 1] },
  full: { points: [400, 800, 1200, 1600], rows: [0, 2, 4, 6] },
};
const perfectClear = { points: [0, 800, 1200, 1800, 2000], rows: 10 };
const chainBonus = { percent: 150, rows: 1 };
const comboBonus = { points: 50, rows: [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5] };

export const pointsPerRow = { softDrop: 1, hardDrop: 2 };

export interface Clear {
  lines: number;
  spin: Spin;
  /** 0 on the first of a run of clears. */
  combo: number;
  /** It is difficult, and so was the clear before it. */
  chained: boolean;
  perfect: boolean;
}

/** A quad or a clearing spin. */
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines === 4 || (lines > 0 && spin !== 'none');
}

export function pointsFor({ lines, spin, combo, chained, perfect }: Clear, level: number): number {
  const base = (at(clears[spin].points, lines) * (chained ? chainBonus.percent : 100)) / 100;
  return level * (base + comboBonus.points * combo + (perfect ? at(perfectClear.points, lines) : 0));
}

export function attackFor({ lines, spin, combo, chained, perfect }: Clear): number {
  return (
    at(clears[spin].rows, lines) +
    at(comboBonus.rows, Math.min(combo, comboBonus.rows.length - 1)) +
    (chained ? chainBonus.rows : 0) +
    (perfect ? perfectClear.rows : 0)
  );
}
