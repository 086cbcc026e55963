import { anyType, type Kind, kindAt } from '../arena';
import { firingOf } from '../firing';
import { tile } from '../geometry';
import { bitsAt, cellOf } from '../ground';
import { unreached } from '../paths';
import { endlessAirJumps } from '../tuning';
import { isNamed, isUp, type Player, type Thing, type Tick } from '../world';
import type { Encounter, Study } from './study';

/** How far it is from each cell to where the bot wants to go. */
export interface Guide {
  level: number;
  columns: number;
  steps: Uint16Array;
  /** The cells that block or kill. */
  closed: Uint8Array;
  /** Under gravity, the cells that something can be stood in. */
  floors: Uint8Array | null;
  hasGoal: boolean;
}

export function keyOf({ program }: Tick, { id, kind }: Thing): number {
  return id < 0 ? program.kinds + kind : kind;
}

function holdsNow(tick: Tick, { tests, isFirst }: Encounter, me: Player, other: Thing | null): boolean {
  return tests.every((test) => test(tick, isFirst ? firingOf(me, other) : firingOf(other, me)));
}

/** Under gravity: where one can stand, and the air that a jump from there reaches. */
function surveyAir(tick: Tick, study: Study, kind: Kind, closed: Uint8Array): { floors: Uint8Array; air: Uint8Array } {
  const { arena, world } = tick;
  const { columns } = arena;
  const floors = new Uint8Array(closed.length);
  for (let cell = 0; cell < closed.length - columns; cell++) {
    if (!closed[cell] && bitsAt(tick, cell + columns) & kind.blockTiles) floors[cell] = 1;
  }
  if (!study.encounters.some(({ other, rule }) => other.isEdge && !rule.blocks))
    floors.fill(1, closed.length - columns);
  // A platform counts along all of its way.
  for (const thing of world.things.filter((each) => study.rides[each.kind])) {
    const stride = thing.vy !== 0 ? columns : 1;
    const length = thing.vx !== 0 || thing.vy !== 0 ? 12 : 1;
    for (const way of [-stride, stride]) {
      for (
        let [cell, left] = [cellOf(arena, thing), length];
        left > 0 && !(bitsAt(tick, cell) & anyType);
        left--, cell += way
      ) {
        floors[cell - columns] ||= 2;
      }
    }
  }
  const rise = Math.min(
    12,
    Math.floor(
      (((kind.jump * (kind.jump + kind.gravity)) / 2 / Math.max(256, kind.gravity)) * (1 + kind.airJumps)) / tile,
    ),
  );
  const span = Math.min(4, Math.ceil((kind.playerSpeed * kind.jump) / Math.max(256, kind.gravity) / tile));
  const air = new Uint8Array(closed.length);
  for (let cell = 0; cell < closed.length; cell++) {
    for (
      let [up, above] = [0, cell];
      floors[cell] && up <= rise && above >= 0 && !closed[above];
      up++, above -= columns
    ) {
      const side = up === rise ? 1 : span;
      air.fill(1, above - Math.min(side, above % columns), above + 1 + Math.min(side, columns - 1 - (above % columns)));
    }
  }
  return { floors, air };
}

/** Breadth first from the goals, against the way of travel. A cell beside a threat counts for several. */
function spread(
  columns: number,
  goals: number[],
  closed: Uint8Array,
  air: Uint8Array | null,
  delays: Uint8Array,
): Uint16Array {
  const steps = new Uint16Array(closed.length).fill(unreached);
  const queue = [...new Set(goals)].filter((cell) => cell >= 0);
  for (const cell of queue) steps[cell] = 0;
  const reach = (cell: number, count: number): void => {
    if (steps[cell] !== unreached || closed[cell]) return;
    steps[cell] = count;
    queue.push(cell);
  };
  for (const cell of queue) {
    const count = (steps[cell] ?? 0) + 1;
    if (delays[cell] && count > 1) {
      delays[cell] = (delays[cell] ?? 0) - 1;
      steps[cell] = count;
      queue.push(cell);
      continue;
    }
    reach(cell - columns, count);
    if (air && !air[cell]) continue;
    reach(cell + columns, count);
    if (cell % columns > 0) reach(cell - 1, count);
    if (cell % columns < columns - 1) reach(cell + 1, count);
  }
  return steps;
}

const threatSteps = 4;

