import { clamp, scale } from '../../engine/fixed';
import { weightPercent } from '../../engine/handicap';
import { at } from '../../engine/lists';
import { type Kind, kindAt } from './arena';
import { teamOf } from './conditions';
import { award, maxLives, readCounter } from './counters';
import type { Counter } from './file';
import { nearest, ticksIn, tile } from './geometry';
import { countTiles, placeIn } from './ground';
import { countersOf } from './names';
import { loseLife, sendToStart } from './player';
import { addThing, createAgent, hasRoom, spawn } from './spawning';
import { buildLayout } from './tiles';
import { caps, tuning } from './tuning';
import { isUp, nobody, type Player, type Program, type Tick, type World } from './world';

// How a level or a round begins, and how it ends.

/** Whoever has the largest handicap gets the game's own number, and the others more. */
function livesForRound({ program: { game }, world }: Tick, seat: number): number {
  if (!world.handicaps || game.together.wins !== 'last-alive') return game.lives;
  const least = Math.min(...world.players.map(({ owner }) => weightPercent(world, owner)));
  return Math.min(maxLives, Math.ceil((game.lives * weightPercent(world, seat)) / least));
}

function seatPlayers(
  tick: Tick,
  starts: number[],
  waitTicks: number,
  restart: (values: readonly number[]) => number[],
): void {
  const { arena, world, program } = tick;
  const seats = world.players.length;
  for (const [seat, player] of world.players.entries()) {
    const cell = starts[seat % starts.length];
    const { x, y } = arena.player.start;
    // With no starts on the map, several players stand side by side, within the clearing.
    const aside = seats > 1 ? scale(2 * tile, seat, seats - 1) - tile : 0;
    const start =
      cell === undefined
        ? { x: clamp(x + aside, 0, arena.width - tile), y }
        : placeIn(arena, cell, kindAt(arena, arena.playerKind));
    [player.startX, player.startY] = [start.x, start.y];
    // Whoever ran out of lives is back in, now that the others have finished the level.
    player.lives = program.isVersus ? livesForRound(tick, seat) : Math.max(1, player.lives);
    player.seatCounters = restart(player.seatCounters);
    sendToStart(tick, player, waitTicks);
  }
}

/** `tick.arena` is the new level's. */
export function startLevel(tick: Tick, waitTicks: number): void {
  const { arena, world, program } = tick;
  const { game } = program;
  const { tiles, agents, starts } = buildLayout(game, arena, world.rng);
  const restart = (scope: Counter['scope']) => (values: readonly number[]) =>
    countersOf(game, scope).map(({ start, lasts }, index) => (lasts ? (values[index] ?? start) : start));
  Object.assign(world, {
    level: arena.level,
    phase: 'playing',
    clock: 0,
    beat: 0,
    timerStart: 0,
    things: [],
    history: [],
  });
  Object.assign(world, { tiles, tileCounts: countTiles(tiles), full: false, cramped: false, stalled: 0 });
  world.counters = restart('game')(world.counters);
  seatPlayers(tick, starts, waitTicks, restart('player'));
  for (const { cell, agent } of agents) {
    const place = placeIn(arena, cell, kindAt(arena, agent));
    if (hasRoom(tick)) addThing(tick, createAgent(tick, agent, place, nearest(world.players, place) ?? place));
  }
  const kinds = [...arena.kinds.entries()];
  if (kinds.reduce((sum, [, { count }]) => sum + count, world.things.length) > caps.objects) {
    // If it were the goal that got left out, the level would be won at once.
    const isGoal = ({ type }: Kind): number => Math.sign(type & (arena.goalTypes ?? 0));
    kinds.sort(([, a], [, b]) => isGoal(b) - isGoal(a));
  }
  for (const [index, { count }] of kinds) {
    tick.work = 0;
    spawn(tick, index, count);
  }
}

export function ticksLeft(program: Program, { level, clock, timerStart }: World): number | null {
  if (program.isVersus) return ticksIn(program.game.together.roundSeconds) - clock;
  const { timeoutTicks } = program.arenaFor(level);
  return timeoutTicks > 0 ? timeoutTicks - (clock - timerStart) : null;
}

function isGoalMet({ arena, world }: Tick): boolean {
  const { goalTypes } = arena;
  if (goalTypes === null || world.unseen.some((count, kind) => count > 0 && kindAt(arena, kind).type & goalTypes))
    return false;
  return !world.things.some(({ kind }) => kindAt(arena, kind).type & goalTypes);
}

