import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** Both halves together. Left alone, V8 grows it to 128 MB under a steady load, and saves no CPU by that. */
export const youngGenerationBytes = 8 * 2 ** 20;
const checkEveryMs = 500;

let isGrowing = true;

/** The limit of the young generation can be set only on Node's command line, which `npx coinop` does not have. */
function letYoungGrow(mayGrow: boolean): void {
  if (mayGrow !== isGrowing) setFlagsFromString(`--semi-space-growth-factor=${mayGrow ? 2 : 1}`);
  isGrowing = mayGrow;
}

/** For start-up, in which nearly all that is made is kept: the young generation would double several times at once. */
export function withoutYoungGrowth<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  letYoungGrow(false);
  return load().finally(() => letYoungGrow(true));
}

/** Fits V8's collector to a process in which little outlives a tick. */
export function tuneHeap(): void {
  // Sharing so small a collection among threads costs more than doing it.
  setFlagsFromString('--no-parallel-scavenge');
  // By default the old generation may grow to four times what is alive before it is collected.
  setFlagsFromString('--heap-growing-percent=25');
  const check = (): void => letYoungGrow(youngBytes() < youngGenerationBytes);
  check();
  setInterval(check, checkEveryMs).unref();
}

export function youngBytes(): number {
  return getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.space_size ?? 0;
}
