import { pixel } from '../../engine/fixed';
import type { Bot, BotLevel } from '../../engine/game';
import { at, times } from '../../engine/lists';
import { chance, type Rng } from '../../engine/rng';
import { typeOf } from './contacts';
import { type Direction, directions, type MadeGame } from './file';
import { bulletInset, bulletSize, crossed, fly, isOnField } from './motion';
import { aimAfter, isUp, shotVelocity, walk } from './player';
import { Route } from './route';
import { type Arena, headings, type Point, tile } from './rules';
import { type Body, type Intent, idle, type Maker, type Player, type PublicView, type ThingView } from './state';
import { arenasOf, bodyOf, foresee, isShootable } from './view';

const skills: Record<BotLevel, { reactTicks: number; aheadTicks: number; holdTicks: number[]; dozePercent: number }> = {
  easy: { reactTicks: 6, aheadTicks: 8, holdTicks: [6], dozePercent: 25 },
  normal: { reactTicks: 4, aheadTicks: 12, holdTicks: [4, 12], dozePercent: 8 },
  hard: { reactTicks: 2, aheadTicks: 16, holdTicks: [2, 7, 16], dozePercent: 0 },
};

/** The work budget, and what a move costs, in tiles of detour. */
const mind = {
  threats: 14,
  prey: 6,
  prizes: 60,
  routeTicks: 10,
  shotTicks: 30,
  graze: 0.4 * tile,
  wary: 1.5 * tile,
  deathCost: 60,
  grazeCost: 0.5,
  closeCost: 2,
  turnCost: 0.02,
  shotGain: 1.5,
};

type Steering = Pick<Intent, 'x' | 'y'>;
const signs = [0, -1, 1] as const;
const steerings: Steering[] = signs.flatMap((x) => signs.map((y) => ({ x, y })));

/** Where a thing will be on each of the next ticks. */
interface Forecast {
  size: number;
  path: Body[];
}

function closest(things: ThingView[], player: Point, count: number): ThingView[] {
  const away = ({ x, y }: ThingView): number => Math.abs(x * pixel - player.x) + Math.abs(y * pixel - player.y);
  return things.sort((a, b) => away(a) - away(b)).slice(0, count);
}

function forecast(arena: Arena, thing: ThingView, player: Point, ticks: number): Forecast {
  const body = bodyOf(thing);
  const path: Body[] = [];
  const players = [player];
  while (path.length < ticks && foresee(arena, thing, body, players)) path.push({ ...body });
  return { size: thing.bullet ? bulletSize : tile, path };
}

/** What a player would make of the view: what to keep away from, to pick up and to shoot. */
function survey(arena: Arena, view: PublicView, player: Player) {
  const { dieObjects, collects, collectScore, gun } = arena.player;
  const type = (thing: ThingView): number => typeOf(arena, thing.kind, thing.bullet);
  const isGoal = (thing: ThingView): boolean => (type(thing) & (arena.goalTypes ?? 0)) !== 0;
  const isPrize = (thing: ThingView): boolean =>
    (type(thing) & collects & ~dieObjects) !== 0 && (collectScore >= 0 || isGoal(thing));
  const isPrey = (thing: ThingView): boolean =>
    gun.mode !== 'off' && isShootable(arena, thing) && (isGoal(thing) || at(arena.kinds, thing.kind).score >= 0);
  const pick = (test: (thing: ThingView) => boolean, count: number) => closest(view.things.filter(test), player, count);
  return {
    threats: pick((thing) => (type(thing) & dieObjects) !== 0, mind.threats),
    prizes: pick(isPrize, mind.prizes),
    prey: pick(isPrey, mind.prey),
    isGoal,
  };
}

/** The spots from which a shot along a row or a column would reach `target`. */
function firingSpots(route: Route, target: Body): Point[] {
  const { arena } = route;
  return directions.flatMap((direction) => {
    const { x, y } = headings[direction];
    const shot = shotVelocity(arena, { x: x * pixel, y: y * pixel }, direction);
    if (!shot || shot.x * x + shot.y * y <= 0) return [];
    const [column, row] = [Math.round(target.x / tile), Math.round(target.y / tile)];
    const line = times(9, (back) => ({ x: column - x * (back + 1), y: row - y * (back + 1) }));
    const blocked = line.findIndex((spot) => !route.isOpen(spot.x, spot.y));
    const open = blocked < 0 ? line : line.slice(0, blocked);
    return open.slice(Math.min(3, open.length - 1)).map((spot) => ({ x: spot.x * tile, y: spot.y * tile }));
  });
}

function planRoute(route: Route, seen: ReturnType<typeof survey>, player: Player): void {
  const { arena } = route;
  const hasGoal = [...seen.prizes, ...seen.prey].some(seen.isGoal);
  const soon = (things: ThingView[]): Body[] =>
    things
      .filter((thing) => !hasGoal || seen.isGoal(thing))
      .flatMap((thing) => forecast(arena, thing, player, mind.routeTicks / 2).path.slice(-1))
      .filter((body) => isOnField(arena, body, tile));
  const goals = [...soon(seen.prizes), ...soon(seen.prey).flatMap((body) => firingSpots(route, body))];
  route.plan(goals.length > 0 ? goals : [arena.player.start], seen.threats.map(bodyOf), player);
}

