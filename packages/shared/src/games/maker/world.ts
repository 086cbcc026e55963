import type { Handicaps } from '../../engine/handicap';
import type { Rng } from '../../engine/rng';
import type { Arena } from './arena';
import type { Design } from './file';
import type { Body } from './geometry';
import type { Named, Slot } from './names';
import type { Rule } from './rule-file';
import { type Intent, idle, type MakerEvent, type Phase } from './schemas';

export const nobody = -1;
export const noCell = -1;

/** Whatever moves or can be touched: an agent, a bullet or a player. */
export interface Thing extends Body {
  /** A player's is -1 for the first seat, and so on down. */
  id: number;
  kind: number;
  /** For a bullet, the id of the thing that fired it. Otherwise 0. */
  shooter: number;
  /** The seat of the player that it is, or that it came from. */
  owner: number;
  ageTicks: number;
  entered: boolean;
  /** The bits of the tiles that it met on this tick, and the cells that stopped it on each axis. */
  met: number;
  bumpX: number;
  bumpY: number;
  /** This step was its last. It still hits whatever it passed. */
  leaving: boolean;
  gone: boolean;
  heading: number;
  /** Its speed, as a share of its kind's. */
  pacePercent: number;
  /** What is left of a step on the grid. */
  stepLeft: number;
  /** Under gravity, more than 0 while it stands on something, and for a moment after. */
  footTicks: number;
  /** The kind that it turns back into when the level's clock reaches `untilTick`, if that is not 0. */
  was: number;
  untilTick: number;
  /** Replaced and never changed, so that copies can share it. */
  counters: readonly number[];
}

export interface Player extends Thing {
  held: Intent;
  /** The bits of the buttons that were down on the last tick, and of those that have just gone down. */
  buttons: number;
  pressed: number;
  /** The way it last moved. */
  aimX: number;
  aimY: number;
  /** A turn or a jump that waits for its moment: the button's bit, and the tick when it was pressed. */
  wish: number;
  wishTick: number;
  airJumps: number;
  /** Until it may move, before a level or after a death. */
  waitTicks: number;
  immuneTicks: number;
  reloadTicks: number;
  shots: number;
  bullets: Thing[];
  startX: number;
  startY: number;
  lives: number;
  score: number;
  seatCounters: readonly number[];
  collected: number;
  destroyed: number;
  /** In versus: the rounds that it has won, and how many times it has outlasted a rival. */
  wins: number;
  outlasted: number;
}

/** What a move in a puzzle can change. */
export type Position = Pick<World, 'clock' | 'players' | 'things' | 'tiles' | 'tileCounts' | 'counters'>;

/** All that changes in a match. */
export interface World extends Handicaps {
  rng: Rng;
  /** In versus, the round. */
  level: number;
  /** Ticks of play on this level. It stands still while no player is up. */
  clock: number;
  /** Like `clock`, but it also runs between the moves of a puzzle. */
  beat: number;
  /** When the time last ran out, in a game where that costs a life. */
  timerStart: number;
  phase: Phase;
  /** What is left of any phase but `playing`. */
  phaseTicks: number;
  /** The level that follows this one. */
  nextLevel: number;
  /** The seats that won the last round, a bit for each. */
  winners: number;
  players: Player[];
  things: Thing[];
  nextId: number;
  tiles: number[];
  /** By digit. */
  tileCounts: number[];
  counters: readonly number[];
  /** Something was not created on this level: the limit on objects was reached, or no spot was allowed. */
  full: boolean;
  cramped: boolean;
  /** The rule, counted from 1, at which the rules last ran out of work for a tick on this level. */
  stalled: number;
  /** In a puzzle, the positions before each move. The first is the level's start. */
  history: Position[];
  /** By kind, the things that a bot or a prediction has left out of its copy. */
  unseen: readonly number[];
}

/** A match. It holds its game as text, since a file has fractions and a state may not. */
export interface State {
  file: string;
  /** Seats are ranked against each other, even in a game that was made for co-op. */
  isContest: boolean;
  world: World;
}

/** One firing of a rule. */
export interface Firing {
  rule: number;
  self: Thing | null;
  other: Thing | null;
  /** The last thing that it spawned. */
  made: Thing | null;
  /** The tile that was touched. */
  cell: number;
  /** The `edge` of the other that was touched. */
  side: number;
  /** The touch is a step on the grid that has yet to be taken, and which `isBlocked` stops. */
  isStep: boolean;
  isBlocked: boolean;
  points: number;
}

export interface CompiledRule {
  index: number;
  on: Rule['when']['type'];
  /** The bit of its button, or 0. */
  button: number;
  a: Named | null;
  b: Named | null;
  periodTicks: number;
  conditions: ((tick: Tick, firing: Firing) => boolean)[];
  actions: ((tick: Tick, firing: Firing) => void)[];
  /** It blocks, or it pushes. */
  blocks: boolean;
  pushes: boolean;
  /** It has a sound or a line, which viewers must hear of. */
  isHeard: boolean;
}

