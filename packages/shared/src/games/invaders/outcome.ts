import { because, type Outcome, type SeatOutcome, type Standing } from '../../engine/game';
import { weighted } from '../../engine/handicap';
import { at } from '../../engine/lists';
import { en, type Phrase, phrase } from '../../i18n/translate';
import { modeRules } from './modes';
import type { Ending } from './schemas';
import type { State } from './state';
import { teamScore } from './step';

export function outcomeOf(state: State): Outcome | null {
  const { status } = state;
  if (status.ending === null || state.tick < status.until) return null;
  return {
    result: status.ending === 'victory' ? 'won' : 'lost',
    ...because(reasonOf(state, status.ending)),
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
      { label: en('Aliens'), value: String(ship.kills) },
      { label: en('Shots'), value: String(at(helms, seat).fired) },
    ],
  }));
}

function reasonOf({ mode, status: { wave } }: State, ending: Ending): Phrase {
  const { waveName, hasTowers } = modeRules[mode];
  const isLevel = waveName === 'Level';
  switch (ending) {
    case 'victory':
      return phrase('You cleared level {wave} and stopped the invasion.', { wave });
    case 'no-ships':
      return isLevel
        ? phrase('Your last ship was destroyed in level {wave}.', { wave })
        : phrase('Your last ship was destroyed in wave {wave}.', { wave });
    case 'no-towers':
      return phrase('Your last tower fell in wave {wave}.', { wave });
    case 'landed':
      if (hasTowers) return phrase('The aliens reached the towers in wave {wave}.', { wave });
      return isLevel
        ? phrase('The aliens reached the ground in level {wave}.', { wave })
        : phrase('The aliens reached the ground in wave {wave}.', { wave });
  }
}
