import { clamp } from '../../../engine/fixed';
import { at, times } from '../../../engine/lists';
import { below, between, chance, pick, type Rng } from '../../../engine/rng';
import { type Kind, kindAt } from '../arena';
import { buttonBits, intentOf } from '../buttons';
import { paced } from '../free-motion';
import { tile } from '../geometry';
import { bitsAt, cellOf } from '../ground';
import { unreached } from '../paths';
import type { Intent } from '../schemas';
import { stepWorld } from '../step';
import { endlessAirJumps, ticksPerSecond } from '../tuning';
import { copyWorld, isUp, type Player, type Tick, type World } from '../world';
import { distanceOf, type Guide } from './guide';
import { aimOf, arrowTo, cellReached, instinct, type Mind } from './instinct';

/** A bot acts once a snapshot, so its plans go in beats of this many ticks. */
export const beatTicks = 2;
const byInstinct = -1;
/** A beat that heads for a cell is this, less the cell. */
const toCell = -2;
const { left, right, up, down, fire } = buttonBits;

/** The buttons for each of the next beats. After the last, it goes by instinct or it waits. */
export interface Plan {
  beats: number[];
  waits: boolean;
  /** From -0.5 to 0.5: see `instinct`. */
  offset: number;
  /** The height that a flyer keeps, as a share of the level's. */
  height: number;
}

export const plainPlan: Plan = { beats: [], waits: false, offset: 0, height: 0.5 };

export function flies({ preset, airJumps }: Kind): boolean {
  return preset === 'gravity' && airJumps >= endlessAirJumps;
}

function movesOf({ preset, steered }: Kind): number[] {
  if (preset === 'gravity') return [0, left, right, right | up, left | up, up];
  if (preset === 'thrust') return [0, left, right, up, up | left, up | right, down];
  if (preset === 'grid') return [0, left, right, up, down];
  const across = steered.x.mode === 'off' ? [0] : [0, left, right];
  return across.flatMap((x) => (steered.y.mode === 'off' ? [x] : [x, x | up, x | down]));
}

/** A walk over open cells that never doubles back. */
function stroll(rng: Rng, { closed, columns }: Guide, from: number, steps: number): number[] {
  const cells = [from];
  while (cells.length <= steps) {
    const here = at(cells, cells.length - 1);
    const options = [here - 1, here + 1, here - columns, here + columns].filter(
      (cell) => closed[cell] === 0 && !cells.includes(cell),
    );
    if (options.length === 0) break;
    cells.push(pick(rng, options));
  }
  return cells.slice(1);
}

/** Keeps the start of a plan, or none of it, and goes on at random. */
export function varied(
  rng: Rng,
  plan: Plan,
  tick: Tick,
  { study, guide }: Mind,
  me: Player,
  mostBeats: number,
  isInDanger: boolean,
): Plan {
  const kind = kindAt(tick.arena, me.kind);
  const offset = (below(rng, 9) - 4) / 10;
  const { height } = plan;
  if (flies(kind))
    return { ...plainPlan, height: clamp(me.y / tick.arena.height + (below(rng, 41) - 18) / 70, 0.1, 0.85) };
  const hasFuse = study.fuseTicks > 0;
  if (kind.preset === 'grid' && (hasFuse || chance(rng, 50))) {
    const lays = hasFuse && !isInDanger && (guide.steps[cellReached(tick, me)] ?? 0) <= 3 && chance(rng, 60);
    const stepBeats = Math.ceil(tile / Math.max(paced(me, kind.playerSpeed), tile / 16) / beatTicks);
    const walk = stroll(rng, guide, cellReached(tick, me), between(rng, lays ? 3 : isInDanger ? 1 : 0, 5));
    const beats = walk.flatMap((cell) => new Array<number>(stepBeats).fill(toCell - cell));
    if (beats.length > 0) beats.push(at(beats, beats.length - 1));
    return { beats: lays ? [fire, ...beats] : beats, waits: hasFuse, offset, height };
  }
  const moves = movesOf(kind);
  const kept = chance(rng, 60) ? 0 : below(rng, mostBeats >> 1);
  const beats = times(kept, (beat) => plan.beats[beat] ?? (plan.waits ? 0 : byInstinct));
  for (let legs = between(rng, 1, 3); legs > 0; legs--) {
    const move = pick(rng, moves);
    const tap = study.isArmed && chance(rng, 20) ? fire : 0;
    beats.push(move | tap, ...new Array<number>(below(rng, 9)).fill(move));
  }
  return { beats, waits: chance(rng, hasFuse ? 60 : 15), offset, height };
}

export function intentAt(tick: Tick, mind: Mind, me: Player, plan: Plan, beat: number): Intent {
  const planned = plan.beats[beat] ?? (plan.waits ? 0 : byInstinct);
  const bits =
    planned === byInstinct
      ? instinct(tick, mind, me, plan.height * tick.arena.height, plan.offset)
      : planned < 0
        ? arrowTo(tick, me, toCell - planned)
        : planned;
  const intent = intentOf(bits);
  intent.aim = aimOf(bits);
  return intent;
}

