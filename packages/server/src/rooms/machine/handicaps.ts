import { clamp } from '@coinop/shared/engine/fixed';
import { maxHandicap } from '@coinop/shared/engine/handicap';
import type { Member } from '../room-record';
import type { Placing } from './rankings';

/** Two players settle where the stronger wins three rounds in five. */
const steps = { forWinning: 2, forAnUpset: -3 };

/**
 * Beating someone whose handicap is no larger raises yours, and losing to someone with a smaller one lowers it. A forfeit
 * changes nothing, so that quitting is no way to an easier game.
 */
export function adjustHandicaps(all: readonly Pick<Member, 'id' | 'handicap'>[], fields: readonly Placing[][]): void {
  const members = new Map(all.map((member) => [member.id, member]));
  const adjusted = fields.flatMap((field) => {
    const players = field.flatMap(({ member: id, place, forfeited }) => {
      const member = members.get(id);
      return member && !forfeited ? { member, place } : [];
    });
    if (players.length < 2) return [];
    return players.map(({ member, place }) => {
      const change = players.reduce((sum, rival) => {
        const lead = member.handicap - rival.member.handicap;
        if (place < rival.place && lead >= 0) return sum + steps.forWinning;
        return place > rival.place && lead > 0 ? sum + steps.forAnUpset : sum;
      }, 0);
      return { member, handicap: member.handicap + Math.round(change / (players.length - 1)) };
    });
  });
  // Only differences matter.
  const least = Math.min(...adjusted.map(({ handicap }) => handicap));
  for (const { member, handicap } of adjusted) member.handicap = clamp(handicap - least, 0, maxHandicap);
}
