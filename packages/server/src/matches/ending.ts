import type { Outcome, Standing } from '@coinop/shared/engine/game';

/** How a match came to its end. Who is credited with it is the room's to say. */
export type Ending = { durationMs: number } & (
  | { is: 'played'; outcome: Outcome; standing: Standing | undefined }
  | { is: 'timeout' | 'abandoned'; reason: string }
);