/** A game, made ready to run. */
export interface Program {
  game: Design;
  arenaFor(level: number): Arena;
  kinds: number;
  rules: CompiledRule[];
  /** Of those, the ones on touches, the ones that block or push, and the ones on things appearing or going. */
  touches: CompiledRule[];
  solids: CompiledRule[];
  arrivals: CompiledRule[];
  /** By kind, what it chases or flees. */
  targets: Named[];
  thingCounters: readonly number[];
  isVersus: boolean;
  /** What a versus round counts. */
  tally: Slot | null;
  fireJumps: boolean;
  /** It uses only what version 1 had. */
  isPlain: boolean;
}

/** What the parts of the engine share during one tick. */
export interface Tick {
  program: Program;
  arena: Arena;
  world: World;
  /** A prediction leaves chance, lives and endings to the server. */
  isPrediction: boolean;
  announce(event: MakerEvent): void;
  /** Hears of each firing, for the editor's lights. */
  onFire: ((rule: number) => void) | undefined;
  /** The players that were up when the tick began. */
  up: Player[];
  /** Made by the form on this tick. They join the others at its end. */
  born: Thing[];
  /** Things that have appeared or gone, whose rules have yet to fire. */
  arrivals: { type: 'appear' | 'gone'; thing: Thing }[];
  /** A bit for each agent of which there may be any, or any bullet. */
  present: number;
  work: number;
  firings: number;
  hasStalled: boolean;
  announced: number;
  pushDepth: number;
  /** How a rule has ended the level, and whose doing that was. Level 0 is the next. */
  ending: { how: 'go-to' | 'win' | 'lose'; level: number; seat: number } | null;
  /** Worked out when first needed. */
  isIndexed: boolean;
  paths: Map<number, Uint16Array> | null;
  reachable: Uint16Array | null;
  jumpReach: Uint8Array | null;
}

/** The one place where things are made, so that they all have one shape and stay fast. */
export function newThing(id: number, kind: number, x: number, y: number, counters: readonly number[]): Thing {
  // biome-ignore format: a table
  return {
    id, kind, shooter: 0, owner: nobody, x, y, vx: 0, vy: 0, dx: 0, dy: 0, ageTicks: 0, entered: false,
    met: 0, bumpX: noCell, bumpY: noCell, leaving: false, gone: false, heading: 0, pacePercent: 100, stepLeft: 0,
    footTicks: 0, was: 0, untilTick: 0, counters,
  };
}

/** Written out in full, since spreading a thing into it took a seventh of a bot's thought. */
export function newPlayer(seat: number, kind: number, lives: number): Player {
  // biome-ignore format: a table
  return {
    id: -1 - seat, kind, shooter: 0, owner: seat, x: 0, y: 0, vx: 0, vy: 0, dx: 0, dy: 0, ageTicks: 0, entered: false,
    met: 0, bumpX: noCell, bumpY: noCell, leaving: false, gone: false, heading: 0, pacePercent: 100, stepLeft: 0,
    footTicks: 0, was: 0, untilTick: 0, counters: [], held: idle, buttons: 0, pressed: 0, aimX: 0, aimY: 0,
    wish: 0, wishTick: 0, airJumps: 0, waitTicks: 0, immuneTicks: 0, reloadTicks: 0, shots: 0, bullets: [],
    startX: 0, startY: 0, lives, score: 0, seatCounters: [], collected: 0, destroyed: 0, wins: 0, outlasted: 0,
  };
}

export function isPlayer(thing: Thing): thing is Player {
  return thing.id < 0;
}

export function isUp(player: Pick<Player, 'lives' | 'waitTicks'>): boolean {
  return player.lives > 0 && player.waitTicks === 0;
}

/** Whether a name covers a thing. */
export function isNamed({ kinds }: Program, named: Named, { id, kind }: Thing): boolean {
  return named.things[id < 0 ? kinds + kind : kind] === 1;
}

/** Whether a thing is still in play on this tick. */
export function isThere(thing: Thing): boolean {
  return isPlayer(thing) ? isUp(thing) : !thing.gone;
}

function copyThing(thing: Thing): Thing {
  return { ...thing };
}

function copyPlayer(player: Player): Player {
  const copy = { ...player };
  copy.bullets = player.bullets.map(copyThing);
  return copy;
}

export function copyPosition({ clock, players, things, tiles, tileCounts, counters }: Position): Position {
  const copies = { players: players.map(copyPlayer), things: things.map(copyThing) };
  return { clock, ...copies, tiles: tiles.slice(), tileCounts: tileCounts.slice(), counters };
}

export function copyWorld(world: World): World {
  const copy = { ...world };
  copy.rng = [...world.rng];
  copy.players = world.players.map(copyPlayer);
  copy.things = world.things.map(copyThing);
  copy.tiles = world.tiles.slice();
  copy.tileCounts = world.tileCounts.slice();
  return copy;
}
