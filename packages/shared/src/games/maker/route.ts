import { clamp } from '../../engine/fixed';
import { typeAt } from './ground';
import { type Arena, type Point, tile } from './rules';

const unreached = 0xffff;
/** What a tile beside a threat counts for, so that a route goes round. */
const threatSteps = 5;

/** How far it is, for a player who keeps off walls and deadly tiles, from every tile to the nearest goal. */
export class Route {
  private readonly steps: Uint16Array;
  private queue: number[] = [];

  constructor(readonly arena: Arena) {
    this.steps = new Uint16Array(arena.tiles.length);
  }

  isOpen(column: number, row: number): boolean {
    const { columns, rows, player } = this.arena;
    const isInside = column >= 0 && column < columns && row >= 0 && row < rows;
    return isInside && !(typeAt(this.arena, row * columns + column) & (player.blockTiles | player.dieTiles));
  }

  /** A player who cannot move on an axis can only line up with a goal, so goals are drawn onto the player's line. */
  plan(goals: readonly Point[], threats: readonly Point[], player: Point): void {
    const { columns, rows, player: rules } = this.arena;
    this.steps.fill(unreached);
    this.queue = [];
    const delays = new Uint8Array(this.steps.length);
    for (const { x, y } of threats) {
      const middle = Math.round(y / tile) * columns + Math.round(x / tile);
      for (const row of [-columns, 0, columns])
        for (const side of [-1, 0, 1]) delays[middle + row + side] = threatSteps;
    }
    for (const goal of goals) {
      const column = Math.round((rules.x.mode === 'off' ? player : goal).x / tile);
      const row = Math.round((rules.y.mode === 'off' ? player : goal).y / tile);
      this.reach(clamp(column, 0, columns - 1), clamp(row, 0, rows - 1), 0);
    }
    for (const cell of this.queue) {
      const column = cell % columns;
      const row = (cell - column) / columns;
      const steps = (this.steps[cell] ?? 0) + 1;
      const delay = delays[cell] ?? 0;
      if (delay > 0) {
        [delays[cell], this.steps[cell]] = [delay - 1, steps];
        this.queue.push(cell);
        continue;
      }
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
    this.queue.push(cell);
  }
}
