import { buttonBits } from './buttons';
import { caps } from './tuning';
import { copyPosition, type Position, type World } from './world';

// A game that moves only when a player does.

export function isAtRest({ clock, players, things }: World): boolean {
  return clock > 0 && players.every(({ stepLeft }) => stepLeft === 0) && things.every(({ stepLeft }) => stepLeft === 0);
}

/** The level's start is always kept. Of the moves after it, the oldest are forgotten first. */
export function remember(world: World, position: Position): void {
  const size = position.tiles.length + 20 * position.things.length;
  const most = Math.max(2, Math.min(caps.undoSteps, Math.floor(caps.undoCells / size)));
  const { history } = world;
  world.history = [...history.slice(0, 1), ...history.slice(Math.max(1, history.length + 2 - most)), position];
}

/** Takes back a move or starts the level again, if a player has asked to. A restart can itself be undone. */
export function takeBack(world: World): boolean {
  const asked = world.players.reduce((bits, { pressed }) => bits | pressed, 0);
  const isRestart = (asked & buttonBits.restart) !== 0;
  const position = isRestart ? world.history[0] : asked & buttonBits.undo ? world.history.at(-1) : undefined;
  if (!position) return false;
  const { players } = world;
  if (isRestart) remember(world, copyPosition(world));
  else world.history = world.history.slice(0, -1);
  Object.assign(world, copyPosition(position));
  for (const [seat, { held, buttons, shots }] of players.entries()) {
    Object.assign(world.players[seat] ?? {}, { held, buttons, shots, wish: 0, wishTick: world.beat, dx: 0, dy: 0 });
  }
  return true;
}
