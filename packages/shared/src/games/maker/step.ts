import { type Handicaps, handicapsOf } from '../../engine/handicap';
import { times } from '../../engine/lists';
import { createRng, type Seed } from '../../engine/rng';
import { changeKind } from './actions';
import { kindAt } from './arena';
import { arrowBits, buttonBits, takePress } from './buttons';
import { hitAgents, hitPlayer } from './contacts';
import { noteArrival } from './firing';
import { fly, moveFreely, paced } from './free-motion';
import { nearest } from './geometry';
import { advanceStep, steerAgent } from './grid';
import { bitsAt, cellOf, isOnField, wrap } from './ground';
import { judge, startLevel } from './levels';
import { countDown, stepPlayer } from './player';
import { moveByThrust, moveStraight, moveUnderGravity } from './presets';
import { isAtRest, remember, takeBack } from './puzzle';
import { addThing, createBullet, eitherWay, hasRoom, spawn } from './spawning';
import { runArrivals, runRules } from './triggers';
import { tuning } from './tuning';
import { copyPosition, isUp, newPlayer, noCell, type Program, type Thing, type Tick, type World } from './world';

/** Who hears of a tick, and whether it is only a client's guess. */
export type Hooks = Pick<Tick, 'announce'> & Partial<Pick<Tick, 'isPrediction' | 'onFire'>>;

export const unheard: Hooks = { announce() {} };

export function beginTick(program: Program, world: World, hooks = unheard, level = world.level): Tick {
  const { announce, onFire, isPrediction = false } = hooks;
  // biome-ignore format: a table
  return {
    program, arena: program.arenaFor(level), world, isPrediction, announce, onFire, up: world.players.filter(isUp),
    born: [], arrivals: [], present: -1, work: 0, firings: 0, hasStalled: false, announced: 0, pushDepth: 0, ending: null,
    isIndexed: false, paths: null, reachable: null, jumpReach: null,
  };
}

export function emptyWorld(seed: Seed): World {
  // biome-ignore format: a table
  return {
    rng: createRng(seed), level: 1, clock: 0, beat: 0, timerStart: 0, phase: 'playing', phaseTicks: 0, nextLevel: 0,
    winners: 0, players: [], things: [], nextId: 1, tiles: [], tileCounts: [], counters: [], full: false,
    cramped: false, stalled: 0, history: [], unseen: [],
  };
}

export function createWorld(program: Program, seats: number, seed: Seed, level = 1, setup: Handicaps = {}): World {
  const world = Object.assign(emptyWorld(seed), handicapsOf(setup));
  world.players = times(seats, (seat) => newPlayer(seat, 0, program.game.lives));
  // The room's countdown is the pause before the first level.
  startLevel(beginTick(program, world, unheard, level), 0);
  return world;
}

function waitOut(program: Program, world: World, skip: boolean): void {
  const lengthTicks = world.phase === 'cleared' ? tuning.pauseTicks : tuning.endTicks;
  world.phaseTicks = countDown(world.phaseTicks, lengthTicks, skip && !program.isVersus);
  if (world.phaseTicks > 0 || world.phase !== 'cleared') return;
  startLevel(beginTick(program, world, unheard, world.nextLevel), tuning.pauseTicks);
}

function isDue(ticks: number, periodTicks: number): boolean {
  return periodTicks > 0 && ticks % periodTicks === 0;
}

/** `steers` is false between the moves of a puzzle. */
function moveThing(tick: Tick, thing: Thing, steers: boolean): void {
  const { arena, world } = tick;
  const kind = kindAt(arena, thing.kind);
  const { x, y } = thing;
  const age = ++thing.ageTicks;
  thing.met = 0;
  thing.bumpX = thing.bumpY = noCell;
  if (kind.preset === 'bullet') {
    thing.leaving = !fly(tick, thing, kind);
    return;
  }
  thing.entered ||= isOnField(arena, thing, kind);
  if (kind.preset === 'free') {
    if (isDue(age, kind.x.wanderTicks) && !tick.isPrediction)
      thing.vx = eitherWay(world.rng, paced(thing, kind.x.speed));
    if (isDue(age, kind.y.wanderTicks) && !tick.isPrediction)
      thing.vy = eitherWay(world.rng, paced(thing, kind.y.speed));
    moveFreely(tick, thing, kind);
  } else if (kind.preset === 'grid' || thing.stepLeft > 0) {
    if (steers && kind.preset === 'grid') steerAgent(tick, thing, kind);
    advanceStep(thing);
    if (kind.dieTiles) thing.met |= bitsAt(tick, cellOf(arena, thing));
  } else if (kind.preset === 'gravity') moveUnderGravity(tick, thing, kind);
  else if (kind.preset === 'thrust') moveByThrust(tick, thing, kind);
  else if (kind.preset === 'straight') moveStraight(tick, thing, kind);
  else if (kind.dieTiles) thing.met = bitsAt(tick, cellOf(arena, thing));
  thing.dx = thing.x - x;
  thing.dy = thing.y - y;
  if (kind.wraps) wrap(arena, thing, kind);
  thing.leaving = !isOnField(arena, thing, kind) && (thing.entered || age >= tuning.enterTicks);
  if (!thing.leaving && isDue(age, kind.shotTicks) && !tick.isPrediction && hasRoom(tick)) {
    tick.born.push(createBullet(tick, thing, nearest(tick.up, thing) ?? thing));
  }
}

