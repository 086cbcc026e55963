import { clamp } from '../../engine/fixed';
import { kindAt } from './arena';
import { stepX, stepY, tile, tileShift } from './geometry';
import type { Named } from './names';
import { caps } from './tuning';
import { isNamed, isThere, isUp, type Thing, type Tick } from './world';

/** Every thing in play that a name covers: players by seat, each with its bullets, and then the rest by age. */
export function allNamed(tick: Tick, named: Named): Thing[] {
  const { program, world } = tick;
  const found: Thing[] = [];
  for (const player of world.players) {
    if (!named.hasPlayers) break;
    if (!isUp(player)) continue;
    if (named.things[program.kinds + player.kind]) found.push(player);
    if (named.things[program.kinds - 1]) for (const bullet of player.bullets) if (!bullet.gone) found.push(bullet);
  }
  if (named.agents & tick.present) {
    for (const thing of world.things) if (named.things[thing.kind] && !thing.gone) found.push(thing);
    tick.work += world.things.length >> 3;
  }
  tick.work += 1 + found.length;
  return found;
}

// Which things are on which cells, as linked lists. A tick runs from start to end in one go, so all matches share them.
const newest = new Int32Array(caps.levelColumns * caps.levelRows);
const usedCells: number[] = [];
const entries: Thing[] = [];
const earlier: number[] = [];

/** Calls back for each cell that a thing is on, came over on this tick, or is stepping to. */
function forCellsOf({ arena }: Tick, thing: Thing, visit: (cell: number) => void): void {
  const { columns, rows } = arena;
  const { width, height } = kindAt(arena, thing.kind);
  const aheadX = thing.stepLeft > 0 ? stepX(thing.heading) * thing.stepLeft : 0;
  const aheadY = thing.stepLeft > 0 ? stepY(thing.heading) * thing.stepLeft : 0;
  const left = clamp((thing.x + Math.min(0, -thing.dx, aheadX)) >> tileShift, 0, columns - 1);
  const right = clamp((thing.x + Math.max(0, -thing.dx, aheadX) + width - 1) >> tileShift, 0, columns - 1);
  const top = clamp((thing.y + Math.min(0, -thing.dy, aheadY)) >> tileShift, 0, rows - 1);
  const bottom = clamp((thing.y + Math.max(0, -thing.dy, aheadY) + height - 1) >> tileShift, 0, rows - 1);
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) visit(row * columns + column);
  }
}

/** Call when a thing is made, moved by a rule or starts a step. Where it was is left in, and is checked on use. */
export function noteMoved(tick: Tick, thing: Thing): void {
  if (!tick.isIndexed || tick.work > caps.workPerTick) return;
  forCellsOf(tick, thing, (cell) => {
    if (newest[cell] === 0) usedCells.push(cell);
    earlier.push(newest[cell] ?? 0);
    newest[cell] = entries.push(thing);
    tick.work++;
  });
}

function index(tick: Tick): void {
  for (const cell of usedCells) newest[cell] = 0;
  usedCells.length = entries.length = earlier.length = 0;
  tick.isIndexed = true;
  for (const player of tick.world.players) {
    noteMoved(tick, player);
    for (const bullet of player.bullets) noteMoved(tick, bullet);
  }
  for (const thing of tick.world.things) noteMoved(tick, thing);
}

/** With fewer things than this, looking at them all is quicker than keeping lists. */
const fewThings = 24;

function collect(tick: Tick, cell: number, found: Thing[], test: (thing: Thing) => boolean): void {
  if (!tick.isIndexed) index(tick);
  for (let entry = newest[cell] ?? 0; entry > 0 && tick.work <= caps.workPerTick; entry = earlier[entry - 1] ?? 0) {
    const thing = entries[entry - 1];
    tick.work++;
    if (!thing || !isThere(thing) || !test(thing) || found.includes(thing)) continue;
    tick.work += found.push(thing) >> 3;
  }
}

/** The named things that are near enough to have touched `thing`. */
export function namedNear(tick: Tick, thing: Thing, named: Named): Thing[] {
  const found: Thing[] = [];
  const test = (other: Thing): boolean => other !== thing && isNamed(tick.program, named, other);
  forCellsOf(tick, thing, (cell) => collect(tick, cell, found, test));
  return found;
}

/** The things that cover the middle of a cell, or will at the end of their step. `orLeaving` adds those on their way out. */
export function occupantsOf(tick: Tick, cell: number, orLeaving: boolean): Thing[] {
  const { arena, world } = tick;
  const found: Thing[] = [];
  if (cell < 0) return found;
  const [x, y] = [(cell % arena.columns) * tile + tile / 2, Math.floor(cell / arena.columns) * tile + tile / 2];
  const test = (thing: Thing): boolean => {
    const { width, height } = kindAt(arena, thing.kind);
    const across = thing.x + (width >> 1) - x;
    const down = thing.y + (height >> 1) - y;
    const reachX = Math.max(tile, width) >> 1;
    const reachY = Math.max(tile, height) >> 1;
    const covers = (dx: number, dy: number): boolean => dx >= -reachX && dx < reachX && dy >= -reachY && dy < reachY;
    if (thing.stepLeft === 0) return covers(across, down);
    const [wayX, wayY] = [stepX(thing.heading), stepY(thing.heading)];
    const [endX, endY] = [across + wayX * thing.stepLeft, down + wayY * thing.stepLeft];
    return covers(endX, endY) || (orLeaving && covers(endX - wayX * tile, endY - wayY * tile));
  };
  if (world.things.length >= fewThings) {
    collect(tick, cell, found, test);
    return found.sort((a, b) => a.id - b.id);
  }
  const isNear = (thing: Thing): boolean => thing.x < x + 2 * tile && thing.y < y + 2 * tile;
  for (const player of world.players) if (isUp(player) && isNear(player) && test(player)) found.unshift(player);
  for (const thing of world.things) if (!thing.gone && isNear(thing) && test(thing)) found.push(thing);
  tick.work += 1 + (world.things.length >> 2);
  return found;
}
