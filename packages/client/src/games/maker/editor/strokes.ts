import type { Point } from '@coinop/shared/games/maker/geometry';

export interface Grid {
  columns: number;
  rows: number;
  /** A row of text each. A cell past the end of its row is a dot. */
  cells: readonly string[];
}

export function cellAt({ cells }: Grid, { x, y }: Point): string {
  return cells[y]?.[x] ?? '.';
}

/** With no gaps, however fast the pointer moved. */
export function line(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

export function box(from: Point, to: Point): Point[] {
  return line(from, { x: from.x, y: to.y }).flatMap(({ y }) => line({ x: from.x, y }, { x: to.x, y }));
}

/** The cells like the one at `start` that can be reached from it. */
export function region(grid: Grid, start: Point): Point[] {
  const found = new Map([[start.y * grid.columns + start.x, start]]);
  for (const { x, y } of found.values()) {
    for (const next of [...line({ x: x - 1, y }, { x: x + 1, y }), ...line({ x, y: y - 1 }, { x, y: y + 1 })]) {
      const isInside = next.x >= 0 && next.x < grid.columns && next.y >= 0 && next.y < grid.rows;
      if (isInside && cellAt(grid, next) === cellAt(grid, start)) found.set(next.y * grid.columns + next.x, next);
    }
  }
  return [...found.values()];
}

/** Every row at full width, with `ink` at the points. Cells past the grid's edge are kept. */
export function painted(grid: Grid, points: readonly Point[], ink: string | ((point: Point) => string)): string[] {
  const rows = Array.from({ length: Math.max(grid.rows, grid.cells.length) }, (_, y) => [
    ...(grid.cells[y] ?? '').padEnd(grid.columns, '.'),
  ]);
  for (const point of points) rows[point.y]?.splice(point.x, 1, typeof ink === 'string' ? ink : ink(point));
  return rows.map((row) => row.join(''));
}

export interface Area extends Point {
  width: number;
  height: number;
}

export function areaOf(from: Point, to: Point): Area {
  const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  return { x, y, width: Math.abs(to.x - from.x) + 1, height: Math.abs(to.y - from.y) + 1 };
}

export function cellsOf({ x, y, width, height }: Area): Point[] {
  return box({ x, y }, { x: x + width - 1, y: y + height - 1 });
}

export function isWithin(area: Area, { x, y }: Point): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** What was in the area lies `by` further on, and leaves dots behind. */
export function moved(grid: Grid, area: Area, by: Point): string[] {
  const cleared = { ...grid, cells: painted(grid, cellsOf(area), '.') };
  const target = cellsOf({ ...area, x: area.x + by.x, y: area.y + by.y });
  return painted(cleared, target, ({ x, y }) => cellAt(grid, { x: x - by.x, y: y - by.y }));
}
