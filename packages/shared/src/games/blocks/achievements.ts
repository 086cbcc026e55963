import type { Achievement } from '../../engine/game';
import { at } from '../../engine/lists';
import type { Blocks, State } from './state';

const tallyOf = ({ players }: State, seat: number) => at(players, seat).board.tally;

export const achievements: Achievement<Blocks>[] = [
  {
    id: 'sprint',
    title: 'Forty lines',
    blurb: 'Finish a Sprint.',
    holds: ({ state, outcome }) => state.mode === 'sprint' && outcome.result === 'won',
  },
  {
    id: 'quick',
    title: 'Quick hands',
    blurb: 'Finish a Sprint within 90 seconds.',
    holds: ({ state, outcome }) => state.mode === 'sprint' && (outcome.record ?? Infinity) <= 90_000,
  },
  {
    id: 'blitz',
    title: 'Two good minutes',
    blurb: 'Score 15,000 points in Blitz.',
    holds: ({ state }) => state.mode === 'blitz' && tallyOf(state, 0).score >= 15_000,
  },
  {
    id: 'dig',
    title: 'Down to the floor',
    blurb: 'Finish a Dig.',
    holds: ({ state, outcome }) => state.mode === 'dig' && outcome.result === 'won',
  },
  {
    id: 'marathon',
    title: 'The long haul',
    blurb: 'Finish a Marathon.',
    holds: ({ state, outcome }) => state.mode === 'marathon' && outcome.result === 'won',
  },
  {
    id: 'versus',
    title: 'Last board standing',
    blurb: 'Win a match of Versus.',
    holds: ({ state, outcome, seat }) => state.mode === 'versus' && at(outcome.seats, seat).place === 1,
  },
  {
    id: 'attack',
    title: 'Heavy weather',
    blurb: 'Send 30 rows in one match of Versus.',
    holds: ({ state, seat }) => state.mode === 'versus' && tallyOf(state, seat).attack >= 30,
  },
];
