import { clamp, distance, pixel, scale, wholePixels } from '../../engine/fixed';
import { type Arena, kindAt } from './arena';
import { buttonBits } from './buttons';
import type { Direction } from './file-1';
import { noteArrival } from './firing';
import { fly, walk } from './free-motion';
import { alongX, alongY, headingOf, headings, type Point, topSpeed } from './geometry';
import { advanceStep, steerPlayer } from './grid';
import { bitsAt, bitsUnder, cellOf, wrap } from './ground';
import { moveByThrust, moveUnderGravity } from './presets';
import type { Cause } from './schemas';
import { bulletFrom, firstHeading } from './spawning';
import { tuning } from './tuning';
import { isUp, newThing, noCell, type Player, type Tick } from './world';

export function sendToStart(tick: Tick, player: Player, waitTicks: number): void {
  const { arena, program } = tick;
  const { id, owner, startX, startY } = player;
  Object.assign(player, newThing(id, arena.playerKind, startX, startY, program.thingCounters));
  Object.assign(player, { owner, wish: 0, airJumps: 0, waitTicks, immuneTicks: arena.player.safeTicks, bullets: [] });
  player.heading = firstHeading(tick, kindAt(arena, arena.playerKind), player);
}

export function loseLife(tick: Tick, player: Player, cause: Cause): void {
  const { together } = tick.program.game;
  tick.announce({ type: 'die', x: wholePixels(player.x), y: wholePixels(player.y), seat: player.owner, cause });
  if (tick.isPrediction) return;
  // The rules on its going find it as it was.
  noteArrival(tick, 'gone', { ...player });
  if (!tick.program.isVersus || together.wins === 'last-alive') player.lives--;
  if (player.lives === 0) for (const other of tick.world.players) if (other.lives > 0) other.outlasted++;
  sendToStart(tick, player, tuning.pauseTicks);
}

/** What is left of a pause after one more tick. */
export function countDown(leftTicks: number, lengthTicks: number, skip: boolean): number {
  return skip && lengthTicks - leftTicks >= tuning.unskippableTicks ? 0 : leftTicks - 1;
}

function move(tick: Tick, player: Player): void {
  const { arena } = tick;
  const kind = kindAt(arena, player.kind);
  const { x, y, held } = player;
  player.met = 0;
  player.bumpX = player.bumpY = noCell;
  if (kind.preset === 'grid') {
    steerPlayer(tick, player, kind);
    // The step may have cost a life.
    if (!isUp(player)) return;
    advanceStep(player);
    player.met |= bitsAt(tick, cellOf(arena, player));
  } else if (kind.preset === 'gravity' || kind.preset === 'thrust') {
    (kind.preset === 'gravity' ? moveUnderGravity : moveByThrust)(tick, player, kind);
    player.met |= bitsUnder(tick, player.x, player.y, kind);
  } else {
    if (kind.preset !== 'still') walk(tick, player, kind);
    if (held.x || held.y) player.heading = headingOf(held.x, held.y);
  }
  player.dx = player.x - x;
  player.dy = player.y - y;
  if (kind.wraps) wrap(arena, player, kind);
}

/** The way a player faces once it has moved: its whole step for a gun that multiplies, else just the keys. */
function takeAim({ arena }: Tick, player: Player): void {
  const { preset } = kindAt(arena, player.kind);
  const { multiplies } = arena.player.gun;
  const turns = preset === 'grid' || preset === 'gravity' || preset === 'thrust';
  const x = multiplies ? player.vx : turns ? alongX(player.heading, pixel) : player.held.x * pixel;
  const y = multiplies ? player.vy : turns ? alongY(player.heading, pixel) : player.held.y * pixel;
  if (x === 0 && y === 0) return;
  player.aimX = x | 0;
  player.aimY = y | 0;
}

function shoot(tick: Tick, player: Player): void {
  const { arena } = tick;
  const index = arena.playerKind + 1;
  if (player.bullets.length > 0) player.bullets = player.bullets.filter(({ leaving, gone }) => !leaving && !gone);
  for (const bullet of player.bullets) {
    bullet.ageTicks++;
    bullet.leaving = !fly(tick, bullet, kindAt(arena, index));
  }
  const isReady = (player.pressed & buttonBits.fire) !== 0 || player.reloadTicks === 0;
  if (!(player.buttons & buttonBits.fire) || !isReady || player.bullets.length >= arena.player.gun.maxBullets) return;
  const shot = shotVelocity(arena, { x: player.aimX, y: player.aimY }, player.held.aim);
  if (!shot) return;
  const bullet = bulletFrom(tick, 0, index, player, shot);
  player.bullets.push(bullet);
  noteArrival(tick, 'appear', bullet);
  player.reloadTicks = tuning.reloadTicks;
  tick.announce({ type: 'shoot', seat: player.owner, shot: ++player.shots });
}

/** One tick of a player and their bullets. In versus a wait cannot be skipped, since that would be a head start. */
export function stepPlayer(tick: Tick, player: Player): void {
  if (player.lives === 0) return;
  if (player.waitTicks > 0) {
    const skips = (player.pressed & buttonBits.fire) !== 0 && !tick.program.isVersus;
    player.waitTicks = countDown(player.waitTicks, tuning.pauseTicks, skips);
    return;
  }
  if (player.ageTicks++ === 0) noteArrival(tick, 'appear', player);
  if (player.immuneTicks > 0) player.immuneTicks--;
  if (player.reloadTicks > 0) player.reloadTicks--;
  move(tick, player);
  takeAim(tick, player);
  if (isUp(player)) shoot(tick, player);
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
