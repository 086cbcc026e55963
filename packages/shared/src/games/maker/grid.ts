import { chance, pick } from '../../engine/rng';
import { type Kind, kindAt } from './arena';
import { arrowBits, buttonBits, headingOfArrow } from './buttons';
import { fire, firingOf, holds } from './firing';
import { paced } from './free-motion';
import { coarse, edge, quarter, squared, stepX, stepY, tile, tileShift, turn } from './geometry';
import { bitsAt, cellAt, cellOf } from './ground';
import { noteMoved, occupantsOf } from './occupants';
import { pathsFor, targetOf, unreached } from './paths';
import { tuning } from './tuning';
import {
  type CompiledRule,
  type Firing,
  isNamed,
  isPlayer,
  isThere,
  type Player,
  type Thing,
  type Tick,
} from './world';

// Motion in whole tiles. What would block a step is asked before the step is taken.

const sidesMet = [edge.left, edge.top, edge.right, edge.bottom];

function cellAhead({ arena }: Tick, thing: Thing, kind: Kind, heading: number): number {
  const column = ((thing.x + (kind.width >> 1)) >> tileShift) + stepX(heading);
  const row = ((thing.y + (kind.height >> 1)) >> tileShift) + stepY(heading);
  const { columns, rows } = arena;
  return kind.wraps ? cellAt(arena, (column + columns) % columns, (row + rows) % rows) : cellAt(arena, column, row);
}

export function applies(tick: Tick, { a, b }: CompiledRule, { self, other, cell }: Firing): boolean {
  if (!a || !b || !self || !isNamed(tick.program, a, self)) return false;
  return other ? isNamed(tick.program, b, other) : (bitsAt(tick, cell) & b.tiles) !== 0;
}

/** The touches that a step into a cell would make, with things and tiles that a rule blocks or pushes. */
function obstaclesIn(tick: Tick, thing: Thing, cell: number, heading: number): Firing[] {
  const { program } = tick;
  const solids = program.solids.filter(({ a }) => a && isNamed(program, a, thing));
  if (solids.length === 0) return [];
  const side = sidesMet[heading / quarter] ?? 0;
  const others = solids.some(({ b }) => b?.hasThings) ? occupantsOf(tick, cell, false) : [];
  tick.work += solids.length * (1 + others.length);
  return [null, ...others]
    .map((other) => firingOf(thing, other, cell, side))
    .filter((touch) => touch.other !== thing && solids.some((rule) => applies(tick, rule, touch)));
}

/** Whether a step looks free. It changes nothing, and takes for granted that what can be pushed will move. */
export function isOpen(tick: Tick, thing: Thing, kind: Kind, heading: number): boolean {
  const cell = cellAhead(tick, thing, kind, heading);
  if (cell < 0) return !isPlayer(thing) && (kind.bounceEdges === 0 || cellOf(tick.arena, thing) < 0);
  if (bitsAt(tick, cell) & kind.blockTiles) return false;
  return obstaclesIn(tick, thing, cell, heading).every(
    (touch) =>
      !tick.program.solids.some((rule) => rule.blocks && applies(tick, rule, touch) && holds(tick, rule, touch)),
  );
}

/** Starts a step if nothing stops it. The rules on whatever stands in the way fire now. */
export function startStep(tick: Tick, thing: Thing, heading: number, speed: number): boolean {
  const kind = kindAt(tick.arena, thing.kind);
  const cell = cellAhead(tick, thing, kind, heading);
  if (thing.stepLeft > 0 || speed === 0 || (cell < 0 && !isOpen(tick, thing, kind, heading))) return false;
  if (bitsAt(tick, cell) & kind.blockTiles) {
    thing.met |= bitsAt(tick, cell) & kind.blockTiles;
    thing[stepX(heading) === 0 ? 'bumpY' : 'bumpX'] = cell;
    return false;
  }
  const [vx, vy] = [thing.vx, thing.vy];
  // A push takes its speed from here.
  thing.vx = (stepX(heading) * speed) | 0;
  thing.vy = (stepY(heading) * speed) | 0;
  for (const touch of obstaclesIn(tick, thing, cell, heading)) {
    touch.isStep = true;
    for (const rule of tick.program.touches) {
      if (isThere(thing) && (!touch.other || isThere(touch.other)) && applies(tick, rule, touch))
        fire(tick, rule, touch);
    }
    if (!touch.isBlocked && isThere(thing)) continue;
    [thing.vx, thing.vy] = [vx, vy];
    return false;
  }
  // Whatever was between cells joins the grid.
  thing.x = (((thing.x + (kind.width >> 1)) >> tileShift) << tileShift) + ((tile - kind.width) >> 1);
  thing.y = (((thing.y + (kind.height >> 1)) >> tileShift) << tileShift) + ((tile - kind.height) >> 1);
  thing.heading = heading;
  thing.stepLeft = tile;
  noteMoved(tick, thing);
  return true;
}

