import { pixel } from '../../../engine/fixed';
import { type Kind, kindAt } from '../arena';
import { buttonBits } from '../buttons';
import { alongX, alongY, headingOf, type Point, quarter, squared, stepX, stepY, tile, turn } from '../geometry';
import { bitsAt, cellAt, cellOf } from '../ground';
import { isUp, type Player, type Thing, type Tick } from '../world';
import { type Guide, keyOf, nextCell } from './guide';
import type { Study } from './study';

// What the bot presses when it does not think: the way that its guide leads, and fire at what is in line.

const { left, right, up, down, fire } = buttonBits;

export interface Mind {
  study: Study;
  guide: Guide;
  isRival(other: Player): boolean;
  /** The bits of the tiles that block or kill. */
  walls: number;
}

function middleOf({ arena }: Tick, thing: Thing): Point {
  const { width, height } = kindAt(arena, thing.kind);
  return { x: thing.x + width / 2, y: thing.y + height / 2 };
}

function middleOfCell({ columns }: Guide, cell: number): Point {
  return { x: ((cell % columns) + 0.5) * tile, y: (Math.floor(cell / columns) + 0.5) * tile };
}

function arrowOf(heading: number): number {
  return [right, down, left, up][squared(heading) / quarter] ?? 0;
}

function nearestOf(tick: Tick, { isRival }: Mind, me: Player, keys: Uint8Array): Thing | undefined {
  let [best, least]: [Thing | undefined, number] = [undefined, Infinity];
  const consider = (thing: Thing): void => {
    const away = Math.abs(thing.x - me.x) + Math.abs(thing.y - me.y);
    if (!keys[keyOf(tick, thing)] || away >= least) return;
    best = thing;
    least = away;
  };
  for (const thing of tick.world.things) consider(thing);
  for (const other of tick.world.players) if (isUp(other) && isRival(other)) consider(other);
  return best;
}

/** Free motion toward a point. With inertia it aims from where it would come to rest. */
function walkTo(me: Player, kind: Kind, across: number, downward: number): number {
  const push = (axis: Kind['steered']['x'], offset: number, velocity: number): number => {
    const left = axis.mode === 'inertial' ? offset - velocity * 5 : offset;
    return axis.mode === 'off' || Math.abs(left) <= (axis.mode === 'steady' ? axis.speed : pixel) ? 0 : Math.sign(left);
  };
  const [x, y] = [push(kind.steered.x, across, me.vx), push(kind.steered.y, downward, me.vy)];
  return (x < 0 ? left : x > 0 ? right : 0) | (y < 0 ? up : y > 0 ? down : 0);
}

function turnTo(me: Player, kind: Kind, heading: number, goes: boolean): number {
  const off = ((heading - me.heading + turn / 2) & (turn - 1)) - turn / 2;
  return (
    (Math.abs(off) <= kind.turnSteps ? 0 : off < 0 ? left : right) | (goes && Math.abs(off) < quarter / 2 ? up : 0)
  );
}

/** On a grid where it cannot stop: the way with the longest clear run. */
function dodge(tick: Tick, { walls }: Mind, me: Player, cell: number): number {
  const { arena } = tick;
  const [column, row] = [cell % arena.columns, Math.floor(cell / arena.columns)];
  let [best, most] = [me.heading, -1];
  for (const heading of [me.heading, me.heading + quarter, me.heading - quarter]) {
    let run = 0;
    for (; run < (heading === me.heading ? 1 : 8); run++) {
      const ahead = cellAt(arena, column + stepX(heading) * (run + 1), row + stepY(heading) * (run + 1));
      if (ahead < 0 || bitsAt(tick, ahead) & walls) break;
    }
    if (heading === me.heading && run > 0) return 0;
    if (run > most) [best, most] = [heading, run];
  }
  return arrowOf(best);
}

function leap(tick: Tick, { guide, study }: Mind, me: Player, here: Point, hoverY: number): number {
  if (!guide.floors) return me.y + 2 * me.vy > hoverY && !(me.buttons & up) ? up : 0;
  const { columns, floors } = guide;
  const cell = cellOf(tick.arena, me);
  let [target, rises] = [cell, false];
  for (let step = 0; step < 4 && target % columns === cell % columns; step++) {
    const next = nextCell(guide, target);
    rises ||= next < target - 1;
    target = next;
  }
  const across = middleOfCell(guide, target).x - here.x;
  const isCarried = (thing: Thing): boolean =>
    study.rides[thing.kind] === 1 &&
    Math.abs(middleOf(tick, thing).x - here.x - across) < kindAt(tick.arena, thing.kind).width / 2;
  // It waits for a platform to come, and stays on it until it is across.
  if (floors[target] === 2 && me.footTicks > 0 && !tick.world.things.some(isCarried)) return 0;
  const isAtGap =
    !floors[target] && target < cell + 2 && nextCell(guide, target) < target + 2 && Math.abs(across) < 0.8 * tile;
  const jumps = me.vy < 0 || (me.footTicks > 0 && !(me.buttons & up) && (rises || isAtGap));
  return (Math.abs(across) < 3 * pixel ? 0 : across < 0 ? left : right) | (jumps ? up : 0);
}

/** The cell that a player is in, or at the end of its step will be. */
export function cellReached({ arena }: Tick, me: Player): number {
  const isEntering = me.stepLeft > tile / 2 || (me.stepLeft === tile / 2 && stepX(me.heading) + stepY(me.heading) < 0);
  return isEntering ? cellOf(arena, me, stepX(me.heading), stepY(me.heading)) : cellOf(arena, me);
}

