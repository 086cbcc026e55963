import { scale } from '../../engine/fixed';
import type { Attack } from './schemas';
import { type BossKind, board, type MissileKind, shipShape } from './tuning';

/** Each boss goes through its attacks in this order, and round again. */
export const bossAttacks: Record<BossKind, readonly [Attack, ...Attack[]]> = {
  boss: ['fan', 'volley', 'curtain'],
  warden: ['bars', 'gaps', 'pincer'],
  weaver: ['weave', 'brood', 'wings'],
};

/** One missile of an attack. `slope` is in pixels across for each 100 down. */
export interface Launch {
  kind: MissileKind;
  x: number;
  y: number;
  slope: number;
}

const curtain = { spacing: 12, gapReach: 20 };
const barSpacing = 40;
/** Three curtains, each with its gap a step further toward the middle of the board. */
const weave = { rows: 3, rowPixels: 30, stepPixels: 12, gapReach: 24 };

function columns(first: number, spacing: number): number[] {
  const xs: number[] = [];
  for (let x = first; x < board.right; x += spacing) if (x > board.left) xs.push(x);
  return xs;
}

function curtainAt(gapX: number, gapReach: number, y: number): Launch[] {
  return columns(board.left + 4, curtain.spacing)
    .filter((x) => Math.abs(x - gapX) > gapReach)
    .map((x) => ({ kind: 'dart', x, y, slope: 0 }));
}

/** What an attack from this place launches, which is also what its warning shows. Aimed attacks are not here. */
export function patternOf(attack: Attack, x: number, y: number): Launch[] {
  switch (attack) {
    case 'fan':
      return [-75, -50, -25, 0, 25, 50, 75].map((slope) => ({ kind: 'orb', x, y, slope }));
    case 'curtain':
      return curtainAt(x, curtain.gapReach, y);
    case 'bars':
    case 'gaps': {
      const first = (x + (attack === 'gaps' ? barSpacing / 2 : 0)) % barSpacing;
      return columns(first, barSpacing).map((barX) => ({ kind: 'needle', x: barX, y, slope: 0 }));
    }
    case 'pincer':
      return [-30, -18, -6, 6, 18, 30].map((offset) => {
        const wall = offset < 0 ? board.left : board.right;
        return { kind: 'orb', x: wall, y, slope: scale(100, x + offset - wall, shipShape.y - y) };
      });
    case 'weave': {
      const step = x < board.width / 2 ? weave.stepPixels : -weave.stepPixels;
      return Array.from({ length: weave.rows }, (_, row) =>
        curtainAt(x + row * step, weave.gapReach, y + (weave.rows - 1 - row) * weave.rowPixels),
      ).flat();
    }
    case 'wings':
      return [-80, -60, -40, -22, 22, 40, 60, 80].map((slope) => ({ kind: 'bomb', x, y, slope }));
    default:
      return [];
  }
}
