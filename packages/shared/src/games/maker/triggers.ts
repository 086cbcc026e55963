import { kindAt } from './arena';
import { fire, firingOf, hasWorkLeft } from './firing';
import { crossed, edge, sideMet, tile, tileShift } from './geometry';
import { applies } from './grid';
import { bitsAt, bitsUnder, cellAt, cellOf, edgesAt } from './ground';
import type { Named } from './names';
import { allNamed, namedNear } from './occupants';
import { bodyOfCell, tileSize } from './solids';
import { type CompiledRule, type Firing, isNamed, isThere, noCell, type Thing, type Tick } from './world';

/** Up to this many pairs are all looked at. Past that, only those on the same cells are. */
const fewPairs = 400;

/** A step on the grid has made such a touch already, before it was taken. */
function wasStepped(tick: Tick, self: Thing, touch: Firing): boolean {
  const isOnGrid = kindAt(tick.arena, self.kind).preset === 'grid';
  return isOnGrid && tick.program.solids.some((rule) => applies(tick, rule, touch));
}

function touchThings(tick: Tick, rule: CompiledRule, selves: Thing[], a: Named, b: Named): void {
  const { arena, program } = tick;
  const all = allNamed(tick, b);
  if (all.length === 0) return;
  const areFew = all.length <= 8 || selves.length <= 8 || all.length * selves.length <= fewPairs;
  for (const self of selves) {
    if (self.ageTicks === 0) continue;
    const others = areFew ? all : namedNear(tick, self, b);
    tick.work += 1 + (others.length >> 1);
    if (!hasWorkLeft(tick, rule)) return;
    let size = kindAt(arena, self.kind);
    for (const other of others) {
      const otherSize = kindAt(arena, other.kind);
      if (!crossed(self, size, other, otherSize) || other === self || other.ageTicks === 0) continue;
      // A bullet never touches what fired it, and an earlier firing may have changed either of the two.
      if ((self.shooter !== 0 && self.shooter === other.id) || (other.shooter !== 0 && other.shooter === self.id))
        continue;
      if (!isThere(self) || !isNamed(program, a, self)) break;
      if (!isThere(other) || !isNamed(program, b, other)) continue;
      const touch = firingOf(self, other, noCell, sideMet(self, size, other, otherSize));
      const isFirst = touch.side !== 0 || self.ageTicks === 1 || other.ageTicks === 1;
      const [fromX, fromY] = [self.x - self.dx, self.y - self.dy];
      tick.work += 2;
      if ((isFirst || rule.on === 'touch') && !wasStepped(tick, self, touch)) fire(tick, rule, touch);
      // What it touches where it has been teleported to waits for the next tick.
      if (
        Math.abs(self.x - self.dx - fromX) + Math.abs(self.y - self.dy - fromY) >= tile &&
        size === kindAt(arena, self.kind)
      )
        break;
      size = kindAt(arena, self.kind);
    }
  }
}

/** The named tiles that a thing came over on this tick, the nearest first. On the grid it is just the one under its middle. */
function cellsCrossed(tick: Tick, self: Thing, bits: number): number[] {
  const { arena } = tick;
  const { width, height, preset } = kindAt(arena, self.kind);
  if (preset === 'grid') return [cellOf(arena, self)];
  const [x, y] = [self.x - Math.max(0, self.dx), self.y - Math.max(0, self.dy)];
  const swept = { width: width + Math.abs(self.dx), height: height + Math.abs(self.dy) };
  const cells: number[] = [];
  tick.work += ((swept.width >> tileShift) * (swept.height >> tileShift)) >> 2;
  if (!(bitsUnder(tick, x, y, swept) & bits)) return cells;
  for (let row = y >> tileShift; row * tile < y + swept.height; row++) {
    for (let column = x >> tileShift; column * tile < x + swept.width; column++) {
      if (bitsAt(tick, cellAt(arena, column, row)) & bits) cells.push(cellAt(arena, column, row));
    }
  }
  const away = (cell: number): number => {
    const body = bodyOfCell(tick, cell);
    return (
      Math.abs(2 * (body.x - self.x + self.dx) + tile - width) +
      Math.abs(2 * (body.y - self.y + self.dy) + tile - height)
    );
  };
  tick.work += 4 * cells.length;
  return cells.sort((one, other) => away(one) - away(other) || one - other);
}

