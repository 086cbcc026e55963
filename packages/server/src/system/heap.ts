import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** Both halves together. Left alone, V8 grows it to 128 MB under a steady load, and saves no CPU by that. */
export const youngGenerationBytes = 8 * 2 ** 20;
const checkEveryMs = 500;

/**
 * Fits V8's collector to a process in which little outlives a tick. The limit of the young generation can be set only
 * on Node's command line, which `npx coinop` does not have. So its growth is switched off whenever it is large enough.
 */
export function tuneHeap(): void {
  // Sharing so small a collection among threads costs more than doing it.
  setFlagsFromString('--no-parallel-scavenge');
  let growthFactor = 2;
  const check = (): void => {
    const wanted = youngBytes() < youngGenerationBytes ? 2 : 1;
    if (wanted !== growthFactor) setFlagsFromString(`--semi-space-growth-factor=${wanted}`);
    growthFactor = wanted;
  };
  check();
  setInterval(check, checkEveryMs).unref();
}

export function youngBytes(): number {
  return getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.space_size ?? 0;
}