/** Leads to what brings the end of the level nearer, or if none of that can be reached, to what pays. */
export function guideFor(tick: Tick, study: Study, me: Player, isRival: (other: Player) => boolean): Guide {
  const { arena, world, program } = tick;
  const { columns } = arena;
  const kind = kindAt(arena, me.kind);
  const encounters = study.encounters.filter(({ own }) => isNamed(program, own, me));
  const [closed, delays] = [new Uint8Array(world.tiles.length), new Uint8Array(world.tiles.length)];
  const goals: number[][] = [[], [], []];
  const tileBits = [0, study.preyTiles, 0];
  const isLoose = kind.preset === 'free' || kind.preset === 'thrust';
  let deadly: number = arena.player.dieTiles;
  let walls = kind.blockTiles | deadly;
  for (const encounter of encounters) {
    if (!encounter.other.tiles || !holdsNow(tick, encounter, me, null)) continue;
    if (encounter.hurts || encounter.blocks) walls |= encounter.other.tiles;
    if (encounter.hurts) deadly |= encounter.other.tiles;
    tileBits[encounter.worth] = (tileBits[encounter.worth] ?? 0) | encounter.other.tiles;
  }
  for (let cell = 0; cell < closed.length; cell++) {
    const bits = bitsAt(tick, cell);
    if (bits & walls) closed[cell] = 1;
    // Off the grid a player cannot keep to the middle of a cell, so it gives what kills a wide berth.
    if (bits & deadly && isLoose) for (const side of [-columns, -1, 1, columns]) delays[cell + side] = 2;
    if (bits & (tileBits[2] ?? 0)) goals[2]?.push(cell);
    else if (bits & (tileBits[1] ?? 0)) goals[1]?.push(cell);
  }
  const { collects, collectScore, dieObjects } = arena.player;
  for (const thing of [...world.things, ...world.players.filter((other) => isUp(other) && isRival(other))]) {
    const { type, preset } = kindAt(arena, thing.kind);
    const met = encounters.filter((each) => isNamed(program, each.other, thing) && holdsNow(tick, each, me, thing));
    const hurts = (type & dieObjects) !== 0 || met.some((each) => each.hurts);
    const wanted = thing.id < 0 || study.awaited[thing.kind] ? 2 : 1;
    const isPrize = type & collects && !hurts && (collectScore >= 0 || wanted === 2);
    const isPrey = study.prey[keyOf(tick, thing)];
    const worth = Math.max(isPrize || isPrey ? wanted : 0, ...met.map((each) => each.worth));
    // A player who cannot move on an axis can only line up with a goal.
    const isLocked = (axis: 'x' | 'y'): boolean => kind.preset === 'free' && kind.steered[axis].mode === 'off';
    const cell = cellOf(arena, { ...thing, x: isLocked('x') ? me.x : thing.x, y: isLocked('y') ? me.y : thing.y });
    goals[worth]?.push(cell);
    const isStill = preset === 'still' || (preset === 'grid' && kindAt(arena, thing.kind).steering === 'none');
    if (isStill && worth === 0 && (hurts || met.some((each) => each.blocks || each.rule.pushes))) closed[cell] = 1;
    if (!hurts || isStill || isPrey || kind.preset === 'gravity') continue;
    for (const row of [-columns, 0, columns]) for (const side of [-1, 0, 1]) delays[cell + row + side] = threatSteps;
  }
  const { floors = null, air = null } =
    kind.preset === 'gravity' && kind.airJumps < endlessAirJumps ? surveyAir(tick, study, kind, closed) : {};
  const guide = { level: world.level, columns, closed, floors };
  for (const cells of [goals[2] ?? [], goals[1] ?? []]) {
    if (cells.length === 0) continue;
    const steps = spread(columns, cells, closed, air, delays.slice());
    if (steps[cellOf(arena, me)] !== unreached) return { ...guide, steps, hasGoal: true };
  }
  return { ...guide, steps: new Uint16Array(closed.length), hasGoal: false };
}

/** The neighbour that is nearest the goal, or the cell itself if none is nearer. */
export function nextCell({ steps, columns }: Guide, cell: number): number {
  let best = cell;
  const consider = (other: number): void => {
    if ((steps[other] ?? unreached) < (steps[best] ?? unreached)) best = other;
  };
  if (cell % columns < columns - 1) consider(cell + 1);
  if (cell % columns > 0) consider(cell - 1);
  consider(cell - columns);
  consider(cell + columns);
  return best;
}

/** In tiles, with fractions, from the middle of a thing. */
export function distanceOf(guide: Guide, tick: Tick, thing: Thing): number {
  const cell = cellOf(tick.arena, thing);
  const next = nextCell(guide, cell);
  const { width, height } = kindAt(tick.arena, thing.kind);
  const across = (thing.x + width / 2) / tile - (next % guide.columns) - 0.5;
  const down = (thing.y + height / 2) / tile - Math.floor(next / guide.columns) - 0.5;
  return (guide.steps[next] ?? unreached) + Math.abs(across) + Math.abs(down);
}