/** What it costs to steer one way for `holdTicks`, and to come to rest after that. */
function costOf(
  route: Route,
  player: Player,
  steering: Steering,
  holdTicks: number,
  ticks: number,
  threats: Forecast[],
) {
  const { arena } = route;
  const { x, y, vx, vy } = player;
  const body = { x, y, vx, vy, dx: 0, dy: 0 };
  const brake = (axis: 'x' | 'y', velocity: number) => {
    const { mode, acceleration } = arena.player[axis];
    if (mode !== 'inertial' || Math.abs(velocity) <= acceleration) return 0;
    return velocity > 0 ? -1 : 1;
  };
  let cost = 0;
  for (let tick = 0; tick < ticks; tick++) {
    const met = walk(arena, body, tick < holdTicks ? steering : { x: brake('x', body.vx), y: brake('y', body.vy) });
    const weight = (2 * (ticks - tick)) / ticks / ticks;
    cost += route.distanceFrom(body) * weight;
    if (tick < player.immuneTicks - ticks) continue;
    if (met & arena.player.dieTiles) cost += mind.deathCost * ticks * weight;
    for (const { size, path } of threats) {
      const threat = path[tick];
      if (!threat) continue;
      const inset = (tile - size) / 2;
      const gap = Math.max(Math.abs(threat.x - inset - body.x), Math.abs(threat.y - inset - body.y)) - tile + inset;
      if (gap < pixel) cost += mind.deathCost * ticks * weight;
      else if (gap < mind.graze) cost += mind.grazeCost * ticks * weight;
      else if (gap < mind.wary) cost += mind.closeCost * (1 - gap / mind.wary) * weight;
    }
  }
  return cost;
}

function wouldHit(arena: Arena, player: Player, shot: Point | null, prey: Forecast[]): boolean {
  if (!shot || prey.length === 0) return false;
  const bullet = { x: player.x + bulletInset, y: player.y + bulletInset, vx: shot.x, vy: shot.y, dx: 0, dy: 0 };
  for (let tick = 1; tick < mind.shotTicks && fly(arena, bullet, arena.player.gun.tiles.die); tick++) {
    for (const { path } of prey) {
      const body = path[tick];
      if (body && crossed(bullet, bulletSize, body, tile)) return true;
    }
  }
  return false;
}

/** Tries each way of steering against where everything is heading, and takes the safest that leads to a goal. */
export function createBot(level: BotLevel, rng: Rng, game: MadeGame): Bot<Maker> {
  const skill = skills[level];
  const arenaOf = arenasOf(game);
  let route: Route | undefined;
  let [thoughtAt, plannedAt] = [-Infinity, -Infinity];

  function choose(view: PublicView, player: Player, tick: number): Intent {
    const arena = arenaOf(view);
    const seen = survey(arena, view, player);
    if (route?.arena !== arena) [route, plannedAt] = [new Route(arena), -Infinity];
    if (tick - plannedAt >= mind.routeTicks) {
      planRoute(route, seen, player);
      plannedAt = tick;
    }
    const known = route;
    const threats = seen.threats.map((thing) => forecast(arena, thing, player, skill.aheadTicks));
    const prey = seen.prey.map((thing) => forecast(arena, thing, player, mind.shotTicks));
    const hits = (aim: Point, asked: Direction | null) =>
      wouldHit(arena, player, shotVelocity(arena, aim, asked), prey);
    const aimOf = (steering: Steering): Point => {
      const moved = { ...player };
      walk(arena, moved, steering);
      return aimAfter(arena, moved, steering);
    };
    const { mode, maxBullets } = arena.player.gun;
    const aimsByMoving = mode === 'any-way' && player.bullets.length < maxBullets;

    let best = { steering: at(steerings, 0), cost: Infinity };
    for (const steering of steerings) {
      if ((steering.x && arena.player.x.mode === 'off') || (steering.y && arena.player.y.mode === 'off')) continue;
      const costs = skill.holdTicks.map((holdTicks) =>
        costOf(known, player, steering, holdTicks, skill.aheadTicks, threats),
      );
      const turns = steering.x !== player.held.x || steering.y !== player.held.y;
      const gain = aimsByMoving && hits(aimOf(steering), null) ? mind.shotGain : 0;
      const cost = Math.min(...costs) + (turns ? mind.turnCost : 0) - gain;
      if (cost < best.cost) best = { steering, cost };
    }
    const aim = aimOf(best.steering);
    return mode === 'two-way' || mode === 'four-way'
      ? { ...best.steering, fire: false, aim: directions.find((direction) => hits(aim, direction)) ?? null }
      : { ...best.steering, fire: hits(aim, null), aim: null };
  }

  return {
    think({ public: view, own }, tick) {
      if (tick - thoughtAt < skill.reactTicks || chance(rng, skill.dozePercent)) return [];
      thoughtAt = tick;
      const intent = view.phase === 'playing' && isUp(own) ? choose(view, own, tick) : idle;
      const { x, y, fire, aim } = own.held;
      return intent.x === x && intent.y === y && intent.fire === fire && intent.aim === aim ? [] : [intent];
    },
  };
}
