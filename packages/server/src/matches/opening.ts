import type { Moment } from '../store/moment';
import type { Selection } from './catalog';

/** How a round begins, if not from the start with a fresh seed. `selection` replaces one whose day is over. */
export interface Opening {
  seed?: string;
  moment?: Moment;
  selection?: Selection;
}
