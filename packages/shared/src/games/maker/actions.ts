import { clamp, pixel, scale, wholePixels } from '../../engine/fixed';
import { below } from '../../engine/rng';
import { digitBit, kindAt, ownedTile, tileKinds } from './arena';
import { compileAmount, facingOf, neighbourOf, subjectOf } from './conditions';
import { changeCounter } from './counters';
import type { Design } from './file';
import { noteArrival } from './firing';
import {
  alongX,
  alongY,
  coarse,
  compass,
  edge,
  headingOf,
  nearest,
  type Point,
  quarter,
  squared,
  ticksIn,
  topSpeed,
  turn,
} from './geometry';
import { startStep } from './grid';
import { cellOf, edgesAt, placeIn, setTile } from './ground';
import { kindNamed, lookUp, type Named, slotNamed, tileNamed } from './names';
import { allNamed, noteMoved } from './occupants';
import { loseLife } from './player';
import type { Action, Way } from './rule-file';
import { block, bounce, carry, push } from './solids';
import { addThing, createAgent, firstHeading, hasRoom, randomPlaces, setOff } from './spawning';
import { caps, tuning } from './tuning';
import { type CompiledRule, type Firing, isPlayer, isThere, nobody, type Thing, type Tick } from './world';

type Act = CompiledRule['actions'][number];
type Of<Type extends Action['type']> = Extract<Action, { type: Type }>;

/** Does something to each thing that an action names. */
function forEach(
  game: Design,
  { who, of }: Pick<Of<'destroy'>, 'who' | 'of'>,
  act: (tick: Tick, thing: Thing, firing: Firing) => void,
): Act {
  if (who !== 'all' && who !== 'mine') {
    return (tick, firing) => {
      const thing = subjectOf(tick, firing, who);
      if (thing) act(tick, thing, firing);
    };
  }
  const named = lookUp(game, of);
  return (tick, firing) => {
    for (const thing of allNamed(tick, named)) {
      tick.work += 2;
      if (tick.work <= caps.workPerTick && (who === 'all' || thing.owner === firing.self?.owner))
        act(tick, thing, firing);
    }
  };
}

function headingFor(tick: Tick, thing: Thing | null, from: Point, way: Way): number {
  const { arena, world, up } = tick;
  const facing = thing ? facingOf(tick, thing) : 0;
  const turns = { ahead: 0, back: turn / 2, 'turn-left': -quarter, 'turn-right': quarter };
  if (way === 'random') return below(world.rng, turn);
  if (way === 'diagonal') return quarter / 2 + quarter * below(world.rng, 4);
  if (way === 'player' || way === 'middle') {
    const target = (way === 'player' && nearest(up, from)) || { x: arena.width / 2, y: arena.height / 2 };
    return headingOf(target.x - from.x, target.y - from.y);
  }
  return way in turns ? (facing + turns[way as keyof typeof turns]) & (turn - 1) : compass[way as keyof typeof compass];
}

function putAt(tick: Tick, thing: Thing, { x, y }: Point): void {
  Object.assign(thing, { x, y, dx: 0, dy: 0, stepLeft: 0 });
  noteMoved(tick, thing);
}

/** It keeps its middle, or under gravity its feet, and goes on the way that it was going. */
export function changeKind(tick: Tick, thing: Thing, index: number): void {
  const [before, after] = [kindAt(tick.arena, thing.kind), kindAt(tick.arena, index)];
  const wasMoving = thing.vx !== 0 || thing.vy !== 0;
  const heading = facingOf(tick, thing);
  thing.x += (before.width - after.width) >> 1;
  thing.y += (before.height - after.height) >> (after.preset === 'gravity' ? 0 : 1);
  thing.kind = index;
  tick.present |= 1 << index;
  if (before.width !== after.width || before.height !== after.height) noteMoved(tick, thing);
  if (after.preset !== 'grid') thing.stepLeft = 0;
  if (isPlayer(thing) || thing.stepLeft > 0) return;
  setOff(
    tick,
    thing,
    wasMoving && before.preset === after.preset ? heading : firstHeading(tick, after, thing),
    tick.up[0] ?? thing,
  );
}

function compileBecome(game: Design, action: Of<'become'>): Act {
  const [index, ticks] = [kindNamed(game, action.kind), ticksIn(action.seconds)];
  return forEach(game, action, (tick, thing) => {
    if (index < 0 || thing.shooter !== 0 || (index === tick.arena.playerKind && !isPlayer(thing))) return;
    if (ticks > 0 && thing.untilTick === 0) thing.was = thing.kind;
    thing.untilTick = ticks > 0 ? tick.world.clock + ticks : 0;
    if (index !== thing.kind) changeKind(tick, thing, index);
  });
}

