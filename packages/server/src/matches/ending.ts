import type { Outcome } from '@coinop/shared/engine/game';

/** How a match came to its end. Who is credited with it is the room's to say. */
export type Ending = { durationMs: number } & (
  | { is: 'played'; outcome: Outcome }
  | { is: 'timeout' | 'abandoned'; reason: string }
);