function touchTiles(tick: Tick, rule: CompiledRule, self: Thing, bits: number): void {
  const kind = kindAt(tick.arena, self.kind);
  const wantsFirst = rule.on === 'meet';
  const isLoose = self.id >= 0 && kind.preset !== 'gravity' && kind.preset !== 'grid';
  if (bitsAt(tick, self.bumpX) & bits && (!wantsFirst || isLoose || self.dx !== 0)) {
    fire(
      tick,
      rule,
      firingOf(self, null, self.bumpX, self.x < bodyOfCell(tick, self.bumpX).x ? edge.left : edge.right),
    );
  }
  if (bitsAt(tick, self.bumpY) & bits && isThere(self) && (!wantsFirst || isLoose || self.dy !== 0)) {
    fire(
      tick,
      rule,
      firingOf(self, null, self.bumpY, self.y < bodyOfCell(tick, self.bumpY).y ? edge.top : edge.bottom),
    );
  }
  for (const cell of cellsCrossed(tick, self, bits)) {
    if (!(bitsAt(tick, cell) & bits) || !isThere(self)) continue;
    const body = bodyOfCell(tick, cell);
    // On the grid, only the middle counts.
    const size = kind.preset === 'grid' ? point : kind;
    const mover =
      kind.preset === 'grid'
        ? { ...body, x: self.x + (kind.width >> 1), y: self.y + (kind.height >> 1), dx: self.dx, dy: self.dy }
        : self;
    if (!crossed(mover, size, body, tileSize)) continue;
    const touch = firingOf(self, null, cell, sideMet(mover, size, body, tileSize));
    if ((!wantsFirst || touch.side !== 0 || self.ageTicks === 1) && !wasStepped(tick, self, touch))
      fire(tick, rule, touch);
  }
}

/** The middle of a thing. A smaller box would not count as over a tile's first line, where many steps end a tick. */
const point = { width: 2, height: 2 };

function touchEdges(tick: Tick, rule: CompiledRule, self: Thing): void {
  const kind = kindAt(tick.arena, self.kind);
  const now = edgesAt(tick.arena, self, kind);
  if (now === 0) return;
  const before = rule.on === 'meet' ? edgesAt(tick.arena, { x: self.x - self.dx, y: self.y - self.dy }, kind) : 0;
  for (const side of Object.values(edge)) {
    if (side & ~before & edgesAt(tick.arena, self, kind) && isThere(self))
      fire(tick, rule, firingOf(self, null, noCell, side));
  }
}

function isDue({ on, periodTicks }: CompiledRule, ticks: number): boolean {
  return on === 'after' ? ticks === periodTicks : ticks > 0 && ticks % periodTicks === 0;
}

/** Spares most timers the list of their things on most ticks. */
function isAnyDue(tick: Tick, rule: CompiledRule, { things, hasPlayers }: Named): boolean {
  if (hasPlayers) return true;
  for (const thing of tick.world.things) if (things[thing.kind] && isDue(rule, thing.ageTicks)) return true;
  tick.work += tick.world.things.length >> 3;
  return false;
}

function mayBeThere({ present }: Tick, { hasPlayers, agents }: Named): boolean {
  return hasPlayers || (agents & present) !== 0;
}

function run(tick: Tick, rule: CompiledRule): void {
  const { on, button, a, b } = rule;
  const { players, clock } = tick.world;
  if (on === 'appear' || on === 'gone') return;
  if (!a) {
    if (isDue(rule, clock)) fire(tick, rule, firingOf(null));
    return;
  }
  if (!mayBeThere(tick, a) || (b && !b.tiles && !b.isEdge && !mayBeThere(tick, b))) return;
  if (button && !players.some(({ buttons }) => buttons & button)) return;
  if (!b && !button && !isAnyDue(tick, rule, a)) return;
  const selves = allNamed(tick, a);
  if (selves.length > 0 && b?.hasThings) touchThings(tick, rule, selves, a, b);
  if (b && b.tiles === 0 && !b.isEdge) return;
  for (const self of selves) {
    if (!hasWorkLeft(tick, rule)) return;
    if (!isThere(self) || !isNamed(tick.program, a, self) || self.ageTicks === 0) continue;
    if (b) {
      if (b.tiles) touchTiles(tick, rule, self, b.tiles);
      if (b.isEdge) touchEdges(tick, rule, self);
    } else if (button) {
      // What nobody owns answers to every player.
      const hands = tick.up.filter(({ owner }) => self.owner < 0 || self.owner === owner);
      const isDown = hands.some((player) => (on === 'press' ? player.pressed : player.buttons) & button);
      if (isDown) fire(tick, rule, firingOf(self));
    } else if (isDue(rule, self.ageTicks)) {
      fire(tick, rule, firingOf(self));
    }
  }
}

/** Fires the rules on things that have appeared or gone, and on those that these bring about, until the work runs out. */
export function runArrivals(tick: Tick): void {
  const { arrivals, program } = tick;
  for (const { type, thing } of arrivals) {
    if (tick.hasStalled) break;
    tick.work += 1 + (program.arrivals.length >> 2);
    for (const rule of program.arrivals) {
      const isMeant = rule.on === type && rule.a && isNamed(program, rule.a, thing);
      if (isMeant && (type === 'gone' || isThere(thing))) fire(tick, rule, firingOf(thing));
    }
  }
  arrivals.length = 0;
}

/** The rules on touches, buttons and timers, from the first to the last. */
export function runRules(tick: Tick): void {
  for (const rule of tick.program.rules) if (hasWorkLeft(tick, rule)) run(tick, rule);
}
