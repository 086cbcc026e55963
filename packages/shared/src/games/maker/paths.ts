import { at } from '../../engine/lists';
import { kindAt } from './arena';
import { nearest } from './geometry';
import { bitsAt, cellOf, type Ground } from './ground';
import { allNamed } from './occupants';
import { caps, tuning } from './tuning';
import type { Thing, Tick } from './world';

export const unreached = 0xffff;

const queue = new Int32Array(caps.levelColumns * caps.levelRows);

/** The steps from each cell to the nearest of `goals`, off all tiles with `walls`. It stops after `mostCells`. */
export function stepsTo(ground: Ground, goals: readonly number[], walls: number, mostCells = Infinity): Uint16Array {
  const { columns, rows } = ground.arena;
  const steps = new Uint16Array(columns * rows).fill(unreached);
  let length = 0;
  const reach = (cell: number, count: number): void => {
    if (steps[cell] !== unreached || (count > 0 && bitsAt(ground, cell) & walls)) return;
    steps[cell] = count;
    queue[length++] = cell;
  };
  for (const goal of goals) reach(goal, 0);
  for (let next = 0; next < length && next < mostCells; next++) {
    const cell = queue[next] ?? 0;
    const count = (steps[cell] ?? 0) + 1;
    if (cell % columns > 0) reach(cell - 1, count);
    if (cell % columns < columns - 1) reach(cell + 1, count);
    if (cell >= columns) reach(cell - columns, count);
    if (cell < columns * (rows - 1)) reach(cell + columns, count);
  }
  return steps;
}

function targetsOf(tick: Tick, thing: Thing): Thing[] {
  return tick.work > caps.workPerTick ? [] : allNamed(tick, at(tick.program.targets, thing.kind));
}

/** The nearest of what a thing chases or flees. */
export function targetOf(tick: Tick, thing: Thing): Thing | undefined {
  return nearest(targetsOf(tick, thing), thing);
}

/** The steps from each cell to what a thing chases. All of its kind share them for a tick. */
export function pathsFor(tick: Tick, thing: Thing): Uint16Array | undefined {
  tick.paths ??= new Map();
  const known = tick.paths.get(thing.kind);
  if (known || tick.work > caps.workPerTick / 2) return known;
  const { arena } = tick;
  const goals = targetsOf(tick, thing).map((target) => cellOf(arena, target));
  const steps = stepsTo(tick, goals, kindAt(arena, thing.kind).blockTiles, tuning.pathCells);
  tick.work += Math.min(steps.length, tuning.pathCells) + (steps.length >> 5);
  tick.paths.set(thing.kind, steps);
  return steps;
}
