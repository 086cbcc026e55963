import { distance, pixel, scale } from '../../engine/fixed';
import { below, pick, type Rng } from '../../engine/rng';
import { type Arena, anyType, type Kind, kindAt } from './arena';
import { noteArrival } from './firing';
import { paced } from './free-motion';
import {
  alongX,
  alongY,
  compass,
  edge,
  headingOf,
  headings,
  nearest,
  type Point,
  quarter,
  squared,
  tile,
  tileShift,
  turn,
} from './geometry';
import { bitsUnder, cellAt, cellOf } from './ground';
import { cellsInJumpReach } from './jumps';
import { noteMoved } from './occupants';
import { stepsTo, unreached } from './paths';
import { caps, tuning } from './tuning';
import { newThing, type Thing, type Tick } from './world';

export function eitherWay(rng: Rng, speed: number): number {
  return ((2 * below(rng, 2) - 1) * speed) | 0;
}

/** The offsets lead from the agent to the middle of the field and to the player. */
function firstVelocity(rng: Rng, { start, speed }: Kind['x'], toMiddle: number, toPlayer: number): number {
  if (start === 'still') return 0;
  if (start === 'random') return eitherWay(rng, speed);
  return (start === 'player' ? toPlayer : toMiddle) >= 0 ? speed : -speed | 0;
}

export function firstHeading({ arena, world }: Tick, { facing, preset, width, height }: Kind, { x, y }: Point): number {
  if (facing === 'random') return preset === 'grid' ? quarter * below(world.rng, 4) : below(world.rng, turn);
  if (facing === 'diagonal') return quarter / 2 + quarter * below(world.rng, 4);
  if (facing !== 'middle') return compass[facing];
  // As shares of the field, so that on a wide one those at the top still face down.
  const [across, down] = [arena.width - width - 2 * x, arena.height - height - 2 * y];
  return preset === 'grid' ? squared(headingOf(across * arena.rows, down * arena.columns)) : headingOf(across, down);
}

/** Gives an agent the velocity that its kind starts with. */
export function setOff({ arena, world }: Tick, agent: Thing, heading: number, player: Point): void {
  const kind = kindAt(arena, agent.kind);
  agent.heading = heading;
  if (kind.preset === 'free') {
    agent.vx = firstVelocity(world.rng, kind.x, ((arena.width - tile) >> 1) - agent.x, player.x - agent.x);
    agent.vy = firstVelocity(world.rng, kind.y, ((arena.height - tile) >> 1) - agent.y, player.y - agent.y);
    return;
  }
  const isThrown =
    kind.preset === 'straight' || (kind.steering === 'none' && kind.preset !== 'still' && kind.preset !== 'grid');
  const speed = isThrown ? paced(agent, kind.speed) : 0;
  agent.vx = alongX(heading, speed);
  agent.vy = alongY(heading, speed);
}

export function createAgent(tick: Tick, index: number, place: Point, player: Point, heading?: number): Thing {
  const kind = kindAt(tick.arena, index);
  // What keeps to the grid starts in the middle of a cell.
  const snapped = (position: number, length: number): number =>
    kind.preset === 'grid'
      ? (((position + (length >> 1)) >> tileShift) << tileShift) + ((tile - length) >> 1)
      : position;
  const [x, y] = [snapped(place.x, kind.width), snapped(place.y, kind.height)];
  const agent = newThing(tick.world.nextId++, index, x, y, tick.program.thingCounters);
  setOff(tick, agent, heading ?? firstHeading(tick, kind, place), player);
  return agent;
}

export function addThing(tick: Tick, thing: Thing): void {
  tick.world.things.push(thing);
  tick.present |= 1 << (thing.kind % tick.arena.agents);
  noteMoved(tick, thing);
  // Those that a level starts with appear on its first tick.
  if (tick.world.clock > 0) noteArrival(tick, 'appear', thing);
}

/** A bullet of kind `index` in the middle of its shooter. */
export function bulletFrom(
  { arena, program }: Tick,
  id: number,
  index: number,
  shooter: Thing,
  velocity: Point,
): Thing {
  const [from, kind] = [kindAt(arena, shooter.kind), kindAt(arena, index)];
  const [x, y] = [shooter.x + ((from.width - kind.width) >> 1), shooter.y + ((from.height - kind.height) >> 1)];
  const bullet = newThing(id, index, x, y, program.thingCounters);
  bullet.shooter = shooter.id;
  bullet.owner = shooter.owner;
  bullet.vx = velocity.x | 0;
  bullet.vy = velocity.y | 0;
  return bullet;
}

export function createBullet(tick: Tick, agent: Thing, player: Point): Thing {
  const { shotDirection, bulletSpeed } = kindAt(tick.arena, agent.kind);
  const toPlayer = { x: player.x - agent.x, y: player.y - agent.y };
  const aimed = toPlayer.x === 0 && toPlayer.y === 0 ? headings.down : toPlayer;
  const { x, y } = shotDirection === 'player' ? aimed : headings[shotDirection];
  const length = distance(x, y);
  const velocity = { x: scale(x, bulletSpeed, length), y: scale(y, bulletSpeed, length) };
  return bulletFrom(tick, tick.world.nextId++, tick.arena.agents + agent.kind, agent, velocity);
}

