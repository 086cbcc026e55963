import { clamp } from '../../engine/fixed';
import { type Arena, type Point, tile } from './rules';
import { typeAt } from './tiles';

const unreached = 0xffff;

/** How far it is, for a player who keeps off walls and deadly tiles, from every tile to the nearest goal. */
export class Route {
  private readonly steps: Uint16Array;
  private readonly queue: Uint16Array;
  private queued = 0;

  constructor(readonly arena: Arena) {
    this.steps = new Uint16Array(arena.tiles.length);
    this.queue = new Uint16Array(arena.tiles.length);
  }

  isOpen(column: number, row: number): boolean {
    const { columns, rows, player } = this.arena;
    const isInside = column >= 0 && column < columns && row >= 0 && row < rows;
    return isInside && !(typeAt(this.arena, row * columns + column) & (player.blockTiles | player.dieTiles));
  }

  /** A player who cannot move on an axis can only line up with a goal, so goals are drawn onto the player's line. */
  plan(goals: readonly Point[], player: Point): void {
    const { columns, rows, player: rules } = this.arena;
    this.steps.fill(unreached);
    this.queued = 0;
    for (const goal of goals) {
      const column = Math.round((rules.x.mode === 'off' ? player : goal).x / tile);
      const row = Math.round((rules.y.mode === 'off' ? player : goal).y / tile);
      this.reach(clamp(column, 0, columns - 1), clamp(row, 0, rows - 1), 0);
    }
    for (let next = 0; next < this.queued; next++) {
      const cell = this.queue[next] ?? 0;
      const column = cell % columns;
      const row = (cell - column) / columns;
      const steps = (this.steps[cell] ?? 0) + 1;
      this.reach(column - 1, row, steps);
      this.reach(column + 1, row, steps);
      this.reach(column, row - 1, steps);
      this.reach(column, row + 1, steps);
    }
  }

  /** In tiles, with fractions. It is 0 where no goal can be reached. */
  distanceFrom({ x, y }: Point): number {
    let least = unreached;
    for (let row = Math.floor(y / tile); row <= Math.ceil(y / tile); row++) {
      for (let column = Math.floor(x / tile); column <= Math.ceil(x / tile); column++) {
        const steps = this.steps[row * this.arena.columns + column] ?? unreached;
        least = Math.min(least, steps + Math.abs(x / tile - column) + Math.abs(y / tile - row));
      }
    }
    return least === unreached ? 0 : least;
  }

  private reach(column: number, row: number, steps: number): void {
    const cell = row * this.arena.columns + column;
    if (this.steps[cell] !== unreached || !this.isOpen(column, row)) return;
    this.steps[cell] = steps;
    this.queue[this.queued++] = cell;
  }
}
