import { useEffect, useEffectEvent, useState } from 'react';

export interface Loading<Value> {
  /** Undefined until it has loaded, and after a failure. It stays while the same key is loading again. */
  value?: Value;
  /** A sentence. */
  error?: string;
  reload(): void;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Calls `load` whenever `key` changes, and again whenever `version` does, and every `everyMs` while the page can be seen. */
export function useLoading<Value>(
  key: unknown,
  load: () => Promise<Value>,
  everyMs?: number,
  version?: number,
): Loading<Value> {
  const [state, setState] = useState<{ key: unknown; value?: Value; error?: string } | null>(null);
  const [attempt, setAttempt] = useState(0);
  const loadNow = useEffectEvent(load);
  useEffect(() => {
    let wanted = true;
    const run = (): void => {
      loadNow().then(
        (value) => wanted && setState({ key, value }),
        (error) => wanted && setState({ key, error: messageOf(error) }),
      );
    };
    run();
    const timer = everyMs === undefined ? undefined : setInterval(() => document.hidden || run(), everyMs);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [key, attempt, everyMs, version]);
  return { ...(state?.key === key && state), reload: () => setAttempt((count) => count + 1) };
}