/** Whether one more thing fits. If not, the world notes it. */
export function hasRoom({ world, born }: Tick): boolean {
  const fits = world.things.length + born.length < caps.objects;
  if (!fits) world.full = true;
  return fits;
}

/** The steps to each cell from where the players are, round what blocks or kills them. */
export function reachOfPlayers(tick: Tick): Uint16Array {
  const { arena, world } = tick;
  if (!tick.reachable) {
    const walls = kindAt(arena, arena.playerKind).blockTiles | arena.player.dieTiles;
    tick.reachable = stepsTo(
      tick,
      world.players.map((player) => cellOf(arena, player)),
      walls,
    );
    tick.work += tick.reachable.length;
  }
  return tick.reachable;
}

function isNear(offset: number, tiles: number): boolean {
  return offset > -tiles * tile && offset < (tiles + 1) * tile;
}

/** Off every typed tile, out of every player's row and column, and not next to a player. */
function isAllowed(tick: Tick, kind: Kind, players: readonly Point[], x: number, y: number): boolean {
  if (bitsUnder(tick, x, y, kind) & anyType) return false;
  for (const player of players) {
    const dx = x - player.x;
    const dy = y - player.y;
    if (isNear(dx, 1) || isNear(dy, 1) || (isNear(dx, 3) && isNear(dy, 3))) return false;
  }
  if (!tick.program.game.level.reachable || kind.spawnEdges !== 0) return true;
  const cell = cellAt(tick.arena, (x + (kind.width >> 1)) >> tileShift, (y + (kind.height >> 1)) >> tileShift);
  const { arena } = tick;
  if (kind.type & arena.player.collects && kindAt(arena, arena.playerKind).preset === 'gravity') {
    tick.jumpReach ??= cellsInJumpReach(tick);
    return tick.jumpReach[cell] === 1;
  }
  return reachOfPlayers(tick)[cell] !== unreached;
}

/** Where a kind may appear, as rectangles that hold its top left corner. */
function zonesOf({ width, height }: Arena, kind: Kind): (Point & { width: number; height: number })[] {
  const field = { x: 0, y: 0, width: Math.max(0, width - kind.width), height: Math.max(0, height - kind.height) };
  if (kind.spawnEdges === 0) return [field];
  const sides = [
    { ...field, side: edge.top, y: -kind.height, height: 0 },
    { ...field, side: edge.bottom, y: height, height: 0 },
    { ...field, side: edge.left, x: -kind.width, width: 0 },
    { ...field, side: edge.right, x: width, width: 0 },
  ];
  return sides.filter(({ side }) => side & kind.spawnEdges);
}

/** Returns a function that picks allowed spots. If chance finds none, a search does; there may be none at all. */
export function randomPlaces(tick: Tick, kind: Kind): () => Point | undefined {
  const { rng } = tick.world;
  const zones = zonesOf(tick.arena, kind);
  const players = tick.world.players.filter(({ lives }) => lives > 0);
  const within = (length: number): number => below(rng, length / pixel + 1) * pixel;
  const cost = 1 + (((kind.width >> tileShift) * (kind.height >> tileShift)) >> 2);
  const byChance = (): Point | undefined => {
    for (let tries = 0; tries < tuning.placementTries; tries++) {
      const zone = pick(rng, zones);
      const place = { x: zone.x + within(zone.width), y: zone.y + within(zone.height) };
      tick.work += cost;
      if (isAllowed(tick, kind, players, place.x, place.y)) return place;
    }
  };
  let found: Point[] | undefined;
  const bySearch = (): Point | undefined => {
    found ??= zones.flatMap((zone) => {
      const places: Point[] = [];
      for (let y = zone.y; y <= zone.y + zone.height && tick.work <= caps.workPerTick; y += tile) {
        for (let x = zone.x; x <= zone.x + zone.width; x += tile) {
          tick.work += cost;
          if (isAllowed(tick, kind, players, x, y)) places.push({ x, y });
        }
      }
      return places;
    });
    return found[below(rng, found.length)];
  };
  return () => byChance() ?? bySearch();
}

/** Adds agents of one kind at random spots. */
export function spawn(tick: Tick, index: number, count: number): void {
  if (count === 0) return;
  const { world } = tick;
  const nextPlace = randomPlaces(tick, kindAt(tick.arena, index));
  const players = world.players.filter(({ lives }) => lives > 0);
  for (let made = 0; made < count && hasRoom(tick); made++) {
    const place = nextPlace();
    if (!place) {
      // Later on, it is only that a player is in the way for now.
      world.cramped ||= world.clock === 0;
      return;
    }
    addThing(tick, createAgent(tick, index, place, nearest(players, place) ?? place));
  }
}