function compileSpawn(game: Design, action: Of<'spawn'>): Act {
  const index = game.agents.findIndex(({ name }) => name === action.kind);
  return (tick, firing) => {
    const { arena } = tick;
    const from = (action.at === 'other' && firing.other) || firing.self;
    const isAnywhere = action.at === 'anywhere' || !from;
    if (index < 0 || (tick.isPrediction && (isAnywhere || action.way === 'random' || action.way === 'diagonal')))
      return;
    const kind = kindAt(arena, index);
    const nextPlace = isAnywhere ? randomPlaces(tick, kind) : null;
    const cell = action.at === 'other' && !firing.other ? firing.cell : -1;
    for (let made = 0; made < action.count && hasRoom(tick) && tick.work <= caps.workPerTick; made++) {
      const size = from ? kindAt(arena, from.kind) : kind;
      const middle = from && {
        x: from.x + ((size.width - kind.width) >> 1),
        y: from.y + ((size.height - kind.height) >> 1),
      };
      const place = nextPlace ? nextPlace() : cell >= 0 ? placeIn(arena, cell, kind) : middle;
      if (!place) return;
      const heading =
        action.way === 'usual' ? firstHeading(tick, kind, place) : headingFor(tick, from, place, action.way);
      const x = place.x + action.x * pixel + alongX(heading, action.ahead * pixel);
      const y = place.y + action.y * pixel + alongY(heading, action.ahead * pixel);
      firing.made = createAgent(tick, index, { x, y }, nearest(tick.up, place) ?? place, heading);
      if (kind.preset === 'free' && action.way !== 'usual')
        aim(firing.made, heading, Math.max(kind.x.speed, kind.y.speed));
      firing.made.owner = firing.self?.owner ?? nobody;
      addThing(tick, firing.made);
      tick.work += 8;
    }
  };
}

function aim(thing: Thing, heading: number, speed: number): void {
  thing.vx = alongX(heading, speed);
  thing.vy = alongY(heading, speed);
}

function compileMove(game: Design, action: Of<'move'>): Act {
  const speed = coarse(action.speed * pixel);
  return forEach(game, action, (tick, thing) => {
    const { preset } = kindAt(tick.arena, thing.kind);
    const heading = headingFor(tick, thing, thing, action.way);
    if (preset === 'grid') {
      if (tick.pushDepth >= tuning.pushDepth || thing.stepLeft > 0) return;
      tick.pushDepth++;
      if (!startStep(tick, thing, squared(heading), speed)) thing.heading = squared(heading);
      tick.pushDepth--;
    } else if (preset === 'gravity' && (heading === compass.up || heading === compass.down)) {
      [thing.vy, thing.footTicks] = [alongY(heading, speed), 0];
    } else {
      aim(thing, heading, speed);
      if (preset !== 'thrust' || speed === 0) thing.heading = heading;
    }
  });
}

function compilePace(game: Design, action: Of<'pace'>): Act {
  return forEach(game, action, ({ arena }, thing) => {
    const before = thing.pacePercent;
    thing.pacePercent = clamp(action.percent + (action.op === 'add' ? before : 0), 10, 400);
    const { preset } = kindAt(arena, thing.kind);
    if (preset !== 'straight' && preset !== 'free' && preset !== 'bullet') return;
    thing.vx = coarse(clamp(scale(thing.vx, thing.pacePercent, before), -topSpeed, topSpeed));
    thing.vy = coarse(clamp(scale(thing.vy, thing.pacePercent, before), -topSpeed, topSpeed));
  });
}

function cellsNamed(tick: Tick, { tiles }: Named): number[] {
  const cells: number[] = [];
  if (tiles === 0) return cells;
  const all = tick.world.tiles;
  for (let cell = 0; cell < all.length; cell++) if (digitBit((all[cell] ?? 0) % ownedTile) & tiles) cells.push(cell);
  tick.work += (all.length >> 2) + cells.length;
  return cells;
}

function compileTeleport(game: Design, action: Of<'teleport'>): Act {
  const named = action.to === null ? null : lookUp(game, action.to);
  return forEach(game, action, (tick, thing, { other, cell }) => {
    const kind = kindAt(tick.arena, thing.kind);
    if (!named) {
      const place = isPlayer(thing)
        ? { x: thing.startX, y: thing.startY }
        : !tick.isPrediction && randomPlaces(tick, kind)();
      if (place) putAt(tick, thing, place);
      return;
    }
    // Never to the very one that was touched, so that two of a kind make a pair of portals.
    const things = allNamed(tick, named).filter((each) => each !== thing && each !== other);
    const cells = [...things.map((each) => cellOf(tick.arena, each)), ...cellsNamed(tick, named)].filter(
      (each) => each >= 0 && each !== cell,
    );
    const chosen = cells[cells.length > 1 ? below(tick.world.rng, cells.length) : 0];
    if (chosen !== undefined) putAt(tick, thing, placeIn(tick.arena, chosen, kind));
  });
}

