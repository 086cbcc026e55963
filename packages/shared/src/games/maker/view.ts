import { pixel, wholePixels } from '../../engine/fixed';
import { type MadeGame, playerBulletType } from './file';
import { fly, moveAgent } from './motion';
import { facing } from './player';
import { type Arena, arenaFor, compile, kindAt, type Point } from './rules';
import type { Body, PublicView, State, ThingView } from './state';
import { ticksLeft } from './step';

export function publicView(state: State): PublicView {
  const { level, clock, phase, full, cramped, arena } = state;
  return {
    level,
    clock,
    ticksLeft: ticksLeft(state),
    phase,
    tiles: arena.tiles,
    players: state.players.map(({ x, y, aimX, aimY, waitTicks, immuneTicks, lives, score, bullets }) => ({
      x: wholePixels(x),
      y: wholePixels(y),
      facing: facing({ x: aimX, y: aimY }, arena.player.gun.direction),
      waitTicks,
      immuneTicks,
      lives,
      score,
      bullets: bullets
        .filter(({ spent }) => !spent)
        .map(({ x, y, vx, vy }) => ({ x: wholePixels(x), y: wholePixels(y), vx, vy })),
    })),
    things: state.things.map(({ id, x, y, vx, vy, kind, shooter }) => ({
      id,
      x: wholePixels(x),
      y: wholePixels(y),
      vx,
      vy,
      kind,
      bullet: shooter > 0,
    })),
    full,
    cramped,
  };
}

/** Returns a function that gives the arena of a view, which it builds once a level. */
export function arenasOf(game: MadeGame): (view: PublicView) => Arena {
  const rules = compile(game);
  let [level, arena] = [1, arenaFor(rules, 1, '')];
  return (view) => {
    if (view.level !== level || view.tiles !== arena.tiles) {
      [level, arena] = [view.level, arenaFor(rules, view.level, view.tiles)];
    }
    return arena;
  };
}

export function bodyOf({ x, y, vx, vy }: Pick<ThingView, 'x' | 'y' | 'vx' | 'vy'>): Body {
  return { x: x * pixel, y: y * pixel, vx, vy, dx: 0, dy: 0 };
}

/** Moves the body of a thing one tick on, as the rules will unless chance steps in. False once a bullet is spent. */
export function foresee(arena: Arena, thing: ThingView, body: Body, players: readonly Point[]): boolean {
  const kind = kindAt(arena, thing.kind);
  if (thing.bullet) return fly(arena, body, kind.bulletTiles);
  moveAgent(arena, kind, body, players);
  return true;
}

export function isShootable(arena: Arena, { kind, bullet }: ThingView): boolean {
  return !bullet && (kindAt(arena, kind).dieObjects & playerBulletType) !== 0;
}