/** Every step takes a whole number of ticks. */
export function advanceStep(thing: Thing): void {
  if (thing.stepLeft === 0) {
    thing.vx = thing.vy = 0;
    return;
  }
  const ticksLeft = Math.ceil(thing.stepLeft / Math.max(256, Math.abs(thing.vx) + Math.abs(thing.vy)));
  const length = ticksLeft === 1 ? thing.stepLeft : coarse(thing.stepLeft / ticksLeft);
  thing.x += stepX(thing.heading) * length;
  thing.y += stepY(thing.heading) * length;
  thing.stepLeft -= length;
}

function isBack(heading: number, other: number): boolean {
  return (heading ^ other) === turn / 2;
}

export function steerPlayer(tick: Tick, player: Player, kind: Kind): void {
  const { beat } = tick.world;
  const isPuzzle = tick.program.game.level.turns;
  const goesOn = kind.keepsGoing && !isPuzzle;
  const mayTurn = (heading: number): boolean => kind.reverses || !isBack(heading, player.heading);
  const pressed = player.pressed & arrowBits;
  if (pressed && mayTurn(headingOfArrow(pressed))) [player.wish, player.wishTick] = [pressed, beat];
  const isFresh = beat - player.wishTick <= tuning.turnGraceTicks;
  if (!isFresh && !(player.wish & player.buttons)) player.wish = 0;
  if (player.stepLeft > 0) {
    if (!goesOn || !player.wish || !isBack(headingOfArrow(player.wish), player.heading)) return;
    // Turning round needs no junction.
    player.heading ^= turn / 2;
    player.stepLeft = tile - player.stepLeft;
    [player.vx, player.vy, player.wish] = [-player.vx | 0, -player.vy | 0, 0];
    return;
  }
  const repeats = !isPuzzle || beat - player.wishTick >= tuning.repeatTicks;
  const held = repeats ? player.buttons & arrowBits : 0;
  const [across, upright] = [held & (buttonBits.left | buttonBits.right), held & (buttonBits.up | buttonBits.down)];
  // With two keys down, the one that turns a corner comes first.
  const keys = stepX(player.heading) === 0 ? [player.wish, across, upright] : [player.wish, upright, across];
  const wanted = keys.filter(Boolean).map(headingOfArrow).filter(mayTurn);
  const options = goesOn ? [...wanted, squared(player.heading)] : wanted;
  const heading = options.find((option) => options.length === 1 || isOpen(tick, player, kind, option)) ?? options[0];
  if (heading === undefined) return;
  const hasMoved = startStep(tick, player, heading, paced(player, kind.playerSpeed));
  if (!hasMoved && !goesOn) player.heading = heading;
  if (!goesOn || (hasMoved && heading === headingOfArrow(player.wish))) player.wish = 0;
}

/** The option from which the target is nearest by path, or for a flight the furthest. */
function bestTurn(tick: Tick, thing: Thing, kind: Kind, options: number[]): number | undefined {
  const steps = pathsFor(tick, thing);
  let target: Thing | undefined;
  const costs = options.map((heading) => {
    const byPath = steps?.[cellAhead(tick, thing, kind, heading)] ?? unreached;
    if (byPath !== unreached) return byPath;
    target ??= targetOf(tick, thing) ?? thing;
    const [x, y] = [thing.x + stepX(heading) * tile - target.x, thing.y + stepY(heading) * tile - target.y];
    return unreached + (x >> 16) * (x >> 16) + (y >> 16) * (y >> 16);
  });
  return options[costs.indexOf(kind.steering === 'flee' ? Math.max(...costs) : Math.min(...costs))];
}

export function steerAgent(tick: Tick, thing: Thing, kind: Kind): void {
  const { steering, skillPercent } = kind;
  if (thing.stepLeft > 0 || steering === 'none') return;
  const speed = paced(thing, kind.speed);
  const ahead = squared(thing.heading);
  const back = ahead ^ (turn / 2);
  if (steering === 'ahead' || steering === 'patrol') {
    if (!startStep(tick, thing, ahead, speed) && steering === 'patrol') startStep(tick, thing, back, speed);
    return;
  }
  const sides = [ahead, (ahead + quarter) % turn, (back + quarter) % turn];
  const options = (kind.reverses && steering !== 'wander' ? [...sides, back] : sides).filter((heading) =>
    isOpen(tick, thing, kind, heading),
  );
  const { rng } = tick.world;
  let heading = options[0] ?? back;
  if (options.length > 1) {
    const isSkilled = steering !== 'wander' && (tick.isPrediction ? skillPercent >= 50 : chance(rng, skillPercent));
    if (isSkilled) heading = bestTurn(tick, thing, kind, options) ?? heading;
    else if (!tick.isPrediction) heading = pick(rng, options);
  }
  startStep(tick, thing, heading, speed);
}
