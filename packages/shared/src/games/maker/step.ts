import { at, times } from '../../engine/lists';
import { createRng, type Seed } from '../../engine/rng';
import { award, Contacts, loseLife, typeOf } from './contacts';
import type { MadeGame } from './file';
import { fly, isOnField, moveAgent, nearest } from './motion';
import { countDown, createPlayer, isUp, sendToStart, stepPlayer, takePress } from './player';
import { arenaFor, compile, type Kind, kindAt, tile } from './rules';
import { createBullet, eitherWay, hasRoom, spawn } from './spawning';
import type { Announce, Player, State, Thing } from './state';
import { buildTiles } from './tiles';
import { caps, tuning } from './tuning';

export function createState(game: MadeGame, seats: number, seed: Seed): State {
  const rules = compile(game);
  const state: State = {
    rules,
    arena: arenaFor(rules, 1, ''),
    rng: createRng(seed),
    level: 0,
    clock: 0,
    timerStart: 0,
    phase: 'playing',
    phaseTicks: 0,
    players: times(seats, () => createPlayer(rules.lives)),
    things: [],
    nextId: 1,
    full: false,
    cramped: false,
  };
  // The room's countdown is the pause before the first level.
  startNextLevel(state, 0);
  return state;
}

function startNextLevel(state: State, waitTicks: number): void {
  const { rules, players } = state;
  state.level++;
  state.arena = arenaFor(rules, state.level, buildTiles(rules, state.rng));
  Object.assign(state, { phase: 'playing', clock: 0, timerStart: 0, things: [], full: false, cramped: false });
  for (const [seat, player] of players.entries()) {
    // Whoever ran out of lives is back in, now that the others have finished the level.
    player.lives = Math.max(1, player.lives);
    sendToStart(rules, player, seat, players.length, waitTicks);
  }
  const kinds = [...state.arena.kinds.entries()];
  if (kinds.reduce((sum, [, { count }]) => sum + count, 0) > caps.objects) {
    // If it were the goal that got left out, the level would be won at once.
    const isGoal = ({ type }: Kind): number => Math.sign(type & (rules.goalTypes ?? 0));
    kinds.sort(([, a], [, b]) => isGoal(b) - isGoal(a));
  }
  for (const [index, { count }] of kinds) spawn(state, index, count);
}

export function stepWorld(state: State, announce: Announce): void {
  if (state.phase !== 'playing') {
    waitOut(state);
    return;
  }
  const up = state.players.filter(isUp);
  const met = state.players.map((player, seat) => {
    const { shots } = player;
    const types = stepPlayer(state.arena, player);
    if (player.shots > shots) announce({ type: 'shoot', seat, shot: player.shots });
    return types;
  });
  if (up.length === 0) return;

  state.clock++;
  const born: Thing[] = [];
  const leaving = moveThings(state, up, born);
  if (born.length > 0) announce({ type: 'agentShoot' });
  const contacts = new Contacts(state, up, born, announce);
  for (const player of up) contacts.hitPlayer(player, at(met, state.players.indexOf(player)));
  contacts.hitAgents();
  for (const thing of leaving) thing.gone = true;
  state.things = state.things.filter(({ gone }) => !gone).concat(born);
  spawnOnTheBeat(state);
  judge(state, announce);
}

function waitOut(state: State): void {
  const skip = state.players.map(takePress).includes(true);
  const lengthTicks = state.phase === 'cleared' ? tuning.pauseTicks : tuning.endTicks;
  state.phaseTicks = countDown(state.phaseTicks, lengthTicks, skip);
  if (state.phaseTicks === 0 && state.phase === 'cleared') startNextLevel(state, tuning.pauseTicks);
}

/** Returns the things whose last step this was. They still hit whatever they passed on it. */
function moveThings(state: State, up: readonly Player[], born: Thing[]): Thing[] {
  const { arena, rng } = state;
  const leaving: Thing[] = [];
  for (const thing of state.things) {
    const kind = kindAt(arena, thing.kind);
    if (thing.shooter) {
      if (!fly(arena, thing, kind.bulletTiles)) leaving.push(thing);
      continue;
    }
    const age = ++thing.ageTicks;
    if (isDue(age, kind.x.wanderTicks)) thing.vx = eitherWay(rng, kind.x.speed);
    if (isDue(age, kind.y.wanderTicks)) thing.vy = eitherWay(rng, kind.y.speed);
    thing.entered ||= isOnField(arena, thing, tile);
    thing.met = moveAgent(arena, kind, thing, up);
    if (!isOnField(arena, thing, tile) && (thing.entered || age >= tuning.enterTicks)) leaving.push(thing);
    else if (isDue(age, kind.shotTicks) && hasRoom(state, born.length))
      born.push(createBullet(state, thing, nearest(up, thing) ?? thing));
  }
  return leaving;
}

function isDue(ticks: number, periodTicks: number): boolean {
  return periodTicks > 0 && ticks % periodTicks === 0;
}

function spawnOnTheBeat(state: State): void {
  const { clock } = state;
  for (const [index, { spawnTicks, fromTick, untilTick }] of state.arena.kinds.entries()) {
    if (isDue(clock - 1, spawnTicks) && clock > fromTick && clock < untilTick) spawn(state, index, 1);
  }
}

export function ticksLeft({ rules, clock, timerStart }: State): number | null {
  return rules.timeoutTicks > 0 ? rules.timeoutTicks - (clock - timerStart) : null;
}

function judge(state: State, announce: Announce): void {
  const { arena, players, things } = state;
  const { goalTypes, timeoutWins } = arena;
  const isTimeUp = ticksLeft(state) === 0;
  const isCleared =
    (isTimeUp && timeoutWins) ||
    (goalTypes !== null && !things.some(({ kind, shooter }) => typeOf(arena, kind, shooter > 0) & goalTypes));
  if (isTimeUp && !isCleared) {
    state.timerStart = state.clock;
    for (const player of players.filter(isUp)) loseLife(state, player, { by: 'time', which: 0 }, announce);
  }
  if (players.every(({ lives }) => lives === 0)) {
    [state.phase, state.phaseTicks] = ['lost', tuning.endTicks];
  } else if (isCleared) {
    for (const player of players) award(player, arena.bonus);
    [state.phase, state.phaseTicks] =
      state.level === arena.lastLevel ? ['won', tuning.endTicks] : ['cleared', tuning.pauseTicks];
    announce({ type: 'level' });
  }
}
