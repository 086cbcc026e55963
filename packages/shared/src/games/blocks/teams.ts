import { times } from '../../engine/lists';
import { type Loadout, type Options, teamChoices, teamCounts } from './options';

interface Wishes {
  options: Options;
  loadouts: readonly Loadout[];
}

/** The team of each seat, or null without teams. Those who chose none, or one that is not in play, even the sizes out. */
export function teamsOf({ options, loadouts }: Wishes): number[] | null {
  const count = teamCounts[options.teams ?? 'none'];
  if (count === 0) return null;
  const teams = loadouts
    .map(({ team = 'any' }) => teamChoices.indexOf(team) - 1)
    .map((team) => (team < count ? team : -1));
  // Somebody has to be the opponent.
  if (teams.every((team) => team === teams[0])) teams[teams.length - 1] = -1;
  for (const [seat, wished] of teams.entries()) {
    const sizes = times(count, (team) => teams.filter((other) => other === team).length);
    if (wished < 0) teams[seat] = sizes.indexOf(Math.min(...sizes));
  }
  return teams;
}

/** Seats with the same number are on one side. Without teams, each is on its own. */
export function sidesOf(wishes: Wishes): number[] {
  return teamsOf(wishes) ?? wishes.loadouts.map((_, seat) => seat);
}
