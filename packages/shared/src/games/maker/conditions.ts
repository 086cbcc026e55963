import { chance } from '../../engine/rng';
import { anyType, digitBit, kindAt, ownedTile } from './arena';
import { readCounter } from './counters';
import type { Design } from './file';
import { compass, edge, headingOf, stepX, stepY, turn } from './geometry';
import { bitsAt, cellOf } from './ground';
import { lookUp, type Named, slotNamed } from './names';
import { allNamed, occupantsOf } from './occupants';
import type { Condition, Neighbour } from './rule-file';
import { type CompiledRule, type Firing, isNamed, isPlayer, nobody, type Thing, type Tick } from './world';

type Test = CompiledRule['conditions'][number];
type Who = Extract<Condition, { type: 'counter' }>['who'];

export function subjectOf({ world }: Tick, firing: Firing, who: Who): Thing | null {
  if (who === 'owner') return world.players[firing.self?.owner ?? nobody] ?? null;
  return who === 'this' ? firing.self : who === 'other' ? firing.other : firing.made;
}

/** A number in a rule, with the counter that is added to it. */
export function compileAmount(game: Design, { amount, plus }: { amount: number; plus: string | null }) {
  const slot = slotNamed(game, plus);
  return (tick: Tick, { self }: Firing): number => (slot ? amount + readCounter(tick.world, slot, self) : amount);
}

/** The way that a thing faces: for an agent that only has a velocity, the way that it is going. */
export function facingOf({ arena }: Tick, thing: Thing): number {
  const { preset } = kindAt(arena, thing.kind);
  if (isPlayer(thing) || preset === 'grid' || preset === 'thrust' || preset === 'gravity') return thing.heading;
  const [x, y] = thing.vx || thing.vy ? [thing.vx, thing.vy] : [thing.dx, thing.dy];
  return x || y ? headingOf(x, y) : thing.heading;
}

export function neighbourOf(tick: Tick, thing: Thing, where: Neighbour): number {
  if (where === 'here') return cellOf(tick.arena, thing);
  const isRelative = where === 'ahead' || where === 'behind';
  const heading = isRelative ? facingOf(tick, thing) + (where === 'behind' ? turn / 2 : 0) : compass[where];
  return cellOf(tick.arena, thing, stepX(heading), stepY(heading));
}

export function teamOf({ together }: Design, seat: number): number {
  return together.mode === 'versus' && together.teams > 1 ? seat % together.teams : seat;
}

function compares(how: Extract<Condition, { type: 'counter' }>['compare'], value: number, amount: number): boolean {
  if (how === 'at-least') return value >= amount;
  return how === 'at-most' ? value <= amount : (value === amount) === (how === 'exactly');
}

/** How many things and tiles a name covers: all, or those of one owner. */
function countNamed(tick: Tick, named: Named, owner: number | null): number {
  const { tileCounts, tiles, unseen } = tick.world;
  const things = named.hasThings ? allNamed(tick, named) : [];
  if (owner !== null) {
    const isOwn = (value: number) =>
      Math.floor(value / ownedTile) === owner + 1 && digitBit(value % ownedTile) & named.tiles;
    if (named.tiles) tick.work += tiles.length >> 2;
    return things.filter((thing) => thing.owner === owner).length + (named.tiles ? tiles.filter(isOwn).length : 0);
  }
  let count = things.length;
  for (let kind = 0; kind < unseen.length; kind++) if (named.things[kind]) count += unseen[kind] ?? 0;
  for (let digit = 0; named.tiles >>> (digit + 4) > 0; digit++)
    if (digitBit(digit) & named.tiles) count += tileCounts[digit] ?? 0;
  return count;
}

function isInCell(tick: Tick, cell: number, named: Named, asker: Thing): boolean {
  if (cell < 0) return named.isEdge;
  const bits = bitsAt(tick, cell);
  if (named.isNothing) return !(bits & anyType) && occupantsOf(tick, cell, true).every((thing) => thing === asker);
  if (bits & named.tiles) return true;
  return (
    named.hasThings &&
    occupantsOf(tick, cell, true).some((thing) => thing !== asker && isNamed(tick.program, named, thing))
  );
}

export function compileCondition(game: Design, condition: Condition): Test {
  switch (condition.type) {
    case 'counter': {
      const [slot, amount] = [slotNamed(game, condition.counter), compileAmount(game, condition)];
      return (tick, firing) =>
        slot !== null &&
        compares(
          condition.compare,
          readCounter(tick.world, slot, subjectOf(tick, firing, condition.who)),
          amount(tick, firing),
        );
    }
    case 'number': {
      const [named, amount] = [lookUp(game, condition.of), compileAmount(game, condition)];
      return (tick, firing) => {
        const count = countNamed(tick, named, condition.mine ? (firing.self?.owner ?? nobody) : null);
        return compares(condition.compare, count, amount(tick, firing));
      };
    }
    case 'cell': {
      const named = lookUp(game, condition.of);
      return (tick, firing) => {
        const thing = subjectOf(tick, firing, condition.who);
        return (
          thing !== null && isInCell(tick, neighbourOf(tick, thing, condition.where), named, thing) === condition.is
        );
      };
    }
    case 'side': {
      const sides = condition.side === 'left-right' ? edge.left | edge.right : edge[condition.side];
      return (_tick, { side }) => ((side & sides) !== 0) === condition.is;
    }
    case 'moving':
      return (tick, firing) => {
        const thing = subjectOf(tick, firing, condition.who);
        return thing !== null && (thing.dx !== 0 || thing.dy !== 0 || thing.stepLeft > 0) === condition.is;
      };
    case 'rivals':
      return (_tick, { self, other }) => {
        const areOwned = self !== null && other !== null && self.owner >= 0 && other.owner >= 0;
        return (areOwned && teamOf(game, self.owner) !== teamOf(game, other.owner)) === condition.is;
      };
    case 'chance':
      return (tick) => (tick.isPrediction ? condition.percent === 100 : chance(tick.world.rng, condition.percent));
  }
}
