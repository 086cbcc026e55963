import type { Design } from '@coinop/shared/games/maker/file';
import type { Report } from '@coinop/shared/games/maker/playtest';
import { t } from '@coinop/shared/i18n/translate';
import { useEffect, useState } from 'react';

/** Playtest a game, or invent one. */
export type Job = { game: Design } | { seed: string };
type ResultOf<Given extends Job> = Given extends { seed: string } ? Design : Report;

interface Running<Given extends Job> {
  /** From 0 to 1. */
  progress: number;
  result?: ResultOf<Given>;
  error?: string;
}

/** Runs a job on another thread, so that no game can stall the page. Another job, or null, stops it. */
export function useBots<Given extends Job>(job: Given | null): Running<Given> {
  const [state, setState] = useState<Running<Given> & { job: Given }>();
  useEffect(() => {
    if (!job) return;
    const worker = new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => setState({ job, progress: 1, ...data });
    worker.onerror = () => setState({ job, progress: 0, error: t('The bots could not be started. Reload the page.') });
    worker.postMessage(job);
    return () => worker.terminate();
  }, [job]);
  return state?.job === job ? state : { progress: 0 };
}
