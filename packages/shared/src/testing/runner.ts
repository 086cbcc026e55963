import * as z from 'zod';
import { createRng } from '../engine/rng';
import { runner as example } from '../games/runner/game';

/** The example game, for testing the platform: it runs for as long as a test likes, and can be made to throw. */
export const runner = {
  ...example,
  modes: [{ ...example.modes[0], options: z.strictObject({ ticks: z.int().min(1).default(1_000_000) }) }],
  schemas: { ...example.schemas, intent: example.schemas.intent.extend({ trip: z.boolean().optional() }) },
  create: (setup, seed) => ({ ...example.create(setup, seed), rng: createRng(seed) }),
  step(state, command, emit) {
    if (command.intent?.trip) throw new Error('The runner tripped.');
    example.step(state, command, emit);
  },
};
