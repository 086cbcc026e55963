import * as z from 'zod';
import { type Control, controls, type GameTypes, type Seat } from './game';

/** A command other than a tick, applied after `tick` ticks. The ticks between entries are implied. */
export type Entry<T extends GameTypes = GameTypes> =
  { tick: number; seat: Seat; intent: T['intent'] } | { tick: number; seat: Seat; control: Control };

/** Enough to carry on with a match without the journal before it. */
export interface Checkpoint<T extends GameTypes = GameTypes> {
  tick: number;
  state: T['state'];
}

const place = { tick: z.int().min(0), seat: z.int().min(0) };

export const entrySchema: z.ZodType<Entry> = z.union([
  z.strictObject({ ...place, control: z.enum(controls) }),
  z.strictObject({ ...place, intent: z.unknown() }),
]);

export const checkpointSchema: z.ZodType<Checkpoint> = z.object({ tick: z.int().min(0), state: z.unknown() });
