import type { Achievement } from '../../engine/game';
import { at } from '../../engine/lists';
import type { Invaders } from './state';
import { livesPerMate, onslaught, startingLives } from './tuning';

export const achievements: Achievement<Invaders>[] = [
  {
    id: 'hundred',
    title: 'Pest control',
    blurb: 'Shoot 100 aliens in one match.',
    holds: ({ state, seat }) => at(state.ships, seat).kills >= 100,
  },
  {
    id: 'campaign',
    title: 'Clear skies',
    blurb: 'Win the Campaign.',
    holds: ({ outcome }) => outcome.result === 'won',
  },
  {
    id: 'unscathed',
    title: 'Not a scratch',
    blurb: 'Win the Campaign without losing a ship.',
    holds: ({ state: { status, ships }, outcome }) =>
      outcome.result === 'won' && status.lives === startingLives + livesPerMate.campaign * (ships.length - 1),
  },
  {
    id: 'endless',
    title: 'Long watch',
    blurb: 'Reach wave 4 of Endless.',
    holds: ({ state }) => state.mode === 'endless' && state.status.wave >= 4,
  },
  {
    id: 'boss',
    title: 'Giant killer',
    blurb: 'Beat a boss in Onslaught.',
    holds: ({ state }) => state.mode === 'onslaught' && state.status.wave > onslaught.bossEvery,
  },
  {
    id: 'bosses',
    title: 'Second verse',
    blurb: 'Beat two bosses in one Onslaught.',
    holds: ({ state }) => state.mode === 'onslaught' && state.status.wave > 2 * onslaught.bossEvery,
  },
];
