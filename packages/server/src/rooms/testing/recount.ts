// A round's points, worked out pair by pair from its results alone, and with none of the code that a room uses.

/** Above 0 if the first list of figures is the better. */
function compare(one: number[], other: number[]): number {
  return Math.sign(one.map((figure, index) => figure - other[index]).find(Boolean) ?? 0);
}

function share(own: number[], all: number[][]): number {
  const duels = all.filter((other) => other !== own).map((other) => (1 + compare(own, other)) / 2);
  return duels.length === 0 ? 0.5 : duels.reduce((sum, duel) => sum + duel) / duels.length;
}

function teamFigures({ seats, result, durationMs }): number[] {
  const hasForfeit = seats.some(({ forfeited }) => forfeited);
  const hasWon = result === 'won' && !hasForfeit;
  const progress = seats.reduce((sum, seat) => sum + seat.progress, 0);
  return [seats.length === 1 && hasForfeit ? 0 : 1, progress, hasWon ? -durationMs : -1e12];
}

/** How many of the other solo heats each result has beaten. */
export function beatenInRace(results): number[] {
  const figures = results.map(teamFigures);
  return figures.map((own) => figures.filter((other) => compare(own, other) > 0).length);
}

/** By heat and by seat. */
export function recount(results): number[][] {
  const teams = results.map(teamFigures);
  return results.map(({ seats, result }, heat) => {
    const isContest = result === 'finished' && seats.length > 1;
    const sameSize = teams.filter((_, other) => results[other].seats.length === seats.length);
    const figures = seats.map(({ forfeited, place, progress }) => [forfeited ? 0 : 1, isContest ? -place : progress]);
    return seats.map(({ forfeited }, seat) => {
      const [ofTeam, own] = [share(teams[heat], sameSize), share(figures[seat], figures)];
      return forfeited ? 0 : Math.round(10 + 90 * (isContest ? own : seats.length === 1 ? ofTeam : (own + ofTeam) / 2));
    });
  });
}