function wrapRound(tick: Tick, { self }: Firing): void {
  if (!self) return;
  const { arena } = tick;
  const kind = kindAt(arena, self.kind);
  const edges = edgesAt(arena, self, kind);
  const inset = (size: number): number => (kind.preset === 'grid' ? (16 * pixel - size) >> 1 : 0) || pixel;
  const x =
    edges & edge.left ? arena.width - kind.width - inset(kind.width) : edges & edge.right ? inset(kind.width) : self.x;
  const y =
    edges & edge.top
      ? arena.height - kind.height - inset(kind.height)
      : edges & edge.bottom
        ? inset(kind.height)
        : self.y;
  self.leaving = false;
  putAt(tick, self, { x, y });
}

function compileTile(game: Design, action: Of<'tile'>): Act {
  const [digit, named] = [tileNamed(game, action.tile), lookUp(game, action.of)];
  const isOwned = tileKinds(game)[digit]?.ownerColour;
  const { where } = action;
  return (tick, { self, other, cell }) => {
    if (digit < 0) return;
    const value = digit + (isOwned && self ? ownedTile * (self.owner + 1) : 0);
    if (where === 'all') for (const each of cellsNamed(tick, named)) setTile(tick, each, value);
    else if (where === 'touched') setTile(tick, other ? cellOf(tick.arena, other) : cell, value);
    else if (self) setTile(tick, neighbourOf(tick, self, where), value);
  };
}

function compileCount(game: Design, action: Of<'count'>): Act {
  const [slot, amountOf] = [slotNamed(game, action.counter), compileAmount(game, action)];
  const { who, op } = action;
  const change = (tick: Tick, thing: Thing | null, firing: Firing): void => {
    if (!slot) return;
    const amount = amountOf(tick, firing) * (op === 'subtract' ? -1 : 1);
    changeCounter(tick.world, slot, thing, (value) => (op === 'set' ? amount : value + amount));
    if (slot.scope === 'score' && op !== 'set') firing.points += amount;
  };
  // A timer of the level has no `this`, and still counts.
  return who === 'this' ? (tick, firing) => change(tick, firing.self, firing) : forEach(game, action, change);
}

function destroy(tick: Tick, thing: Thing, firing: Firing): void {
  if (isPlayer(thing)) {
    if (isThere(thing)) loseLife(tick, thing, { by: 'rule', which: firing.rule });
    return;
  }
  if (thing.gone) return;
  thing.gone = true;
  noteArrival(tick, 'gone', thing);
  if (!firing.other || tick.announced++ >= tuning.eventsPerTick) return;
  tick.announce({ type: 'burst', x: wholePixels(thing.x), y: wholePixels(thing.y), kind: thing.kind });
}

export function compileAction(game: Design, action: Action): Act {
  switch (action.type) {
    case 'destroy':
      return forEach(game, action, destroy);
    case 'block':
      return block;
    case 'bounce':
      return (tick, firing) => bounce(tick, firing, action.degrees);
    case 'push':
      return push;
    case 'carry':
      return carry;
    case 'become':
      return compileBecome(game, action);
    case 'spawn':
      return compileSpawn(game, action);
    case 'count':
      return compileCount(game, action);
    case 'move':
      return compileMove(game, action);
    case 'pace':
      return compilePace(game, action);
    case 'teleport':
      return compileTeleport(game, action);
    case 'wrap':
      return wrapRound;
    case 'checkpoint':
      return ({ arena }, { self, other }) => {
        const cell = self ? cellOf(arena, other ?? self) : -1;
        if (!self || !isPlayer(self) || cell < 0) return;
        ({ x: self.startX, y: self.startY } = placeIn(arena, cell, kindAt(arena, arena.playerKind)));
      };
    case 'shield':
      return forEach(game, action, (_tick, thing) => {
        if (isPlayer(thing)) thing.immuneTicks = Math.max(thing.immuneTicks, ticksIn(action.seconds));
      });
    case 'tile':
      return compileTile(game, action);
    case 'hurt':
      return forEach(game, action, (tick, thing, firing) => {
        if (!isPlayer(thing) || thing.immuneTicks === 0) destroy(tick, thing, firing);
      });
    case 'end':
      return (tick, { self }) => {
        const { how, level } = action;
        if (how === 'next-level') tick.ending ??= { how: 'go-to', level: 0, seat: self?.owner ?? nobody };
        else tick.ending ??= { how, level, seat: self?.owner ?? nobody };
      };
    // Viewers find these in the file, once they hear that the rule has fired.
    case 'sound':
    case 'say':
      return () => {};
  }
}
