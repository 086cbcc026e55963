import type { Outcome } from '../../engine/game';
import { at } from '../../engine/lists';
import { modeRules } from './modes';
import type { Ending } from './schemas';
import type { State } from './state';
import { teamScore } from './step';

export function outcomeOf(state: State): Outcome | null {
  const { status, ships } = state;
  if (status.ending === null || state.tick < status.until) return null;
  return {
    result: status.ending === 'victory' ? 'won' : 'lost',
    reason: reasonOf(state, status.ending),
    seats: ships.map((ship, seat) => ({
      place: 1 + ships.filter((other) => other.score > ship.score).length,
      score: ship.score,
      stats: [
        { label: 'Aliens', value: String(ship.kills) },
        { label: 'Shots', value: String(at(state.helms, seat).fired) },
      ],
    })),
    record: (state.options.level ?? 1) === 1 ? teamScore(state) : null,
  };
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
