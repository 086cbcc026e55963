import { distance, pixel, scale } from '../../engine/fixed';
import { below, pick, type Rng } from '../../engine/rng';
import { typesUnder } from './ground';
import { bulletInset, nearest } from './motion';
import { type Arena, edge, headings, type Kind, kindAt, type Point, tile } from './rules';
import type { State, Thing } from './state';
import { caps, tuning } from './tuning';

/** The one place where things are made, so that they all have one shape and stay fast. */
function createThing(state: State, kind: number, shooter: number, place: Point, vx: number, vy: number): Thing {
  const { x, y } = place;
  const id = state.nextId++;
  return { id, kind, shooter, x, y, vx, vy, dx: 0, dy: 0, ageTicks: 0, entered: false, met: 0, gone: false };
}

export function eitherWay(rng: Rng, speed: number): number {
  return ((2 * below(rng, 2) - 1) * speed) | 0;
}

/** The offsets lead from the agent to the middle of the field and to the player. */
function firstVelocity(rng: Rng, { start, speed }: Kind['x'], toMiddle: number, toPlayer: number): number {
  if (start === 'still') return 0;
  if (start === 'random') return eitherWay(rng, speed);
  return (start === 'player' ? toPlayer : toMiddle) >= 0 ? speed : -speed | 0;
}

export function createAgent(state: State, index: number, place: Point, player: Point): Thing {
  const { arena, rng } = state;
  const kind = kindAt(arena, index);
  const vx = firstVelocity(rng, kind.x, ((arena.width - tile) >> 1) - place.x, player.x - place.x);
  const vy = firstVelocity(rng, kind.y, ((arena.height - tile) >> 1) - place.y, player.y - place.y);
  return createThing(state, index, 0, place, vx, vy);
}

export function createBullet(state: State, agent: Thing, player: Point): Thing {
  const { shotDirection, bulletSpeed } = kindAt(state.arena, agent.kind);
  const toPlayer = { x: player.x - agent.x, y: player.y - agent.y };
  const aimed = toPlayer.x === 0 && toPlayer.y === 0 ? headings.down : toPlayer;
  const { x, y } = shotDirection === 'player' ? aimed : headings[shotDirection];
  const length = distance(x, y);
  const place = { x: agent.x + bulletInset, y: agent.y + bulletInset };
  const [vx, vy] = [scale(x, bulletSpeed, length) | 0, scale(y, bulletSpeed, length) | 0];
  return createThing(state, agent.kind, agent.id, place, vx, vy);
}

/** Whether one more thing fits beside those there are and `pending` more. If not, the state notes it. */
export function hasRoom(state: State, pending = 0): boolean {
  const fits = state.things.length + pending < caps.objects;
  if (!fits) state.full = true;
  return fits;
}

function isNear(offset: number, tiles: number): boolean {
  return offset > -tiles * tile && offset < (tiles + 1) * tile;
}

/** Off every typed tile, out of every player's row and column, and not next to a player. */
function isAllowed(arena: Arena, players: readonly Point[], x: number, y: number): boolean {
  if (typesUnder(arena, x, y, tile) !== 0) return false;
  for (const player of players) {
    const dx = x - player.x;
    const dy = y - player.y;
    if (isNear(dx, 1) || isNear(dy, 1) || (isNear(dx, 3) && isNear(dy, 3))) return false;
  }
  return true;
}

/** Where a kind may appear, as rectangles that hold its top left corner. */
function zonesOf({ width, height }: Arena, { spawnEdges }: Kind): (Point & { width: number; height: number })[] {
  const field = { x: 0, y: 0, width: width - tile, height: height - tile };
  if (spawnEdges === 0) return [field];
  const sides = [
    { ...field, side: edge.top, y: -tile, height: 0 },
    { ...field, side: edge.bottom, y: height, height: 0 },
    { ...field, side: edge.left, x: -tile, width: 0 },
    { ...field, side: edge.right, x: width, width: 0 },
  ];
  return sides.filter(({ side }) => side & spawnEdges);
}

/** Adds agents of one kind. If chance finds no allowed spot, a search does; if there is none, none is added. */
export function spawn(state: State, index: number, count: number): void {
  const { arena, rng } = state;
  const zones = zonesOf(arena, kindAt(arena, index));
  const players = state.players.filter(({ lives }) => lives > 0);
  const within = (length: number): number => below(rng, length / pixel + 1) * pixel;
  const byChance = (): Point | undefined => {
    for (let tries = 0; tries < tuning.placementTries; tries++) {
      const zone = pick(rng, zones);
      const place = { x: zone.x + within(zone.width), y: zone.y + within(zone.height) };
      if (isAllowed(arena, players, place.x, place.y)) return place;
    }
  };
  let found: Point[] | undefined;
  const bySearch = (): Point | undefined => {
    found ??= zones.flatMap((zone) => {
      const places: Point[] = [];
      for (let y = zone.y; y <= zone.y + zone.height; y += tile) {
        for (let x = zone.x; x <= zone.x + zone.width; x += tile) {
          if (isAllowed(arena, players, x, y)) places.push({ x, y });
        }
      }
      return places;
    });
    return found[below(rng, found.length)];
  };
  for (let made = 0; made < count && hasRoom(state); made++) {
    const place = byChance() ?? bySearch();
    if (!place) {
      // Later on, it is only that a player is in the way for now.
      state.cramped ||= state.clock === 0;
      return;
    }
    state.things.push(createAgent(state, index, place, nearest(players, place) ?? place));
  }
}
