import { at } from '../../engine/lists';
import { t } from '../../i18n/translate';
import { limits } from '../../protocol/limits';
import { type Kind, kindAt } from './arena';
import type { Path } from './fields';
import { type Agent, type Design, designOf, type MadeGame } from './file';
import { ticksIn } from './geometry';
import { shownName, slotNamed } from './names';
import { namesFor } from './references';
import type { Action } from './rule-file';
import { checkRules, type Warn } from './rule-warnings';
import { findSealed, type Survey, surveyOf } from './survey';
import { legendOf } from './tiles';
import { caps, ticksPerSecond, tilePixels } from './tuning';

/** A reason why a game may not work as its author meant. It never stops a game from being saved or played. */
export interface Warning {
  path: Path;
  message: string;
}

function someRule({ rules }: Design, test: (action: Action) => boolean): boolean {
  return rules.some((rule) => rule.do.some(test));
}

/** Whether a level can be won at all. */
export function hasGoal(game: Design): boolean {
  const { removed, timeout } = game.level;
  const isRuled = someRule(game, (action) => action.type === 'end' && action.how !== 'lose');
  return removed.enabled || (timeout.enabled && timeout.result === 'win') || isRuled;
}

function checkLevels({ game }: Survey, warn: Warn): void {
  const legend = legendOf(game);
  const { together, levels } = game;
  for (const [index, { map }] of levels.entries()) {
    const symbols = [...new Set(map.join(''))];
    const unknown = symbols.filter((symbol) => !legend.has(symbol));
    const starts = symbols.filter((symbol) => legend.get(symbol)?.seat !== undefined).length;
    if (unknown.length > 0)
      warn(
        `levels.${index}.map`,
        t('Level {level} has {symbols}, which stands for nothing and is floor.', {
          level: index + 1,
          symbols: unknown.join(' '),
        }),
      );
    if (together.mode === 'versus' && starts > 0 && starts < Math.max(2, together.least)) {
      warn(
        `levels.${index}.map`,
        t('Level {level} has too few starts, so rivals begin on the same spot.', { level: index + 1 }),
      );
    }
  }
  const symbols = [...game.background.brushes, ...game.agents].map(({ symbol }) => symbol);
  for (const [index, { symbol, motion }] of game.agents.entries()) {
    const isTaken = symbol !== null && symbols.indexOf(symbol) < game.background.brushes.length + index;
    if (isTaken) warn(`agents.${index}.symbol`, t('Something else has this letter, so no map can place it.'));
    const seeks = motion.preset !== 'free' && (motion.steering === 'chase' || motion.steering === 'flee');
    if (seeks && !namesFor(game).thing.includes(motion.target))
      warn(`agents.${index}.motion.target`, t('There is no “{name}”.', { name: shownName(motion.target) }));
  }
  if (game.level.last > 0 && game.level.last < levels.length && together.mode === 'co-op') {
    warn('level.last', t('The game is won before level {level} is reached.', { level: game.level.last + 1 }));
  }
  if (together.least > together.most) warn('together.least', t('This is more than the most players.'));
  const scope = slotNamed(game, together.counter)?.scope;
  if (together.mode === 'versus' && scope !== 'player' && scope !== 'score' && scope !== 'lives') {
    warn(
      'together.counter',
      t('Players have no counter “{name}” of their own.', { name: shownName(together.counter) }),
    );
  }
  if (JSON.stringify(game).length > limits.contentBytes)
    warn(
      'name',
      t('The game is over {size} kB, so it cannot be saved. Remove a level.', { size: limits.contentBytes / 1024 }),
    );
}

/** Drawn levels take the place of the form's map and its walls. */
function hasBorder({ background, levels }: Design): boolean {
  return background.layout !== 'empty' && levels.length === 0;
}

function checkLooks({ game: { background, player, agents }, present }: Survey, warn: Warn): void {
  const hidden = (path: Path, message: string, colour: string): void => {
    if (colour === background.floor) warn(path, message);
  };
  const tilesHidden = t('These tiles are the colour of the floor, and will be hard to see.');
  if (background.layout !== 'empty')
    hidden(
      'background.colour',
      t('The walls are the colour of the floor, and will be hard to see.'),
      background.colour,
    );
  for (const [index, { enabled, colour }] of background.layers.entries()) {
    if (enabled) hidden(`background.layers.${index}.colour`, tilesHidden, colour);
  }
  for (const [index, { colour }] of background.brushes.entries()) {
    const isUsed = background.map.some((row) => row.includes(String(index + 1)));
    if (isUsed) hidden(`background.brushes.${index}.colour`, tilesHidden, colour);
  }
  const looks = [
    { ...player, enabled: true },
    ...agents.map((agent, index) => ({ ...agent, enabled: present.has(index) })),
  ];
  for (const [index, { enabled, drawing, colour }] of looks.entries()) {
    const path = index === 0 ? 'player' : `agents.${index - 1}`;
    if (enabled && !drawing)
      hidden(`${path}.colour`, t('It is the colour of the floor, and will be hard to see.'), colour);
    if (drawing?.every((row) => !/[^.]/.test(row)))
      warn(`${path}.drawing`, t('The drawing is empty, so it cannot be seen.'));
  }
}

