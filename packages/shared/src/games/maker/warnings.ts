import { at } from '../../engine/lists';
import { createRng } from '../../engine/rng';
import type { Path } from './fields';
import { type Agent, type MadeGame, playerBulletType } from './file';
import { type Arena, arenaFor, compile, type Kind, ticksIn } from './rules';
import { buildTiles } from './tiles';
import { caps, ticksPerSecond, tilePixels } from './tuning';

/** A reason why a game may not work as its author meant. It never stops a game from being saved or played. */
export interface Warning {
  path: Path;
  message: string;
}

type Warn = (path: Path, message: string) => void;

/** What a game's settings add up to. */
interface Survey {
  game: MadeGame;
  arena: Arena;
  /** The kinds that can ever be on the field, and the types of them and their bullets. */
  present: Kind[];
  objectTypes: number;
  tileTypes: number;
  canDie(kind: Kind): boolean;
}

function typesOf(kind: Kind): number {
  return kind.type | (kind.shotTicks > 0 ? kind.bulletType : 0);
}

function survey(game: MadeGame): Survey {
  const rules = compile(game);
  const arena = arenaFor(rules, 1, buildTiles(rules, createRng('survey')));
  const tileTypes = [...new Set(arena.tiles)].reduce((types, digit) => types | at(arena.tileTypes, Number(digit)), 0);
  const { gun } = arena.player;
  const present = new Set(arena.kinds.filter((kind) => kind.count > 0 || kind.spawnTicks > 0));
  // A set that grows while it is walked also visits what was added.
  for (const { leaves } of present) if (arena.kinds[leaves - 1]) present.add(at(arena.kinds, leaves - 1));
  const objectTypes = [...present].reduce((types, kind) => types | typesOf(kind), 0);
  const killers = objectTypes | (gun.mode !== 'off' && gun.maxBullets > 0 ? playerBulletType : 0);
  const canDie = (kind: Kind): boolean => (kind.dieObjects & killers) !== 0 || (kind.dieTiles & tileTypes) !== 0;
  return { game, arena, present: [...present], objectTypes, tileTypes, canDie };
}

function checkLooks({ game: { background, player, agents } }: Survey, warn: Warn): void {
  const hidden = (path: Path, what: string, colour: string): void => {
    if (colour === background.floor) warn(path, `${what} the colour of the floor, and will be hard to see.`);
  };
  if (background.layout !== 'empty') hidden('background.colour', 'The walls are', background.colour);
  for (const [index, { enabled, colour }] of background.layers.entries()) {
    if (enabled) hidden(`background.layers.${index}.colour`, 'These tiles are', colour);
  }
  for (const [index, { colour }] of background.brushes.entries()) {
    const isUsed = background.map.some((row) => row.includes(String(index + 1)));
    if (isUsed) hidden(`background.brushes.${index}.colour`, 'These tiles are', colour);
  }
  const looks = [{ ...player, enabled: true }, ...agents];
  for (const [index, { enabled, drawing, colour }] of looks.entries()) {
    const path = index === 0 ? 'player' : `agents.${index - 1}`;
    if (enabled && !drawing) hidden(`${path}.colour`, 'It is', colour);
    if (drawing?.every((row) => !/[^.]/.test(row)))
      warn(`${path}.drawing`, 'The drawing is empty, so it cannot be seen.');
  }
}

/** Agents that look alike but for their colour must be the same to touch. */
function checkLookalikes({ game: { player, agents }, arena, present }: Survey, warn: Warn): void {
  const touchOf = ({ type }: Agent): string =>
    `${(type & player.objects.die) > 0} ${(type & player.objects.collect) > 0}`;
  const stock = agents.filter(({ drawing }, index) => !drawing && present.includes(at(arena.kinds, index)));
  for (const [index, agent] of stock.entries()) {
    const twin = stock
      .slice(0, index)
      .find((other) => other.sprite === agent.sprite && touchOf(other) !== touchOf(agent));
    if (twin)
      warn(
        `agents.${agents.indexOf(agent)}.sprite`,
        `It has the shape of “${twin.name}”, and not everyone can tell colours apart.`,
      );
  }
}

function checkPlayer({ game, arena, present, objectTypes, tileTypes, canDie }: Survey, warn: Warn): void {
  const { x, y, gun, dieObjects, dieTiles, collects, collectScore } = arena.player;
  const moves = ({ mode, speed, acceleration }: typeof x) =>
    mode === 'steady' ? speed > 0 : mode === 'inertial' && acceleration > 0;
  if (!moves(x) && !moves(y)) warn('player.motion.x.mode', 'The player cannot move at all.');
  for (const [axis, tiles] of [['x', arena.columns] as const, ['y', arena.rows] as const]) {
    const isOutside = (game.player.start[axis] ?? 0) > (tiles - 1) * tilePixels;
    if (isOutside) warn(`player.start.${axis}`, 'That is off the field, so the player starts at its edge.');
  }
  if (gun.mode !== 'off' && gun.maxBullets === 0) warn('player.gun.maxBullets', 'With no bullets the gun never fires.');
  const timeHurts = arena.timeoutTicks > 0 && !arena.timeoutWins;
  if (!(dieObjects & objectTypes) && !(dieTiles & tileTypes) && !timeHurts) {
    warn('player.objects.die', 'Nothing in this game can hurt the player.');
  }
  const hasBonus = arena.bonus > 0 && (arena.goalTypes !== null || (arena.timeoutTicks > 0 && arena.timeoutWins));
  const hasPickups = collectScore > 0 && (collects & objectTypes) !== 0;
  if (!hasBonus && !hasPickups && !present.some((kind) => kind.score > 0 && canDie(kind))) {
    warn('player.objects.collect', 'Nothing in this game scores any points.');
  }
}

