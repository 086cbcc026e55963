import { useEffect, useState } from 'react';
import { type Loading, useLoading } from './loading';

const askAgainAfterMs = [3000, 12_000];

/**
 * `useLoading` for records, ratings and achievements. They count a match once it is verified, which a busy server
 * does after its first answer. So this asks again, and keeps what it has if that fails.
 */
export function useVerified<Value>(key: unknown, load: () => Promise<Value>): Loading<Value> {
  const [asked, setAsked] = useState(0);
  useEffect(() => {
    const timers = askAgainAfterMs.map((afterMs) => setTimeout(() => setAsked((count) => count + 1), afterMs));
    return () => timers.forEach(clearTimeout);
  }, [key]);
  const loadOrKeep = (): Promise<Value> => load().catch((error: unknown) => loading.value ?? Promise.reject(error));
  const loading: Loading<Value> = useLoading(key, loadOrKeep, undefined, asked);
  return loading;
}
