/** A heat as a director sees it. */
export interface Heat {
  id: string;
  /** By seat. */
  progress: readonly number[];
}

export interface Situation {
  /** Those that are running. */
  heats: readonly Heat[];
  /** The seats of a heat play against each other. If not, the heats do. */
  isContest: boolean;
  isClosing: boolean;
  /** The heats that matter more than all others. */
  final: readonly string[];
  /** How many fit on the screen, and how often they have been changed in this round. */
  most: number;
  turn: number;
}

function total({ progress }: Heat): number {
  return progress.reduce((sum, each) => sum + each, 0);
}

/** How far the second is behind the first, as a share. Where nobody has got anywhere, there is nothing to see. */
function gapIn({ progress }: Heat): number {
  const [first = 0, second = 0] = progress.toSorted((one, other) => other - one);
  return first > 0 ? (first - second) / first : 1;
}

/** What a big screen shows: every heat in turn, and at the end the closest one, or a race's two leaders. */
export function direct({ heats: all, isContest, isClosing, final, most, turn }: Situation): string[] {
  const finals = all.filter(({ id }) => final.includes(id));
  const heats = finals.length > 0 ? finals : all;
  const pages = Math.ceil(heats.length / most);
  const first = Math.min((turn % pages) * most, Math.max(0, heats.length - most));
  const shown = !isClosing
    ? heats.slice(first, first + most)
    : isContest
      ? heats.toSorted((one, other) => gapIn(one) - gapIn(other)).slice(0, 1)
      : heats.toSorted((one, other) => total(other) - total(one)).slice(0, Math.min(2, most));
  return heats.filter((heat) => shown.includes(heat)).map(({ id }) => id);
}
