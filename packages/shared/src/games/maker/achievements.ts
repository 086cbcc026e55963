import type { Achievement } from '../../engine/game';
import { at } from '../../engine/lists';
import type { Maker } from './types';

export const achievements: Achievement<Maker>[] = [
  {
    id: 'level',
    title: 'Getting the hang of it',
    blurb: 'Reach level 3 of a stock game.',
    holds: ({ state, outcome }) => outcome.result !== 'finished' && state.world.level >= 3,
  },
  {
    id: 'finish',
    title: 'Roll the credits',
    blurb: 'Play a stock game through its last level.',
    holds: ({ outcome }) => outcome.result === 'won',
  },
  {
    id: 'versus',
    title: 'Party piece',
    blurb: 'Win a stock game against others.',
    holds: ({ outcome: { result, seats }, seat }) =>
      result === 'finished' && at(seats, seat).place === 1 && seats.some(({ place }) => place > 1),
  },
];