function turnBack(tick: Tick, thing: Thing): void {
  if (thing.untilTick === 0 || thing.untilTick > tick.world.clock) return;
  thing.untilTick = 0;
  changeKind(tick, thing, thing.was);
}

function moveThings(tick: Tick, steers: boolean): void {
  const { things, clock } = tick.world;
  for (const player of tick.up) turnBack(tick, player);
  // A step on the grid can fire a rule that adds things, and those wait for the next tick.
  for (let [index, count] = [0, things.length]; index < count; index++) {
    const thing = things[index];
    if (!thing || thing.gone) continue;
    if (clock === 1) noteArrival(tick, 'appear', thing);
    turnBack(tick, thing);
    moveThing(tick, thing, steers);
  }
  tick.isIndexed = false;
  tick.present = 0;
  for (const { kind } of things) tick.present |= 1 << (kind % tick.arena.agents);
  if (tick.born.length > 0) tick.announce({ type: 'agentShoot' });
}

function sweep(tick: Tick): void {
  const { world } = tick;
  let kept = 0;
  for (const thing of world.things) {
    if (thing.leaving && !thing.gone) {
      thing.gone = true;
      noteArrival(tick, 'gone', thing);
    }
    if (!thing.gone) world.things[kept++] = thing;
  }
  if (kept < world.things.length) world.things.length = kept;
  if (tick.born.length > 0) for (const thing of tick.born.splice(0)) addThing(tick, thing);
}

function spawnOnTheBeat(tick: Tick): void {
  const { arena, world } = tick;
  for (let index = 0; index < arena.agents; index++) {
    const { spawnTicks, fromTick, untilTick } = kindAt(arena, index);
    if (isDue(world.clock - 1, spawnTicks) && world.clock > fromTick && world.clock < untilTick) spawn(tick, index, 1);
  }
}

/** One tick, on the server, in a client's prediction and in a bot's plans. Returns the work that its rules took. */
export function stepWorld(program: Program, world: World, hooks: Hooks = unheard): number {
  const { players } = world;
  let skip = false;
  for (const player of players) skip = takePress(player) || skip;
  if (world.phase !== 'playing') {
    if (!hooks.isPrediction) waitOut(program, world, skip);
    return 0;
  }
  const isPuzzle = program.game.level.turns;
  const isWaiting = isPuzzle && isAtRest(world);
  if (players.some(isUp)) world.beat++;
  if (isPuzzle && takeBack(world)) return 0;
  const isAsked = ({ buttons, wish, waitTicks, lives }: (typeof players)[number]): boolean =>
    lives > 0 && (buttons & (arrowBits | buttonBits.fire)) + wish + waitTicks > 0;
  if (isWaiting && !players.some(isAsked)) return 0;
  const before = isWaiting && !hooks.isPrediction ? copyPosition(world) : null;

  const tick = beginTick(program, world, hooks);
  for (const player of players) stepPlayer(tick, player);
  if (tick.up.length === 0) return 0;
  const hasMoved =
    !isPuzzle ||
    ((isWaiting || world.clock === 0) && tick.up.some(({ dx, dy, pressed }) => dx || dy || pressed & buttonBits.fire));
  if (before && hasMoved && tick.up.some(({ stepLeft, pressed }) => stepLeft > 0 || pressed)) remember(world, before);
  if (isWaiting && !hasMoved && tick.firings === 0 && tick.up.every(({ bumpX, bumpY }) => bumpX === bumpY))
    return tick.work;

  world.clock++;
  moveThings(tick, hasMoved);
  runArrivals(tick);
  runRules(tick);
  for (const player of tick.up) if (isUp(player)) hitPlayer(tick, player);
  hitAgents(tick);
  sweep(tick);
  if (!tick.isPrediction) spawnOnTheBeat(tick);
  if (tick.arrivals.length > 0) {
    runArrivals(tick);
    sweep(tick);
  }
  if (!tick.isPrediction) judge(tick);
  // A prediction stands still, until the server says what follows.
  else if (tick.ending) world.phase = 'cleared';
  return tick.work;
}
