import * as z from 'zod';
import type { Game } from '../../engine/game';
import { at } from '../../engine/lists';
import { noChoices } from '../../engine/options';
import { below } from '../../engine/rng';
import { axis } from '../../netcode/input';
import { type WorldPrediction, WorldPredictor } from '../../netcode/world-predictor';

// The example of docs/adding-a-game.md. It is in neither registry, so no arcade offers it.

const move = z.literal([-1, 0, 1]);
const runnerSchema = z.object({ seat: z.int(), x: z.int(), move, held: move, starts: z.int() });
const schemas = {
  intent: z.strictObject({ move }),
  publicView: z.object({ places: z.array(z.int()) }),
  seatView: runnerSchema,
  event: z.object({ seat: z.int(), start: z.int() }),
};
type Racer = z.infer<typeof runnerSchema>;

export interface Runner {
  options: { ticks: number };
  loadout: Record<string, never>;
  content: null;
  state: { left: number; runners: Racer[] };
  intent: z.infer<typeof schemas.intent>;
  publicView: z.infer<typeof schemas.publicView>;
  seatView: Racer;
  event: z.infer<typeof schemas.event>;
  predicted: WorldPrediction<Racer>;
}

/** One tick of one runner. The server and the page's prediction both call it. */
function run(racer: Racer, held: Runner['intent'], emit: (event: Runner['event']) => void): void {
  if (held.move !== 0 && racer.move === 0) emit({ seat: racer.seat, start: ++racer.starts });
  racer.move = held.move;
  racer.x += held.move;
}

/** Whoever is furthest to the right when time is up wins. */
export const runner: Game<Runner> = {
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
      options: z.strictObject({ ticks: z.int().min(60).max(300).multipleOf(60).default(240).meta({ title: 'Ticks' }) }),
      loadout: noChoices,
      ranking: { best: 'highest', unit: 'points' },
    },
  ],
  schemas,
  create: ({ options, loadouts }) => ({
    left: options.ticks,
    runners: loadouts.map((_, seat) => ({ seat, x: 0, move: 0, held: 0, starts: 0 })),
  }),
  check: () => null,
  step(state, command, emit) {
    if (command.type !== 'tick') {
      at(state.runners, command.seat).held = command.type === 'intent' ? command.intent.move : 0;
      return;
    }
    for (const racer of state.runners) run(racer, { move: racer.held }, (event) => emit(event, 'all'));
    state.left--;
  },
  publicView: ({ runners }) => ({ places: runners.map(({ x }) => x) }),
  seatView: ({ runners }, seat) => ({ ...at(runners, seat) }),
  outcome({ left, runners }) {
    if (left > 0) return null;
    const seats = runners.map(({ x }) => ({
      place: 1 + runners.filter((other) => other.x > x).length,
      score: x,
      stats: [],
    }));
    return { result: 'finished', reason: 'Time is up.', seats, record: Math.max(...runners.map(({ x }) => x)) };
  },
  createBot: (_level, rng) => ({ think: () => [{ move: below(rng, 2) === 0 ? 0 : 1 }] }),
  createPredictor: (port, first) =>
    new WorldPredictor<Runner, Racer, Runner['intent']>(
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
