import { at } from '../../../engine/lists';
import { fieldWidth } from '../field';
import type { Pose } from '../schemas';
import { bitCount, fullRow, masksOf, type Stack, stackAfter } from '../stack';

/** What an expert minds. */
export const weights = {
  // In a stack:
  height: -20,
  overHalf: -90,
  nearTop: -500,
  bumps: -22,
  bumpsSquared: -6,
  rowEdges: -8,
  holes: -150,
  holeRows: -120,
  covered: -20,
  wellRows: 45,
  slot: 40,
  slotLine: 110,
  chain: 70,
  // In a move:
  attack: 110,
  burn: -90,
  wastedT: -90,
  frame: -2,
};

const heights = new Int32Array(fieldWidth);
const pointingDown = at(masksOf('T'), 2);

function measure(stack: Stack): void {
  heights.fill(0);
  for (let y = stack.length - 1, open = fullRow; y >= 0 && open !== 0; y--) {
    for (let tops = (stack[y] ?? 0) & open; tops !== 0; tops &= tops - 1)
      heights[31 - Math.clz32(tops & -tops)] = y + 1;
    open &= ~(stack[y] ?? 0);
  }
}

/** Call after `measure`. */
function slotIn(stack: Stack): Pose | null {
  for (let x = 1; x < fieldWidth - 1; x++) {
    const floor = heights[x] ?? 0;
    const left = heights[x - 1] ?? 0;
    const right = heights[x + 1] ?? 0;
    // One side is a step to come in by, and the other has a roof.
    if (Math.min(left, right) !== floor + 1 || Math.max(left, right) < floor + 3) continue;
    const sides = 5 << (x - 1);
    const [stem = 0, bar = 0, roof = 0] = [stack[floor], stack[floor + 1], stack[floor + 2]];
    if ((stem & sides) === sides && (bar & sides) === 0 && (roof & sides) !== 0) return { x, y: floor + 1, turn: 2 };
  }
  return null;
}

/** Where a T can be spun in, pointing down. */
export function findSlot(stack: Stack): Pose | null {
  measure(stack);
  return slotIn(stack);
}

/** Higher is better. A slot is judged as if its T were in it, so that its roof does not count as a hole. */
export function judgeStack(stack: Stack, waitingRows: number): number {
  const top = stack.length + waitingRows;
  const danger =
    weights.height * top + weights.overHalf * Math.max(0, top - 10) + weights.nearTop * Math.max(0, top - 15);
  const slot = findSlot(stack);
  if (!slot) return danger + judgeSurface(stack);
  const filled = stackAfter(stack, pointingDown, slot.x, slot.y);
  measure(filled.stack);
  return danger + weights.slot + weights.slotLine * filled.lines + judgeSurface(filled.stack);
}

/** Call after `measure`. */
function judgeSurface(stack: Stack): number {
  let well = 0;
  for (let x = 1; x < fieldWidth; x++) if ((heights[x] ?? 0) <= (heights[well] ?? 0)) well = x;
  const wellFloor = heights[well] ?? 0;
  let wellRows = 0;
  while (wellRows < 4 && wellFloor + wellRows < stack.length && stack[wellFloor + wellRows] === fullRow - (1 << well))
    wellRows++;
  let value = weights.wellRows * wellRows;

  for (let x = 0, last = -1; x < fieldWidth; x++) {
    if (x === well) continue;
    const height = heights[x] ?? 0;
    const step = last < 0 ? 0 : Math.abs(height - last);
    value += weights.bumps * step + weights.bumpsSquared * step * step;
    last = height;
  }

  for (let y = stack.length - 1, roofed = 0; y >= 0; y--) {
    const row = stack[y] ?? 0;
    const walled = (row << 1) | 1 | (2 << fieldWidth);
    value += weights.rowEdges * bitCount((walled ^ (walled >> 1)) & (2 * fullRow + 1));
    if (roofed & ~row) value += weights.holeRows;
    for (let holes = roofed & ~row; holes !== 0; holes &= holes - 1) {
      const above = (heights[31 - Math.clz32(holes & -holes)] ?? 0) - y - 1;
      value += weights.holes + weights.covered * Math.min(above, 6);
    }
    roofed |= row;
  }
  return value;
}