/** Agents that look alike but for their colour must be the same to touch. */
function checkLookalikes({ game: { player, agents }, present }: Survey, warn: Warn): void {
  const touchOf = ({ type }: Agent): string =>
    `${(type & player.objects.die) > 0} ${(type & player.objects.collect) > 0}`;
  const stock = agents.filter(({ drawing }, index) => !drawing && present.has(index));
  for (const [index, agent] of stock.entries()) {
    const twin = stock
      .slice(0, index)
      .find((other) => other.sprite === agent.sprite && touchOf(other) !== touchOf(agent));
    if (twin)
      warn(
        `agents.${agents.indexOf(agent)}.sprite`,
        t('It has the shape of “{name}”, and not everyone can tell colours apart.', { name: twin.name }),
      );
  }
}

function checkPlayer({ game, arena, present, objectTypes, tileBits, canDie }: Survey, warn: Warn): void {
  const {
    preset,
    steered: { x, y },
  } = kindAt(arena, arena.playerKind);
  const { gun, dieObjects, dieTiles, collects, collectScore } = arena.player;
  const moves = ({ mode, speed, acceleration }: typeof x) =>
    mode === 'steady' ? speed > 0 : mode === 'inertial' && acceleration > 0;
  if (preset === 'free' && !moves(x) && !moves(y)) warn('player.motion.x.mode', t('The player cannot move at all.'));
  for (const [axis, tiles] of [['x', arena.columns] as const, ['y', arena.rows] as const]) {
    const isOutside = (game.player.start[axis] ?? 0) > (tiles - 1) * tilePixels;
    if (isOutside) warn(`player.start.${axis}`, t('That is off the field, so the player starts at its edge.'));
  }
  if (gun.mode !== 'off' && gun.maxBullets === 0)
    warn('player.gun.maxBullets', t('With no bullets the gun never fires.'));
  const timeHurts = arena.timeoutTicks > 0 && !arena.timeoutWins;
  const isPeaceful = game.level.turns || (game.together.mode === 'versus' && game.together.wins === 'first-to');
  const ruleHurts = someRule(
    game,
    (action) => action.type === 'hurt' || action.type === 'destroy' || (action.type === 'end' && action.how === 'lose'),
  );
  if (!(dieObjects & objectTypes) && !(dieTiles & tileBits) && !timeHurts && !ruleHurts && !isPeaceful) {
    warn('player.objects.die', t('Nothing in this game can hurt the player.'));
  }
  const hasBonus = game.level.bonus > 0 && hasGoal(game);
  const ruleScores =
    game.together.mode === 'versus' ||
    someRule(game, (action) => action.type === 'count' && action.counter === 'Score');
  const hasPickups = collectScore > 0 && (collects & objectTypes) !== 0;
  if (
    !hasBonus &&
    !hasPickups &&
    !ruleScores &&
    !arena.kinds.some((kind, index) => present.has(index) && kind.score > 0 && canDie(kind))
  ) {
    warn('player.objects.collect', t('Nothing in this game scores any points.'));
  }
}

