import { clamp } from '../../engine/fixed';
import type { Slot } from './names';
import { caps, ticksPerSecond } from './tuning';
import type { Player, Thing, World } from './world';

export const maxLives = 99;

export function award(player: Player, points: number): void {
  player.score = clamp(player.score + points, 0, caps.playerScore);
}

/** A player's counter is read from a thing's owner. For what nobody owns, it is the sum over all players. */
export function readCounter(world: World, slot: Slot, thing: Thing | null): number {
  const { scope, index } = slot;
  if (scope === 'game') return world.counters[index] ?? 0;
  if (scope === 'thing') return thing?.counters[index] ?? 0;
  if (scope === 'level') return world.level;
  if (scope === 'time') return Math.floor(world.clock / ticksPerSecond);
  const owner = thing && thing.owner >= 0 ? world.players[thing.owner] : undefined;
  if (!owner) return world.players.reduce((sum, player) => sum + readCounter(world, slot, player), 0);
  return scope === 'player' ? (owner.seatCounters[index] ?? 0) : owner[scope];
}

/** A player's counter is changed for a thing's owner, or for every player if it has none. */
export function changeCounter(world: World, slot: Slot, thing: Thing | null, change: (value: number) => number): void {
  const { scope, index } = slot;
  const changed = (values: readonly number[]): readonly number[] =>
    values.with(index, clamp(change(values[index] ?? 0), -caps.counterValue, caps.counterValue) | 0);
  if (scope === 'game') world.counters = changed(world.counters);
  else if (scope === 'thing' && thing) thing.counters = changed(thing.counters);
  for (const player of world.players) {
    if (thing && thing.owner >= 0 && thing.owner !== player.owner) continue;
    if (scope === 'player') player.seatCounters = changed(player.seatCounters);
    else if (scope === 'score') award(player, change(player.score) - player.score);
    // Only a rule that hurts takes the last life, and only a new level brings back a player who is out.
    else if (scope === 'lives' && player.lives > 0) player.lives = clamp(change(player.lives), 1, maxLives);
  }
}
