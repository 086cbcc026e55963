import type { Achievement } from '../../engine/game';
import { at } from '../../engine/lists';
import type { Knight } from './schemas';

export const achievements: Achievement<Knight>[] = [
  {
    id: 'keys',
    title: 'Three keys',
    blurb: 'Hold all three keys.',
    holds: ({ state }) => state.keys.length === 3,
  },
  {
    id: 'quest',
    title: 'Curse breaker',
    blurb: 'Win a Quest.',
    holds: ({ state }) => state.stage === 'won' && !state.journey,
  },
  {
    id: 'relics',
    title: 'Full pockets',
    blurb: 'End an Expedition with five relics.',
    holds: ({ state, seat }) => at(state.heroes, seat).relics.length >= 5,
  },
  {
    id: 'expedition',
    title: 'Fifteen days',
    blurb: 'Win an Expedition.',
    holds: ({ state }) => state.stage === 'won' && state.journey !== null,
  },
  {
    id: 'difficulty',
    title: 'The hard road',
    blurb: 'Win an Expedition at difficulty 5 or more.',
    holds: ({ state }) => state.stage === 'won' && (state.journey?.difficulty ?? 0) >= 5,
  },
];