function checkGoal({ game, program, arena, placed, present, canDie }: Survey, warn: Warn): void {
  const { goalTypes, timeoutTicks, timeoutWins } = arena;
  const timeWins = timeoutTicks > 0 && timeoutWins;
  if (timeoutTicks > 0 && timeoutTicks < ticksPerSecond) warn('level.timeout.seconds', t('The time runs out at once.'));
  if (goalTypes === null) {
    const isEndless = game.together.mode === 'co-op' && !hasGoal(game);
    if (isEndless && (game.level.last > 0 || game.levels.length > 1))
      warn('level.last', t('Nothing ends a level, so the last one is never reached.'));
    return;
  }
  const isThereAtOnce = (kind: Kind) => kind.count > 0 || (kind.spawnTicks > 0 && kind.fromTick === 0);
  if (!arena.kinds.some((kind, index) => kind.type & goalTypes && (placed.has(index) || isThereAtOnce(kind)))) {
    warn('level.removed.types', t('None of these is there when a level starts, so it is won at once.'));
  }
  const canLeave = ({ x, y, bounceEdges, blockTiles }: Kind): boolean =>
    [x, y].some((axis) => axis.speed > 0 && (axis.start !== 'still' || axis.wanderTicks > 0 || axis.flee.to > 0)) &&
    bounceEdges !== 15 &&
    (!hasBorder(game) || !(blockTiles & game.background.type));
  const isEndless = (kind: Kind, steps = 0): boolean => {
    const next = arena.kinds[kind.leaves - 1];
    if (kind.type & arena.player.collects || canLeave(kind) || !(kind.type & goalTypes)) return false;
    return !canDie(kind) || steps > caps.agents || (next !== undefined && isEndless(next, steps + 1));
  };
  const sealed = findSealed(game);
  if (sealed)
    warn(
      'level.reachable',
      t('“{name}” can land where no player can go, and then the level cannot be won.', { name: sealed }),
    );
  const isRuled = (index: number): boolean => program.rules.some(({ a, b }) => a?.things[index] || b?.things[index]);
  const endless = arena.kinds.find(
    (kind, index) => index < arena.agents && present.has(index) && !isRuled(index) && isEndless(kind),
  );
  if (endless && !timeWins) {
    const { name } = at(game.agents, arena.kinds.indexOf(endless));
    warn('level.removed.types', t('Nothing can remove “{name}” for good, so a level is never won.', { name }));
  }
}

function checkAgent({ game, tileBits, present }: Survey, agent: Agent, warn: Warn): void {
  const { spawn, motion, gun } = agent;
  const checkPeriod = (path: Path, isUsed: boolean, seconds: number): void => {
    if (isUsed && ticksIn(seconds) < 1)
      warn(path, t('That is less than one frame (0.029 s), so it happens on every frame.'));
  };
  checkPeriod('spawn.everySeconds', agent.enabled && spawn.everySeconds > 0, spawn.everySeconds);
  checkPeriod('gun.everySeconds', gun.enabled, gun.everySeconds);
  for (const axis of ['x', 'y'] as const) {
    checkPeriod(`motion.${axis}.wander.seconds`, motion[axis].wander.enabled, motion[axis].wander.seconds);
    for (const band of ['chase', 'flee'] as const) {
      const { enabled, from, to } = motion[axis][band];
      if (enabled && from >= to) warn(`motion.${axis}.${band}.to`, t('No distance lies between these two.'));
    }
  }
  if (agent.leaves > game.agents.length)
    warn('leaves', t('There is no agent {number}, so it leaves nothing.', { number: agent.leaves }));
  if (!agent.enabled) return;
  if (agent.type === 0) warn('type', t('With no type it touches nothing, not even walls.'));
  if (!present.has(game.agents.indexOf(agent))) warn('spawn.count', t('None is ever created.'));
  if (spawn.everySeconds > 0 && spawn.fromSeconds >= spawn.untilSeconds) {
    warn('spawn.untilSeconds', t('This is not after the time when they begin, so no more ever come.'));
  }
  const isWalledOut = hasBorder(game) && (agent.tiles.block | agent.tiles.die) & game.background.type & tileBits;
  if (spawn.place !== 'anywhere' && agent.type !== 0 && isWalledOut) {
    warn('spawn.place', t('It starts outside the field, and the walls round the field keep it out.'));
  }
}

export function warningsFor(made: MadeGame): Warning[] {
  const game = designOf(made);
  const warnings: Warning[] = [];
  const warn: Warn = (path, message) => warnings.push({ path, message });
  const found = surveyOf(game);
  checkLooks(found, warn);
  checkLookalikes(found, warn);
  checkPlayer(found, warn);
  checkGoal(found, warn);
  checkLevels(found, warn);
  checkRules(found, warn);
  let objects = 0;
  for (const [index, agent] of game.agents.entries()) {
    checkAgent(found, agent, (path, message) => warn(`agents.${index}.${path}`, message));
    const { count } = at(found.arena.kinds, index);
    objects += count;
    if (count > 0 && objects > caps.objects) {
      warn(
        `agents.${index}.spawn.count`,
        t('A game holds {most} objects at most, so some are left out.', { most: caps.objects }),
      );
    }
  }
  return warnings;
}