function endLevel(tick: Tick, isLast: boolean, nextLevel: number): void {
  const { world } = tick;
  [world.phase, world.phaseTicks] = isLast ? ['won', tuning.endTicks] : ['cleared', tuning.pauseTicks];
  world.nextLevel = nextLevel;
  tick.announce({ type: 'level' });
}

function judgeLevel(tick: Tick): void {
  const { arena, world, program, ending } = tick;
  const { players, level } = world;
  const { bonus, last } = program.game.level;
  const isTimeUp = ticksLeft(program, world) === 0;
  const isCleared = (isTimeUp && arena.timeoutWins) || isGoalMet(tick) || ending !== null;
  if (isTimeUp && !isCleared) {
    world.timerStart = world.clock;
    for (const player of players.filter(isUp)) loseLife(tick, player, { by: 'time', which: 0 });
  }
  if (ending?.how === 'lose' || players.every(({ lives }) => lives === 0)) {
    [world.phase, world.phaseTicks] = ['lost', tuning.endTicks];
  } else if (isCleared) {
    for (const player of players) award(player, bonus);
    const named = ending?.how === 'go-to' ? ending.level : 0;
    endLevel(tick, ending?.how === 'win' || (named === 0 && level === last), named || level + 1);
  }
}

/** The players of each side: a team, or a player alone. */
export function sidesOf({ game }: Program, { players }: World): Player[][] {
  const sides: Player[][] = [];
  for (const player of players) {
    const team = teamOf(game, player.owner);
    sides[team] = [...(sides[team] ?? []), player];
  }
  return sides;
}

export function tallyOf({ tally }: Program, world: World, side: readonly Player[]): number {
  return side.reduce((sum, player) => sum + (tally ? readCounter(world, tally, player) : 0), 0);
}

/** What a side's tally counts for, in hundredths. */
function weightedTally(program: Program, world: World, side: readonly Player[]): number {
  return side.reduce((sum, player) => sum + tallyOf(program, world, [player]) * weightPercent(world, player.owner), 0);
}

/** More than 0 if the first side leads the round. */
export function leadInRound(program: Program, world: World, one: Player[], other: Player[]): number {
  const lives = (side: Player[]): number => side.reduce((sum, player) => sum + player.lives, 0);
  return lives(one) - lives(other) || weightedTally(program, world, one) - weightedTally(program, world, other);
}

/** The side that has won the round, an empty list for a draw, or null while it goes on. */
function winnersOf(tick: Tick): Player[] | null {
  const { program, world, ending } = tick;
  const { wins, target } = program.game.together;
  const isOut = (player: Player): boolean => player.lives === 0;
  if (
    !ending &&
    wins === 'last-alive' &&
    !world.players.some(isOut) &&
    ticksLeft(program, world) !== 0 &&
    !isGoalMet(tick)
  )
    return null;
  const sides = sidesOf(program, world);
  const alive = sides.filter((side) => !side.every(isOut));
  const best = (among: Player[][]): Player[] => {
    const lead = (a: Player[], b: Player[]): number => leadInRound(program, world, b, a);
    const [first, second] = among.toSorted(lead);
    return first && (!second || lead(first, second) !== 0) ? first : [];
  };
  const doer = ending && ending.seat !== nobody ? at(sides, teamOf(program.game, ending.seat)) : undefined;
  if (ending?.how === 'lose') return best(alive.filter((side) => side !== doer));
  if (ending) return doer ?? best(alive);
  if (alive.length < Math.min(2, sides.length)) return alive[0] ?? [];
  const hasReached = wins === 'first-to' && sides.some((side) => weightedTally(program, world, side) >= 100 * target);
  return hasReached || ticksLeft(program, world) === 0 || isGoalMet(tick) ? best(alive) : null;
}

/** A match has so many rounds, and ends sooner once the leader cannot be caught. */
function judgeRound(tick: Tick): void {
  const winners = winnersOf(tick);
  if (!winners) return;
  const { program, world } = tick;
  for (const player of winners) player.wins++;
  world.winners = winners.reduce((bits, { owner }) => bits | (1 << owner), 0);
  const [first = 0, second = first] = sidesOf(program, world)
    .map((side) => at(side, 0).wins)
    .sort((a, b) => b - a);
  const roundsLeft = program.game.together.rounds - world.level;
  endLevel(tick, roundsLeft <= 0 || first > second + roundsLeft, world.level + 1);
}

export function judge(tick: Tick): void {
  if (tick.program.isVersus) judgeRound(tick);
  else judgeLevel(tick);
}
