import { wholePixels } from '../../engine/fixed';
import { momentOf } from './presets';
import { caps, tuning } from './tuning';
import { type CompiledRule, type Firing, isPlayer, nobody, noCell, type Thing, type Tick } from './world';

export function firingOf(self: Thing | null, other: Thing | null = null, cell = noCell, side = 0): Firing {
  return { rule: 0, self, other, made: null, cell, side, isStep: false, isBlocked: false, points: 0 };
}

/** Whether the rules may go on for this tick. If not, the world notes the rule at which they stopped. */
export function hasWorkLeft(tick: Tick, { index }: CompiledRule): boolean {
  if (tick.work <= caps.workPerTick && tick.firings < caps.firingsPerTick) return true;
  if (!tick.hasStalled) tick.world.stalled = index + 1;
  tick.hasStalled = true;
  return false;
}

export function holds(tick: Tick, { conditions }: CompiledRule, firing: Firing): boolean {
  tick.work += 1 + conditions.length;
  for (const condition of conditions) if (!condition(tick, firing)) return false;
  return true;
}

/** Does what a rule says, if its conditions hold. */
export function fire(tick: Tick, rule: CompiledRule, firing: Firing): void {
  if (!hasWorkLeft(tick, rule) || !holds(tick, rule, firing)) return;
  const { self, other } = firing;
  const [x, y] = [wholePixels((other ?? self)?.x ?? 0), wholePixels((other ?? self)?.y ?? 0)];
  tick.firings++;
  tick.work += 3 * rule.actions.length;
  firing.rule = rule.index;
  firing.points = 0;
  for (const action of rule.actions) if (hasWorkLeft(tick, rule)) action(tick, firing);
  tick.onFire?.(rule.index);
  const { points } = firing;
  if ((!rule.isHeard && points === 0) || tick.announced++ >= tuning.eventsPerTick) return;
  const seat = self && isPlayer(self) ? self.owner : other && isPlayer(other) ? other.owner : nobody;
  tick.announce({ type: 'rule', rule: rule.index, seat, moment: seat === nobody ? 0 : momentOf(tick), x, y, points });
}

/** Queues the rules on a thing's appearing or going. */
export function noteArrival(tick: Tick, type: 'appear' | 'gone', thing: Thing): void {
  if (tick.program.arrivals.length > 0) tick.arrivals.push({ type, thing });
}
