import { scale } from '../../engine/fixed';
import { modeRules } from './modes';
import type { Pack } from './schemas';
import type { Field } from './state';
import { alienSize, board, packShape } from './tuning';

export function countBits(mask: number): number {
  let count = 0;
  for (let left = mask; left !== 0; left &= left - 1) count++;
  return count;
}

/** The column of the living alien that has `skip` others to its left. */
export function nthColumn(mask: number, skip: number): number {
  let left = mask;
  for (let skipped = 0; skipped < skip; skipped++) left &= left - 1;
  return 31 - Math.clz32(left & -left);
}

export function survivors(pack: Pack): number {
  let count = 0;
  for (const row of pack.rows) count += countBits(row);
  return count;
}

/** A bit for each column that has a living alien. */
export function livingColumns(pack: Pack): number {
  let columns = 0;
  for (const row of pack.rows) columns |= row;
  return columns;
}

export function isSet(masks: readonly number[], row: number, column: number): boolean {
  return column >= 0 && column < packShape.columns && (((masks[row] ?? 0) >> column) & 1) === 1;
}

export function cleared(masks: readonly number[], row: number, column: number): number[] {
  return masks.with(row, (masks[row] ?? 0) & ~(1 << column));
}

/** The lowest row with a living alien in any of `columns`, or -1. */
export function lowestRow(pack: Pack, columns = -1): number {
  let row = pack.rows.length - 1;
  while (row >= 0 && ((pack.rows[row] ?? 0) & columns) === 0) row--;
  return row;
}

/** The middle of an alien. */
export function alienX(pack: Pack, column: number): number {
  return pack.x + column * packShape.cellWidth + alienSize.width / 2;
}

export function alienY(pack: Pack, row: number): number {
  return pack.y + row * packShape.cellHeight + alienSize.height / 2;
}

export function alienId(pack: Pack, row: number, column: number): number {
  return pack.id + row * packShape.columns + column;
}

/** It may lie outside the pack. */
export function nearestColumn(pack: Pack, x: number): number {
  return Math.round((x - alienX(pack, 0)) / packShape.cellWidth);
}

/** How far the living aliens can go before one meets the wall on that side. */
export function roomToWall(pack: Pack, direction: number): number {
  const columns = livingColumns(pack);
  return direction > 0
    ? board.right - alienX(pack, 31 - Math.clz32(columns)) - alienSize.width / 2
    : alienX(pack, nthColumn(columns, 0)) - alienSize.width / 2 - board.left;
}

export type PackMove = 'none' | 'stride' | 'turn';

export function marchPack({ mode, pack, march }: Field): PackMove {
  const count = survivors(pack);
  if (count === 0) return 'none';
  const rules = modeRules[mode];
  const cost = rules.strideCost(count);
  // What was saved up toward a dearer stride must not pay for several now that kills have made them cheaper.
  march.progress = Math.min(march.progress, cost - 1) + march.speed;
  let move: PackMove = 'none';
  for (; march.progress >= cost; march.progress -= cost) {
    if (roomToWall(pack, pack.direction) >= rules.stridePixels) {
      pack.x += pack.direction * rules.stridePixels;
      if (move === 'none') move = 'stride';
    } else {
      pack.y += rules.dropPixels;
      pack.direction = pack.direction > 0 ? -1 : 1;
      march.speed = scale(march.speed, rules.speedUpPercent, 100);
      move = 'turn';
    }
  }
  return move;
}
