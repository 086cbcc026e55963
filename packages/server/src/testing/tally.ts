import type { Game } from '@coinop/shared/engine/game';
import { noChoices } from '@coinop/shared/engine/options';
import { between, createRng } from '@coinop/shared/engine/rng';
import * as z from 'zod';

/** The smallest turn game: roll a die until the total reaches 20. Fewer rolls are better. */
export const tally: Game = {
  id: 'tally',
  title: 'Tally',
  rulesVersion: 1,
  timing: 'turn',
  ticksPerSecond: 2,
  modes: [
    {
      id: 'roll',
      title: 'Roll',
      blurb: 'Reach 20.',
      minSeats: 1,
      maxSeats: 2,
      options: noChoices,
      loadout: noChoices,
      ranking: { best: 'lowest', unit: 'rolls' },
    },
  ],
  schemas: {
    intent: z.strictObject({ turn: z.int() }),
    publicView: z.object({ turn: z.int(), total: z.int() }),
    seatView: z.object({}),
    event: z.object({ rolled: z.int() }),
  },
  create: ({ loadouts }, seed) => ({ rng: createRng(seed), seats: loadouts.length, turn: 0, total: 0, waited: 0 }),
  check: (state, _seat, { turn }) => (turn === state.turn ? null : { code: 'old-turn', message: 'That turn is over.' }),
  step(state, command, emit) {
    if (command.type === 'tick') state.waited++;
    if (command.type !== 'intent') return;
    const rolled = between(state.rng, 1, 6);
    Object.assign(state, { turn: state.turn + 1, total: state.total + rolled, waited: 0 });
    emit({ rolled }, 'all');
  },
  publicView: ({ turn, total }) => ({ turn, total }),
  seatView: () => ({}),
  outcome: ({ total, turn, seats }) =>
    total < 20
      ? null
      : {
          result: 'won',
          reason: 'Twenty.',
          seats: Array(seats).fill({ place: 1, score: total, stats: [] }),
          record: turn,
        },
  createBot: () => ({ think: (view) => [{ turn: view.public.turn }] }),
  achievements: [{ id: 'twenty', title: 'Twenty', blurb: 'Reach 20.', holds: ({ state }) => state.total >= 20 }],
  turns: {
    isAwaited: (_state, seat) => seat === 1,
    isOverdue: ({ waited }, seat) => seat === 1 && waited >= 10,
  },
};

/** Starts a match unless one is on, rolls to its end, and returns the result. */
export async function playTally(arcade, host) {
  if (!host.room.match) await host.send({ type: 'start' });
  while (host.room.match) await host.send({ type: 'intent', intent: { turn: host.snapshot.view.public.turn } });
  await arcade.pass(500);
  return host.result;
}
