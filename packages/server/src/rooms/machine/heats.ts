import { at, times } from '@coinop/shared/engine/lists';

/**
 * Deals players into as few heats as will hold them, with sizes that differ by at most one. Players of one group, such
 * as those who share a screen, stay together where they fit. Otherwise each heat is filled in turn, so that players who
 * are given next to each other meet.
 */
export function dealHeats<Player>(
  players: readonly Player[],
  maxSeats: number,
  groupOf: (player: Player) => unknown,
): Player[][] {
  const count = Math.ceil(players.length / maxSeats);
  const heats = times(count, (heat) => ({
    free: Math.ceil((players.length - heat) / count),
    seated: new Set<Player>(),
  }));
  const groups = new Map<unknown, Player[]>();
  for (const player of players) groups.set(groupOf(player), [...(groups.get(groupOf(player)) ?? []), player]);
  for (const group of [...groups.values()].sort((one, other) => other.length - one.length)) {
    while (group.length > 0) {
      const emptiest = heats.reduce((best, each) => (each.free > best.free ? each : best), at(heats, 0));
      const heat = heats.find(({ free }) => free >= group.length) ?? emptiest;
      const taken = group.splice(0, heat.free);
      heat.free -= taken.length;
      for (const player of taken) heat.seated.add(player);
    }
  }
  return heats.map(({ seated }) => players.filter((player) => seated.has(player)));
}
