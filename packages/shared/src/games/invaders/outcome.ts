import type { Outcome, SeatOutcome, Standing } from '../../engine/game';
import { weighted } from '../../engine/handicap';
import { at } from '../../engine/lists';
import { modeRules } from './modes';
import type { Ending } from './schemas';
import type { State } from './state';
import { teamScore } from './step';

export function outcomeOf(state: State): Outcome | null {
  const { status } = state;
  if (status.ending === null || state.tick < status.until) return null;
  return {
    result: status.ending === 'victory' ? 'won' : 'lost',
    reason: reasonOf(state, status.ending),
    seats: seatsOf(state),
    record: (state.options.level ?? 1) === 1 ? teamScore(state) : null,
  };
}

export function standingOf(state: State): Standing {
  const seats = seatsOf(state).map((each, seat) => ({ ...each, progress: weighted(state, seat, each.score) }));
  return { unit: 'points', seats };
}

function seatsOf({ ships, helms }: State): SeatOutcome[] {
  return ships.map((ship, seat) => ({
    place: 1 + ships.filter((other) => other.score > ship.score).length,
    score: ship.score,
    stats: [
      { label: 'Aliens', value: String(ship.kills) },
      { label: 'Shots', value: String(at(helms, seat).fired) },
    ],
  }));
}

function reasonOf({ mode, status }: State, ending: Ending): string {
  const { waveName, hasTowers } = modeRules[mode];
  const wave = `${waveName.toLowerCase()} ${status.wave}`;
  switch (ending) {
    case 'victory':
      return `You cleared ${wave} and stopped the invasion.`;
    case 'no-ships':
      return `Your last ship was destroyed in ${wave}.`;
    case 'no-towers':
      return `Your last tower fell in ${wave}.`;
    case 'landed':
      return `The aliens reached ${hasTowers ? 'the towers' : 'the ground'} in ${wave}.`;
  }
}
