import * as z from 'zod';
import type { Game } from '../engine/game';
import { noChoices } from '../engine/options';
import { below, createRng } from '../engine/rng';
import { axis } from '../netcode/input';
import { WorldPredictor } from '../netcode/world-predictor';

const move = z.literal([-1, 0, 1]);

function run(runner, held, emit) {
  if (held.move !== 0 && runner.move === 0) emit({ seat: runner.seat, start: ++runner.starts });
  runner.move = held.move;
  runner.x += held.move;
}

/** The smallest world-timed game: run left or right for a while. It tests the platform without any real rules. */
export const runner: Game = {
  id: 'runner',
  title: 'Runner',
  rulesVersion: 1,
  timing: 'world',
  ticksPerSecond: 60,
  modes: [
    {
      id: 'dash',
      title: 'Dash',
      blurb: 'Run right.',
      minSeats: 1,
      maxSeats: 3,
      options: z.strictObject({ ticks: z.int().min(1).default(1_000_000) }),
      loadout: noChoices,
      ranking: { best: 'highest', unit: 'points' },
    },
  ],
  schemas: {
    intent: z.strictObject({ move, trip: z.boolean().optional() }),
    publicView: z.object({ places: z.array(z.int()) }),
    seatView: z.object({ seat: z.int(), x: z.int(), move, held: move, starts: z.int() }),
    event: z.object({ seat: z.int(), start: z.int() }),
  },
  create: ({ options, loadouts }, seed) => ({
    left: options.ticks,
    rng: createRng(seed),
    runners: loadouts.map((_, seat) => ({ seat, x: 0, move: 0, held: 0, starts: 0 })),
  }),
  check: () => null,
  step(state, command, emit) {
    if (command.intent?.trip) throw new Error('The runner tripped.');
    if (command.type !== 'tick') state.runners[command.seat].held = command.intent?.move ?? 0;
    else for (const each of state.runners) run(each, { move: each.held }, (event) => emit(event, 'all'));
    if (command.type === 'tick') state.left--;
  },
  publicView: (state) => ({ places: state.runners.map(({ x }) => x) }),
  seatView: (state, seat) => ({ ...state.runners[seat] }),
  outcome({ left, runners }) {
    if (left > 0) return null;
    const placeOf = (x) => 1 + runners.filter((other) => other.x > x).length;
    const seats = runners.map(({ x }) => ({ place: placeOf(x), score: x, stats: [] }));
    return { result: 'finished', reason: 'Time is up.', seats, record: Math.max(...runners.map(({ x }) => x)) };
  },
  createBot: (_level, rng) => ({ think: () => [{ move: below(rng, 2) }] }),
  createPredictor: (port, first) =>
    new WorldPredictor(
      {
        intentFor: (input) => ({ move: axis(input, 'left', 'right') }),
        restore: ({ own }) => ({ own: { ...own }, held: { move: own.held } }),
        step: (own, held, _tick, _confirmation, emit) => run(own, held, emit),
        position: ({ x }) => ({ x, y: 0 }),
      },
      port,
      first,
    ),
  eventKey: ({ seat, start }) => `${seat}:${start}`,
};
