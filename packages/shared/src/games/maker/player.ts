import { clamp, distance, pixel, scale } from '../../engine/fixed';
import type { Direction } from './file';
import { travel, typesUnder } from './ground';
import { bulletInset, fly } from './motion';
import { type Arena, headings, type Point, type Rules, tile, topSpeed } from './rules';
import { type Body, type Intent, idle, type Player } from './state';
import { tuning } from './tuning';

export function createPlayer(lives: number): Player {
  const body = { x: 0, y: 0, vx: 0, vy: 0, dx: 0, dy: 0 };
  const gun = { firing: false, aimX: 0, aimY: 0, reloadTicks: 0, shots: 0, bullets: [] };
  return { ...body, ...gun, held: idle, waitTicks: 0, immuneTicks: 0, lives, score: 0, collected: 0, destroyed: 0 };
}

export function copyPlayer(player: Player): Player {
  return { ...player, held: { ...player.held }, bullets: player.bullets.map((bullet) => ({ ...bullet })) };
}

/** Several players stand side by side, within the clearing. */
export function sendToStart(rules: Rules, player: Player, seat: number, seats: number, waitTicks: number): void {
  const { x, y } = rules.player.start;
  const aside = seats > 1 ? scale(2 * tile, seat, seats - 1) - tile : 0;
  Object.assign(player, { x: clamp(x + aside, 0, rules.width - tile), y, vx: 0, vy: 0, dx: 0, dy: 0 });
  Object.assign(player, { waitTicks, immuneTicks: tuning.immuneTicks, bullets: [] });
}

export function isUp(player: Pick<Player, 'lives' | 'waitTicks'>): boolean {
  return player.lives > 0 && player.waitTicks === 0;
}

/** Whether fire has just gone down. Ask once a tick. */
export function takePress(player: Player): boolean {
  const wasFiring = player.firing;
  player.firing = player.held.fire || player.held.aim !== null;
  return player.firing && !wasFiring;
}

/** What is left of a pause after one more tick. */
export function countDown(leftTicks: number, lengthTicks: number, skip: boolean): number {
  return skip && lengthTicks - leftTicks >= tuning.unskippableTicks ? 0 : leftTicks - 1;
}

/** One tick of a player and their bullets, on the server and in prediction. Returns the types of the tiles touched. */
export function stepPlayer(arena: Arena, player: Player): number {
  const pressed = takePress(player);
  if (player.lives === 0) return 0;
  if (player.waitTicks > 0) {
    player.waitTicks = countDown(player.waitTicks, tuning.pauseTicks, pressed);
    return 0;
  }
  const { gun } = arena.player;
  if (player.immuneTicks > 0) player.immuneTicks--;
  if (player.reloadTicks > 0) player.reloadTicks--;
  const met = walk(arena, player, player.held);
  const aim = aimAfter(arena, player, player.held);
  [player.aimX, player.aimY] = [aim.x, aim.y];

  player.bullets = player.bullets.filter(({ spent }) => !spent);
  for (const bullet of player.bullets) bullet.spent = !fly(arena, bullet, gun.tiles.die);
  const isLoaded = (pressed || player.reloadTicks === 0) && player.bullets.length < gun.maxBullets;
  const shot = player.firing && isLoaded ? shotVelocity(arena, aim, player.held.aim) : null;
  if (shot) {
    const [x, y] = [player.x + bulletInset, player.y + bulletInset];
    player.bullets.push({ x, y, vx: shot.x, vy: shot.y, dx: 0, dy: 0, spent: false });
    player.reloadTicks = tuning.reloadTicks;
    player.shots++;
  }
  return met;
}

type Steering = Pick<Intent, 'x' | 'y'>;

/** Moves a player's body along one axis and then the other, so that it slides along walls. */
export function walk(arena: Arena, body: Body, held: Steering): number {
  const { x, y } = body;
  body.vx = nextVelocity(arena, 'x', body.vx, held.x);
  body.vy = nextVelocity(arena, 'y', body.vy, held.y);
  const met = advance(arena, body, 'x') | advance(arena, body, 'y');
  body.dx = body.x - x;
  body.dy = body.y - y;
  return met;
}

