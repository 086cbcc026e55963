import type { Seat } from '@coinop/shared/engine/game';
import { fieldWidth, visibleRows } from '@coinop/shared/games/blocks/field';
import type { Size } from '../../cabinet/painter';

export interface Box extends Size {
  x: number;
  y: number;
}

/** Where one board is drawn, in device pixels. */
export interface Window {
  seat: Seat;
  cell: number;
  box: Box;
  header: Box;
  /** The visible rows of the field. */
  well: Box;
  /** The width of the panels for hold and previews. A miniature has none. */
  side: number;
}

/** The parts of a window, in cells. `spawn` is the open space above the well. */
interface Plan {
  side: number;
  header: number;
  spawn: number;
  bar: number;
}

const wide: Plan = { side: 4.4, header: 1.2, spawn: 1.4, bar: 1.7 };
const narrow: Plan = { ...wide, side: 3.2 };
const miniature: Plan = { side: 0, header: 2, spawn: 1.2, bar: 1.9 };
/** On each side of the well, in cells. The garbage meter is in the left one. */
const margin = 0.7;
const gap = 0.5;
/** The share of the width that the large window may claim before the others get theirs. */
const largeShare = { besideFew: 0.82, besideMany: 0.74 };
const few = 3;
/** Boards in a single row get their panels, if that costs them no more than this share of their size. */
const panelCost = 0.15;
const leastPanelCell = 14;

const columnsOf = (plan: Plan): number => fieldWidth + 2 * (plan.side + margin) + gap;
const rowsOf = (plan: Plan): number => plan.header + plan.spawn + visibleRows + plan.bar + gap;

interface Grid extends Size {
  plan: Plan;
  cell: number;
  columns: number;
}

function gridFor(count: number, room: Size, plan: Plan, maxCell: number): Grid {
  let best: Grid = { plan, cell: 0, columns: 1, width: 0, height: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const most = Math.min(maxCell, room.width / columns / columnsOf(plan), room.height / rows / rowsOf(plan));
    const cell = Math.max(1, Math.floor(most));
    if (cell <= best.cell) continue;
    best = { plan, cell, columns, width: columns * columnsOf(plan) * cell, height: rows * rowsOf(plan) * cell };
  }
  return best;
}

function bestGrid(count: number, room: Size, full: Plan, maxCell = Infinity): Grid {
  const [large, small] = [gridFor(count, room, full, maxCell), gridFor(count, room, miniature, maxCell)];
  return large.columns === count && large.cell >= Math.max(leastPanelCell, small.cell * (1 - panelCost))
    ? large
    : small;
}

function windowsIn({ plan, cell, columns }: Grid, seats: readonly Seat[], left: number, top: number): Window[] {
  const pixels = (cells: number): number => Math.round(cells * cell);
  return seats.map((seat, index) => {
    const x = Math.round(left) + pixels((index % columns) * columnsOf(plan) + gap / 2);
    const y = Math.round(top) + pixels(Math.floor(index / columns) * rowsOf(plan) + gap / 2);
    const box = { x, y, width: pixels(columnsOf(plan) - gap), height: pixels(rowsOf(plan) - gap) };
    const well = {
      x: x + pixels(plan.side + margin),
      y: y + pixels(plan.header + plan.spawn),
      width: fieldWidth * cell,
      height: visibleRows * cell,
    };
    return { seat, cell, box, header: { ...box, height: pixels(plan.header) }, well, side: pixels(plan.side) };
  });
}

/** One large window with the rest beside it in `order`, or with no `large` seat all at one size. */
export function layOut(room: Size, order: readonly Seat[], large: Seat | null): Window[] {
  const full = room.width < room.height * 1.3 ? narrow : wide;
  const middle = (grid: Grid): number => (room.height - grid.height) / 2;
  if (order.length === 1 || large === null) {
    const grid = order.length === 1 ? gridFor(1, room, full, Infinity) : bestGrid(order.length, room, full);
    return windowsIn(grid, order, (room.width - grid.width) / 2, middle(grid));
  }
  const others = order.filter((seat) => seat !== large);
  const share = others.length > few ? largeShare.besideMany : largeShare.besideFew;
  const claim = gridFor(1, { width: room.width * share, height: room.height }, full, Infinity);
  const rest = bestGrid(others.length, { width: room.width - claim.width, height: room.height }, full, claim.cell);
  const main = gridFor(1, { width: room.width - rest.width, height: room.height }, full, Infinity);
  const left = (room.width - main.width - rest.width) / 2;
  return [...windowsIn(main, [large], left, middle(main)), ...windowsIn(rest, others, left + main.width, middle(rest))];
}

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** The top of a row of the field, which counts up from the floor. */
export function rowTop({ well, cell }: Window, row: number): number {
  return well.y + well.height - (row + 1) * cell;
}

/** The width of a line that suits a cell size. */
export function strokeFor(cell: number): number {
  return Math.max(1, Math.round(cell / 13));
}