function checkGoal({ game, arena, present, canDie }: Survey, warn: Warn): void {
  const { goalTypes, timeoutTicks, timeoutWins, lastLevel } = arena;
  const timeWins = timeoutTicks > 0 && timeoutWins;
  if (timeoutTicks > 0 && timeoutTicks < ticksPerSecond) warn('level.timeout.seconds', 'The time runs out at once.');
  if (goalTypes === null) {
    if (lastLevel > 0 && !timeWins) warn('level.last', 'Nothing ends a level, so the last one is never reached.');
    return;
  }
  const isThereAtOnce = (kind: Kind) => kind.count > 0 || (kind.spawnTicks > 0 && kind.fromTick === 0);
  if (!arena.kinds.some((kind) => kind.type & goalTypes && isThereAtOnce(kind))) {
    warn('level.removed.types', 'None of these is there when a level starts, so it is won at once.');
  }
  const canLeave = ({ x, y, bounceEdges, blockTiles }: Kind): boolean =>
    [x, y].some((axis) => axis.speed > 0 && (axis.start !== 'still' || axis.wanderTicks > 0 || axis.flee.to > 0)) &&
    bounceEdges !== 15 &&
    (arena.layout === 'empty' || !(blockTiles & game.background.type));
  const isEndless = (kind: Kind, steps = 0): boolean => {
    const next = arena.kinds[kind.leaves - 1];
    if (kind.type & arena.player.collects || canLeave(kind) || !(kind.type & goalTypes)) return false;
    return !canDie(kind) || steps > caps.agents || (next !== undefined && isEndless(next, steps + 1));
  };
  const endless = present.find((kind) => isEndless(kind));
  if (endless && !timeWins) {
    const { name } = at(game.agents, arena.kinds.indexOf(endless));
    warn('level.removed.types', `Nothing can remove “${name}” for good, so a level is never won.`);
  }
}

function checkAgent({ game, tileTypes }: Survey, agent: Agent, warn: Warn): void {
  const { spawn, motion, gun } = agent;
  const checkPeriod = (path: Path, isUsed: boolean, seconds: number): void => {
    if (isUsed && ticksIn(seconds) < 1)
      warn(path, 'That is less than one frame (0.029 s), so it happens on every frame.');
  };
  checkPeriod('spawn.everySeconds', agent.enabled && spawn.everySeconds > 0, spawn.everySeconds);
  checkPeriod('gun.everySeconds', gun.enabled, gun.everySeconds);
  for (const axis of ['x', 'y'] as const) {
    checkPeriod(`motion.${axis}.wander.seconds`, motion[axis].wander.enabled, motion[axis].wander.seconds);
    for (const band of ['chase', 'flee'] as const) {
      const { enabled, from, to } = motion[axis][band];
      if (enabled && from >= to) warn(`motion.${axis}.${band}.to`, 'No distance lies between these two.');
    }
  }
  if (agent.leaves > game.agents.length) warn('leaves', `There is no agent ${agent.leaves}, so it leaves nothing.`);
  if (!agent.enabled) return;
  if (agent.type === 0) warn('type', 'With no type it touches nothing, not even walls.');
  if (spawn.count === 0 && spawn.everySeconds === 0) warn('spawn.count', 'None is ever created.');
  if (spawn.everySeconds > 0 && spawn.fromSeconds >= spawn.untilSeconds) {
    warn('spawn.untilSeconds', 'This is not after the time when they begin, so no more ever come.');
  }
  const isWalledOut =
    game.background.layout !== 'empty' && (agent.tiles.block | agent.tiles.die) & game.background.type & tileTypes;
  if (spawn.place !== 'anywhere' && agent.type !== 0 && isWalledOut) {
    warn('spawn.place', 'It starts outside the field, and the walls round the field keep it out.');
  }
}

export function warningsFor(game: MadeGame): Warning[] {
  const warnings: Warning[] = [];
  const warn: Warn = (path, message) => warnings.push({ path, message });
  const found = survey(game);
  checkLooks(found, warn);
  checkLookalikes(found, warn);
  checkPlayer(found, warn);
  checkGoal(found, warn);
  let objects = 0;
  for (const [index, agent] of game.agents.entries()) {
    checkAgent(found, agent, (path, message) => warn(`agents.${index}.${path}`, message));
    const { count } = at(found.arena.kinds, index);
    objects += count;
    if (count > 0 && objects > caps.objects) {
      warn(`agents.${index}.spawn.count`, `A game holds ${caps.objects} objects at most, so some are left out.`);
    }
  }
  return warnings;
}
