import { at } from '../../../engine/lists';
import { kindAt } from '../arena';
import { buttonBits, intentOf } from '../buttons';
import { bitsAt, cellOf } from '../ground';
import { unreached } from '../paths';
import { isAtRest } from '../puzzle';
import { idle } from '../schemas';
import { stepWorld } from '../step';
import { copyWorld, isUp, type Tick, type World } from '../world';
import { distanceOf } from './guide';
import type { Mind } from './instinct';

/** `cells` bounds the memory of a search: the tiles of all its positions, with a thing counted as 30. */
const limits = { positions: 12_000, cells: 3_000_000, ticksPerMove: 40, estimate: 1023 };

interface Node {
  /** Dropped once its moves have been tried. */
  world: World | null;
  parent: Node | null;
  move: number;
  depth: number;
}

function keyOfPosition({ players, things, tileCounts, counters }: World): string {
  const places = [...players, ...things].map(({ x, y, kind }) => ((y >> 18) * 1024 + (x >> 18)) * 128 + kind);
  return [
    places.sort((a, b) => a - b),
    tileCounts.filter(Boolean),
    counters,
    players.map(({ seatCounters }) => seatCounters),
  ].join(';');
}

/** How many pushes bring a thing from each cell to one of `goals`, if only walls are in the way. */
function pushesTo(tick: Tick, goals: number[], walls: number): Uint16Array {
  const { columns } = tick.arena;
  const pushes = new Uint16Array(tick.world.tiles.length).fill(unreached);
  const isOpen = (cell: number): boolean => cell >= 0 && cell < pushes.length && !(bitsAt(tick, cell) & walls);
  for (const goal of goals) pushes[goal] = 0;
  for (const cell of goals) {
    for (const way of [-1, 1, -columns, columns]) {
      if (pushes[cell + way] !== unreached || !isOpen(cell + way) || !isOpen(cell + 2 * way)) continue;
      pushes[cell + way] = (pushes[cell] ?? 0) + 1;
      goals.push(cell + way);
    }
  }
  return pushes;
}

/** Searches the moves of a puzzle, the most promising positions first, a little at each call. */
export class Solver {
  private readonly seen = new Set<string>();
  /** Open positions, by their estimate. */
  private readonly open: Node[][] = [];
  /** By kind, for what can be pushed onto a tile that some rule cares about. */
  private readonly pushes: (Uint16Array | undefined)[];
  private readonly moves: number[];
  private readonly mostPositions: number;

  constructor(
    private readonly start: Tick,
    private readonly mind: Mind,
    private readonly seat: number,
  ) {
    const { program, arena, world } = start;
    this.pushes = arena.kinds.map((kind, index) => {
      const bits = program.touches.reduce((mask, { a, b }) => (a?.things[index] && b ? mask | b.tiles : mask), 0);
      const goals = [...world.tiles.keys()].filter((cell) => bitsAt(start, cell) & bits);
      const isPushed = program.solids.some(({ b, pushes }) => pushes && b?.things[index]);
      return isPushed && goals.length > 0 && mind.study.awaited[index]
        ? pushesTo(start, goals, kind.blockTiles)
        : undefined;
    });
    this.mostPositions = Math.min(limits.positions, limits.cells / (world.tiles.length + 30 * world.things.length));
    const { left, right, up, down, fire } = buttonBits;
    this.moves = [left, right, up, down, ...(mind.study.isArmed ? [fire] : [])];
    this.add({ world, parent: null, move: 0, depth: 0 });
  }

  /** How many different positions it has met. */
  get positions(): number {
    return this.seen.size;
  }

  /** The moves that finish the level, `null` if there are none within its limits, or `undefined` to be called again. */
  search(budget: number): number[] | null | undefined {
    for (let work = 0; work < budget; ) {
      const node = this.open.find((nodes) => nodes?.length > 0)?.pop();
      if (!node?.world || this.positions > this.mostPositions) return null;
      for (const move of this.moves) {
        const world = copyWorld(node.world);
        const next = { world, parent: node, move, depth: node.depth + 1 };
        work += this.play(world, move);
        if (world.phase === 'cleared' || world.phase === 'won') return movesTo(next);
        if (world.phase === 'playing' && isUp(at(world.players, this.seat))) this.add(next);
      }
      node.world = null;
    }
  }

  private play(world: World, move: number): number {
    const me = at(world.players, this.seat);
    let work = 60 + (world.tiles.length >> 4);
    me.held = intentOf(move);
    for (let ticks = 0; ticks < limits.ticksPerMove && (ticks < 2 || !isAtRest(world)); ticks++) {
      work += 20 + 3 * world.things.length + stepWorld(this.start.program, world);
      me.held = idle;
    }
    world.history = [];
    return work;
  }

  private add(node: Node & { world: World }): void {
    const key = keyOfPosition(node.world);
    if (this.seen.has(key)) return;
    this.seen.add(key);
    const { arena } = this.start;
    const tick = { ...this.start, world: node.world };
    const me = at(node.world.players, this.seat);
    let estimate = 0;
    let nearest = Infinity;
    for (const thing of node.world.things) {
      const pushes = this.pushes[thing.kind]?.[cellOf(arena, thing)];
      estimate += pushes === undefined ? 8 * (this.mind.study.awaited[thing.kind] ?? 0) : 4 * pushes;
      if (pushes)
        nearest = Math.min(
          nearest,
          (Math.abs(thing.x - me.x) + Math.abs(thing.y - me.y)) / kindAt(arena, me.kind).width,
        );
    }
    // It can no longer be pushed to where it must go.
    if (estimate >= unreached) return;
    if (nearest === Infinity)
      nearest = this.mind.guide.hasGoal ? Math.min(50, distanceOf(this.mind.guide, tick, me)) : 0;
    const place = Math.min(limits.estimate, Math.round(estimate + nearest + node.depth / 4));
    this.open[place] ??= [];
    this.open[place].push(node);
  }
}

function movesTo(last: Node): number[] {
  const moves: number[] = [];
  for (let node = last; node.parent; node = node.parent) moves.unshift(node.move);
  return moves;
}