/** What things are worth to the bot, in tiles of detour. */
const worth = {
  life: 400,
  level: 300,
  rival: 80,
  counter: 8,
  awaited: 6,
  tile: 6,
  point: 0.05,
  mostForPoints: 12,
  room: 0.6,
  lost: 6,
};

function gainOf(tick: Tick, { study }: Mind, me: Player): number {
  const { world } = tick;
  let gain = 0;
  for (const value of me.seatCounters) gain += worth.counter * value;
  for (const { kind } of world.things) if (study.awaited[kind] && study.prey[kind]) gain -= worth.awaited;
  for (let digit = 0; study.preyTiles >>> (digit + 4) > 0; digit++) {
    if ((study.preyTiles >>> (digit + 4)) & 1) gain -= worth.tile * (world.tileCounts[digit] ?? 0);
  }
  return gain + worth.awaited * me.collected;
}

const roomCells = 90;

/** How many cells, up to a limit, a player who cannot stop still has to move in. */
function roomOf(tick: Tick, { walls }: Mind, me: Player): number {
  const { columns } = tick.arena;
  const start = cellReached(tick, me);
  if (start !== cellOf(tick.arena, me) && bitsAt(tick, start) & walls) return 0;
  const seen = new Set([start]);
  for (const cell of seen) {
    if (seen.size >= roomCells) break;
    for (const next of [cell - 1, cell + 1, cell - columns, cell + columns]) {
      if (next >= 0 && next < tick.world.tiles.length && !(bitsAt(tick, next) & walls)) seen.add(next);
    }
  }
  return Math.min(roomCells, seen.size);
}

export interface Trial {
  value: number;
  work: number;
  isFatal: boolean;
}

/** Plays a plan in a copy of the world, and says how well it went. */
export function tryPlan(start: Tick, mind: Mind, seat: number, plan: Plan, beats: number): Trial {
  const { program } = start;
  const world: World = copyWorld(start.world);
  const tick = { ...start, world };
  const me = at(world.players, seat);
  const { guide, study } = mind;
  const { score } = me;
  const trial = { value: 0, work: 20 + (world.tiles.length >> 6), isFatal: false };
  let gain = gainOf(tick, mind, me);
  let distance = guide.hasGoal ? distanceOf(guide, tick, me) : 0;
  let soon = 1;
  const hooks = {
    announce(event: Parameters<Tick['announce']>[0]): void {
      if (event.type !== 'die') return;
      if (event.seat === seat) trial.isFatal = true;
      else if (study.isArmed || study.balls.includes(1))
        trial.value += soon * worth.rival * (mind.isRival(at(world.players, event.seat)) ? 1 : -1);
    },
  };
  const upkeep = 14 + 2 * (world.players.length + program.rules.length);
  let hasArrived = !guide.hasGoal;
  for (let beat = 0; beat < beats; beat++) {
    soon = 1 - beat / beats / 2;
    me.held = intentAt(tick, mind, me, plan, beat);
    for (let each = 0; each < beatTicks && isUp(me); each++)
      trial.work += upkeep + 3 * world.things.length + stepWorld(program, world, hooks);
    const now = gainOf(tick, mind, me);
    // A counter that goes down has usually been spent on something.
    trial.value += Math.max(now - gain, -1) * soon;
    gain = now;
    const isOver = world.phase !== 'playing';
    const hasWon = isOver && (program.isVersus ? (world.winners >> seat) & 1 : world.phase !== 'lost');
    trial.isFatal ||=
      isOver &&
      !hasWon &&
      start.world.clock + beats * beatTicks <
        (program.isVersus ? program.game.together.roundSeconds * ticksPerSecond : Infinity);
    if (trial.isFatal) trial.value -= worth.life * soon;
    else if (hasWon) trial.value += worth.level * soon;
    if (trial.isFatal || isOver) return trial;
    if (hasArrived) continue;
    const away = distanceOf(guide, tick, me);
    if (away < unreached && distance < unreached) trial.value += (distance - away) * soon;
    if (away < unreached) distance = away;
    else if (beat === beats - 1) trial.value -= worth.lost;
    hasArrived = away < 0.6;
    if (hasArrived) trial.value += soon;
  }
  const kind = kindAt(tick.arena, me.kind);
  if (kind.preset === 'grid' && kind.keepsGoing && !kind.reverses) {
    trial.value += worth.room * roomOf(tick, mind, me);
    trial.work += 3 * roomCells;
  }
  // What is still falling with nothing below it is as good as lost.
  if (guide.floors && me.footTicks === 0 && me.vy > 0) {
    let cell = cellOf(tick.arena, me);
    while (cell >= 0 && cell < guide.floors.length && guide.floors[cell] !== 1 && !guide.closed[cell])
      cell += guide.columns;
    if (guide.floors[cell] !== 1) trial.value -= worth.lost;
  }
  trial.value += Math.max(-worth.mostForPoints, Math.min(worth.mostForPoints, worth.point * (me.score - score)));
  return trial;
}