function nextVelocity({ player }: Arena, axis: 'x' | 'y', velocity: number, push: number): number {
  const { mode, speed, acceleration } = player[axis];
  switch (mode) {
    case 'off':
      return 0;
    case 'steady':
      return (push * speed) | 0;
    case 'inertial':
      return clamp(scale(velocity, player.glide, pixel) + push * acceleration, -topSpeed, topSpeed) | 0;
  }
}

function advance(arena: Arena, body: Body, axis: 'x' | 'y'): number {
  const { blockTiles, stopsAtWalls } = arena.player;
  const isX = axis === 'x';
  const velocity = isX ? body.vx : body.vy;
  const from = body[axis];
  const step = clamp(from + velocity, 0, (isX ? arena.width : arena.height) - tile) - from;
  const met = travel(arena, body, tile, isX ? step : 0, isX ? 0 : step, blockTiles);
  if (met & blockTiles) {
    body[axis] = (step > 0 ? Math.ceil(body[axis] / tile) : Math.floor(body[axis] / tile)) * tile;
    if (steerIntoGap(arena, body, axis, Math.sign(step))) return met & ~blockTiles;
  }
  if (stopsAtWalls && arena.player[axis].mode === 'inertial' && body[axis] !== from + velocity) {
    body[isX ? 'vx' : 'vy'] = 0;
  }
  return met;
}

/** A player is as wide as a tile, so without help a gap of one tile could hardly ever be hit. */
function steerIntoGap(arena: Arena, body: Body, axis: 'x' | 'y', direction: number): boolean {
  const across = axis === 'x' ? 'y' : 'x';
  const { mode, speed } = arena.player[across];
  const drift = axis === 'x' ? body.vy : body.vx;
  const offset = Math.round(body[across] / tile) * tile - body[across];
  const reach = drift === 0 ? tuning.cornerPixels * pixel : Math.abs(drift);
  if (mode !== 'steady' || offset === 0 || offset * drift < 0 || Math.abs(offset) > reach) return false;
  const gap = { x: body.x, y: body.y };
  gap[across] += offset;
  gap[axis] += direction;
  if (typesUnder(arena, gap.x, gap.y, tile) & (arena.player.blockTiles | arena.player.dieTiles)) return false;
  if (Math.abs(offset) <= speed) Object.assign(body, gap);
  else body[across] += Math.sign(offset) * speed;
  return true;
}

/** The way a player faces once it has moved: its whole step for a gun that multiplies, else just the keys. */
export function aimAfter({ player: rules }: Arena, player: Player, held: Steering): Point {
  const [x, y] = rules.gun.multiplies ? [player.vx, player.vy] : [held.x * pixel, held.y * pixel];
  return x === 0 && y === 0 ? { x: player.aimX, y: player.aimY } : { x, y };
}

export function facing({ x, y }: Point, otherwise: Direction): Direction {
  if (x === 0 && y === 0) return otherwise;
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** Null if the gun cannot fire that way. With no direction `asked`, it fires the way the player faces. */
export function shotVelocity({ player: { gun } }: Arena, aim: Point, asked: Direction | null): Point | null {
  const along = ({ x, y }: Point, length = 1): Point => ({
    x: clamp(scale(x, gun.speed, length), -topSpeed, topSpeed),
    y: clamp(scale(y, gun.speed, length), -topSpeed, topSpeed),
  });
  switch (gun.mode) {
    case 'off':
      return null;
    case 'one-way':
      return along(headings[gun.direction]);
    case 'two-way': {
      const [back, forth]: [Direction, Direction] = gun.axis === 'horizontal' ? ['left', 'right'] : ['up', 'down'];
      const direction = asked ?? ((gun.axis === 'horizontal' ? aim.x : aim.y) < 0 ? back : forth);
      return direction === back || direction === forth ? along(headings[direction]) : null;
    }
    case 'four-way':
      return along(headings[asked ?? facing(aim, gun.direction)]);
    case 'any-way':
      if (aim.x === 0 && aim.y === 0) return gun.multiplies ? null : along(headings[gun.direction]);
      return along(aim, gun.multiplies ? pixel : distance(aim.x, aim.y));
  }
}
