import { clamp, distance, pixel } from '../../engine/fixed';
import type { Kind } from './arena';
import { buttonBits } from './buttons';
import { bounceOffEdges, paced } from './free-motion';
import { alongX, alongY, coarse, compass, headingOf, stepX, turn } from './geometry';
import { bitsUnder, slide } from './ground';
import { targetOf } from './paths';
import { endlessAirJumps, tuning } from './tuning';
import { isPlayer, type Player, type Thing, type Tick } from './world';

// The motions that are not bound to the grid: straight lines, gravity, and turn and thrust.

const fallSpeed = tuning.fallPixelsPerTick * pixel;
const foot = { width: pixel, height: pixel };

/** Names a tick of a match, so that a sound that was predicted is not played again. */
export function momentOf({ world }: Tick): number {
  return (world.level % 8) * 1024 + (world.clock % 1024);
}

/** A player cannot leave the field. Anything else bounces off the edges that its kind names. */
function keepIn({ arena }: Tick, thing: Thing, kind: Kind): void {
  if (!isPlayer(thing)) {
    bounceOffEdges(arena, kind, thing, thing.vx, thing.vy);
    return;
  }
  if (kind.wraps) return;
  const x = clamp(thing.x, 0, arena.width - kind.width);
  const y = clamp(thing.y, 0, arena.height - kind.height);
  if (y < thing.y) land(thing);
  if (x !== thing.x) thing.vx = 0;
  if (y !== thing.y) thing.vy = 0;
  thing.x = x;
  thing.y = y;
}

export function land(thing: Thing): void {
  thing.footTicks = tuning.jumpGraceTicks + 1;
  if (isPlayer(thing)) thing.airJumps = 0;
}

export function moveStraight(tick: Tick, thing: Thing, kind: Kind): void {
  const hitX = slide(tick, thing, kind, 'x', thing.vx);
  const hitY = slide(tick, thing, kind, 'y', thing.vy);
  if (hitX || (hitY && kind.turnsBack)) thing.vx = -thing.vx | 0;
  if (hitY || (hitX && kind.turnsBack)) thing.vy = -thing.vy | 0;
  keepIn(tick, thing, kind);
}

/** Runs, and jumps if it can. A press may come a little before landing, or a little after leaving the ground. */
function runAndJump(tick: Tick, player: Player, kind: Kind): void {
  const { beat } = tick.world;
  const speed = paced(player, kind.playerSpeed);
  const push = player.held.x || (kind.keepsGoing ? stepX(player.heading) : 0);
  const grip = coarse(speed / 3) + 256;
  player.vx = coarse(player.vx + clamp(push * speed - player.vx, -grip, grip));
  if (push !== 0) player.heading = push < 0 ? compass.left : compass.right;

  const jumpBits = buttonBits.up | (tick.program.fireJumps ? buttonBits.fire : 0);
  if (player.pressed & jumpBits) [player.wish, player.wishTick] = [buttonBits.up, beat];
  if (beat - player.wishTick > tuning.jumpGraceTicks) player.wish = 0;
  const mayJump = player.footTicks > 0 || player.airJumps < kind.airJumps;
  if (player.wish && mayJump) {
    if (player.footTicks === 0 && kind.airJumps < endlessAirJumps) player.airJumps++;
    player.vy = -kind.jump - kind.gravity;
    player.wish = player.footTicks = 0;
    tick.announce({ type: 'jump', seat: player.owner, moment: momentOf(tick) });
  } else if (player.vy < 0 && !(player.buttons & jumpBits) && kind.airJumps < endlessAirJumps) {
    // Letting go cuts a jump short.
    player.vy += kind.gravity;
  }
}

function patrol(tick: Tick, thing: Thing, kind: Kind): void {
  const { steering, width, height } = kind;
  if (steering === 'none') return;
  const target = steering === 'chase' || steering === 'flee' ? targetOf(tick, thing) : undefined;
  if (target && Math.abs(target.x - thing.x) > width) {
    thing.heading = target.x < thing.x === (steering === 'chase') ? compass.left : compass.right;
  }
  const way = stepX(thing.heading) || 1;
  const isOn = (x: number): boolean => (bitsUnder(tick, x, thing.y + height, foot) & kind.blockTiles) !== 0;
  const isAtLedge =
    steering === 'patrol' && isOn(thing.x + (width >> 1)) && !isOn(thing.x + (way > 0 ? width : -pixel));
  thing.vx = coarse((isAtLedge ? -way : way) * paced(thing, kind.speed));
  if (steering === 'wander' && thing.footTicks > tuning.jumpGraceTicks) thing.vy = -kind.jump | 0;
}

export function moveUnderGravity(tick: Tick, thing: Thing, kind: Kind): void {
  if (isPlayer(thing)) runAndJump(tick, thing, kind);
  else patrol(tick, thing, kind);
  if (thing.footTicks > 0) thing.footTicks--;
  thing.vy = Math.min(thing.vy + kind.gravity, fallSpeed);
  if (slide(tick, thing, kind, 'x', thing.vx)) thing.vx = isPlayer(thing) ? 0 : -thing.vx | 0;
  if (slide(tick, thing, kind, 'y', thing.vy)) {
    if (thing.vy > 0) land(thing);
    thing.vy = 0;
  }
  keepIn(tick, thing, kind);
  if (!isPlayer(thing) && thing.vx !== 0) thing.heading = thing.vx < 0 ? compass.left : compass.right;
}

/** How many steps an agent turns, to face its target or away from it. */
function homing(tick: Tick, thing: Thing, { steering, turnSteps }: Kind): number {
  const target = steering === 'chase' || steering === 'flee' ? targetOf(tick, thing) : undefined;
  if (!target) return steering === 'wander' ? turnSteps >> 1 : 0;
  const wanted = headingOf(target.x - thing.x, target.y - thing.y) + (steering === 'flee' ? turn / 2 : 0);
  return clamp(((wanted - thing.heading + turn / 2) & (turn - 1)) - turn / 2, -turnSteps, turnSteps);
}

export function moveByThrust(tick: Tick, thing: Thing, kind: Kind): void {
  const held = isPlayer(thing) ? thing.held : null;
  thing.heading = (thing.heading + (held ? held.x * kind.turnSteps : homing(tick, thing, kind))) & (turn - 1);
  const ahead = held ? (kind.keepsGoing ? 1 : -held.y) : kind.steering === 'none' ? 0 : 1;
  const thrust = paced(thing, ahead < 0 && !kind.reverses ? 0 : ahead * kind.thrust);
  const vx = (thing.vx * kind.glide) / pixel + alongX(thing.heading, thrust);
  const vy = (thing.vy * kind.glide) / pixel + alongY(thing.heading, thrust);
  const most = paced(thing, held ? kind.playerSpeed : kind.speed);
  const share = Math.min(1, most / Math.max(1, distance(vx, vy)));
  thing.vx = coarse(vx * share);
  thing.vy = coarse(vy * share);
  if (slide(tick, thing, kind, 'x', thing.vx)) thing.vx = 0;
  if (slide(tick, thing, kind, 'y', thing.vy)) thing.vy = 0;
  keepIn(tick, thing, kind);
}