/** The arrow from a player on the grid to a cell nearby. */
export function arrowTo(tick: Tick, me: Player, target: number): number {
  const { columns } = tick.arena;
  const cell = cellReached(tick, me);
  const [across, downward] = [
    (target % columns) - (cell % columns),
    Math.floor(target / columns) - Math.floor(cell / columns),
  ];
  return target === cell ? 0 : arrowOf(headingOf(across, downward));
}

function travel(tick: Tick, mind: Mind, me: Player, hoverY: number, offset: number): number {
  const { guide, study } = mind;
  const kind = kindAt(tick.arena, me.kind);
  const here = middleOf(tick, me);
  const ball = kind.preset === 'free' ? nearestOf(tick, mind, me, study.balls) : undefined;
  if (ball) {
    const { x, y } = middleOf(tick, ball);
    return walkTo(
      me,
      kind,
      x + 3 * ball.vx - here.x + offset * kind.width,
      y + 3 * ball.vy - here.y + offset * kind.height,
    );
  }
  if (kind.preset === 'gravity') return leap(tick, mind, me, here, hoverY);
  const cell = cellReached(tick, me);
  const next = nextCell(guide, cell);
  if (kind.preset === 'grid' && next === cell) return kind.keepsGoing ? dodge(tick, mind, me, cell) : 0;
  if (kind.preset === 'grid') return arrowTo(tick, me, next);
  if (!guide.hasGoal) return 0;
  const { x, y } = middleOfCell(guide, next);
  return kind.preset === 'thrust'
    ? turnTo(me, kind, headingOf(x - here.x, y - here.y), true)
    : walkTo(me, kind, x - here.x, y - here.y);
}

function isInSight(tick: Tick, from: Point, across: number, downward: number): boolean {
  const { blockTiles } = kindAt(tick.arena, tick.arena.playerKind);
  const strides = Math.ceil(Math.max(Math.abs(across), Math.abs(downward)) / (tile / 2));
  for (let stride = 1; stride < strides; stride++) {
    const cell = cellAt(
      tick.arena,
      Math.floor((from.x + (across * stride) / strides) / tile),
      Math.floor((from.y + (downward * stride) / strides) / tile),
    );
    if (bitsAt(tick, cell) & blockTiles) return false;
  }
  return true;
}

/** Above the bits of the buttons: the arrow that an aimed gun fires along. */
const aimShift = 8;

/** Turns `moves` into an attack on the nearest prey, if that is in reach. */
function attack(tick: Tick, mind: Mind, me: Player, moves: number): number {
  const { reachPixels, prey, fuseTicks } = mind.study;
  const target = fuseTicks > 0 ? undefined : nearestOf(tick, mind, me, prey);
  if (!target) return moves;
  const kind = kindAt(tick.arena, me.kind);
  const [here, there] = [middleOf(tick, me), middleOf(tick, target)];
  const away = Math.abs(there.x - here.x) + Math.abs(there.y - here.y);
  const lead = reachPixels > 60 ? (26 * away) / pixel / reachPixels : 0;
  const [across, downward] = [there.x - here.x + target.dx * lead, there.y - here.y + target.dy * lead];
  if (Math.max(Math.abs(across), Math.abs(downward)) > reachPixels * pixel || !isInSight(tick, here, across, downward))
    return moves;
  const heading = headingOf(across, downward);
  const misses = (along: number): number =>
    Math.abs((alongX(along, pixel) * downward - alongY(along, pixel) * across) / pixel);
  const isInLine = (along: number): boolean =>
    misses(along) < kindAt(tick.arena, target.kind).width * 0.7 &&
    alongX(along, pixel) * across + alongY(along, pixel) * downward > 0;
  const trigger = me.buttons & fire ? 0 : fire;
  const { mode, direction } = tick.arena.player.gun;
  if (kind.preset === 'thrust') return turnTo(me, kind, heading, false) | (isInLine(me.heading) ? trigger : 0);
  if (mode === 'one-way')
    return isInLine({ right: 0, down: 64, left: 128, up: 192 }[direction]) ? moves | trigger : moves;
  if (mode === 'two-way' || mode === 'four-way') {
    if (isInLine(squared(heading)))
      return (away > 5 * tile ? moves : 0) | (trigger && trigger | (arrowOf(heading) << aimShift));
    return kind.preset === 'free' && away < 9 * tile
      ? walkTo(
          me,
          kind,
          Math.abs(across) < Math.abs(downward) ? across : 0,
          Math.abs(across) < Math.abs(downward) ? 0 : downward,
        )
      : moves;
  }
  const way = kind.preset === 'free' ? (heading + 16) & 224 : squared(heading);
  if (!isInLine(way)) return moves;
  const faces =
    (stepX(way) < 0 ? left : stepX(way) > 0 ? right : 0) | (stepY(way) < 0 ? up : stepY(way) > 0 ? down : 0);
  return (me.heading === way && me.aimX + me.aimY !== 0 ? 0 : faces) | trigger;
}

/** `hoverY` is the height that a flyer keeps, and `offset` the part of a bat that it meets a ball with. */
export function instinct(tick: Tick, mind: Mind, me: Player, hoverY: number, offset: number): number {
  const moves = travel(tick, mind, me, hoverY, offset);
  return mind.study.isArmed ? attack(tick, mind, me, moves) : moves;
}

export function aimOf(bits: number): 'left' | 'right' | 'up' | 'down' | null {
  const aim = bits >> aimShift;
  return aim === left ? 'left' : aim === right ? 'right' : aim === up ? 'up' : aim === down ? 'down' : null;
}
