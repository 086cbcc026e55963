import type { Seat } from '@coinop/shared/engine/game';
import { fieldWidth, visibleRows } from '@coinop/shared/games/blocks/field';
import type { Size, Space } from '../../cabinet/painter';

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
  /** The one panel is on the right, to leave room for other boards. */
  isCompact: boolean;
}

/** The parts of a window, in cells. `spawn` is the open space above the well. */
interface Plan {
  panels: 0 | 1 | 2;
  side: number;
  header: number;
  spawn: number;
  bar: number;
}

const wide: Plan = { panels: 2, side: 4.4, header: 1.2, spawn: 1.4, bar: 1.7 };
const narrow: Plan = { ...wide, side: 3.2 };
const compact: Plan = { ...wide, panels: 1, side: 3.6 };
const miniature: Plan = { panels: 0, side: 0, header: 2, spawn: 1.2, bar: 1.7 };
/** On each side of the well, in cells. The garbage meter is in the left one. */
const margin = 0.7;
const gap = 0.5;
/** The share of the width that the large window may claim before the others get theirs. */
const largeShare = 0.68;
/** The same for several, on a shared screen. */
const sharedShare = 0.82;
/** Boards in a single row get their panels, if that costs them no more than this share of their size. */
const panelCost = 0.15;
/** In CSS pixels, so that their text can be read. */
const leastPanelCell = 14;
const leastHeader = 14;
/** Under this, a board that is only watched goes without its panels even when it is alone. */
const leastReadableCell = 9;

const columnsOf = (plan: Plan): number => fieldWidth + plan.panels * plan.side + 2 * margin + gap;
/** Without the header. */
const rowsOf = (plan: Plan): number => plan.spawn + visibleRows + plan.bar + gap;

interface Grid extends Size {
  plan: Plan;
  cell: number;
  header: number;
  columns: number;
}

function gridFor(count: number, room: Space, plan: Plan, maxCell = Infinity): Grid {
  const least = Math.ceil(leastHeader * (room.pixelRatio ?? 1));
  let best: Grid = { plan, cell: 0, header: 0, columns: 1, width: 0, height: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const tall = room.height / rows;
    const byHeight = Math.min(tall / (rowsOf(plan) + plan.header), (tall - least) / rowsOf(plan));
    const cell = Math.max(1, Math.floor(Math.min(maxCell, room.width / columns / columnsOf(plan), byHeight)));
    if (cell <= best.cell) continue;
    const header = Math.max(least, Math.floor(plan.header * cell));
    const [width, height] = [columns * columnsOf(plan) * cell, rows * (header + rowsOf(plan) * cell)];
    best = { plan, cell, header, columns, width, height };
  }
  return best;
}

function bestGrid(count: number, room: Space, full: Plan, maxCell = Infinity): Grid {
  const [large, small] = [gridFor(count, room, full, maxCell), gridFor(count, room, miniature, maxCell)];
  const leastCell = Math.max(leastPanelCell * (room.pixelRatio ?? 1), small.cell * (1 - panelCost));
  return large.columns === count && large.cell >= leastCell ? large : small;
}

/** By the first of these plans that makes the cells as large as any does. */
function largestGrid(count: number, room: Space, plans: readonly Plan[]): Grid {
  return plans.map((plan) => gridFor(count, room, plan)).reduce((best, grid) => (grid.cell > best.cell ? grid : best));
}

function windowsIn({ plan, cell, header, columns }: Grid, seats: readonly Seat[], left: number, top: number): Window[] {
  const pixels = (cells: number): number => Math.round(cells * cell);
  return seats.map((seat, index) => {
    const row = Math.floor(index / columns);
    const x = Math.round(left) + pixels((index % columns) * columnsOf(plan) + gap / 2);
    const y = Math.round(top) + row * header + pixels(row * rowsOf(plan) + gap / 2);
    const box = { x, y, width: pixels(columnsOf(plan) - gap), height: header + pixels(rowsOf(plan) - gap) };
    const well = {
      x: x + pixels((plan.panels === 2 ? plan.side : 0) + margin),
      y: y + header + pixels(plan.spawn),
      width: fieldWidth * cell,
      height: visibleRows * cell,
    };
    const isCompact = plan.panels === 1;
    return { seat, cell, box, header: { ...box, height: header }, well, side: pixels(plan.side), isCompact };
  });
}

/** The `large` seats at one size, with the rest beside them in `order`. With none, all are at one size. */
export function layOut(room: Space, order: readonly Seat[], large: readonly Seat[]): Window[] {
  const middle = (grid: Grid): number => (room.height - grid.height) / 2;
  const others = order.filter((seat) => !large.includes(seat));
  if (order.length === 1 || large.length === 0 || others.length === 0) {
    const plans = order.length === 1 ? [wide, narrow] : [wide, narrow, compact];
    const full =
      order.length === 1 || large.length > 0
        ? largestGrid(order.length, room, plans)
        : bestGrid(order.length, room, wide);
    const isUnreadable = large.length === 0 && full.cell < leastReadableCell * (room.pixelRatio ?? 1);
    const grid = isUnreadable ? gridFor(order.length, room, miniature) : full;
    return windowsIn(grid, order, (room.width - grid.width) / 2, middle(grid));
  }
  const isNarrow = room.width < room.height * 1.5;
  const share = large.length > 1 ? sharedShare : largeShare;
  const plans = large.length > 1 ? [wide, narrow, compact] : isNarrow ? [compact] : [wide];
  const claim = largestGrid(large.length, { ...room, width: room.width * share }, plans);
  const rest = bestGrid(others.length, { ...room, width: room.width - claim.width }, claim.plan, claim.cell);
  const main = gridFor(large.length, { ...room, width: room.width - rest.width }, claim.plan);
  const left = (room.width - main.width - rest.width) / 2;
  return [...windowsIn(main, large, left, middle(main)), ...windowsIn(rest, others, left + main.width, middle(rest))];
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
