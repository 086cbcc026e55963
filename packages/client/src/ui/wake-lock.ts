import { useEffect } from 'react';

/**
 * Keeps the screen on while the component is shown, where the browser can. Hiding a page ends its lock, and Safari
 * gives one only after a gesture.
 */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const listening = new AbortController();
    const take = (): void => {
      lock = Promise.resolve(lock).then((held) =>
        held && !held.released ? held : (navigator.wakeLock?.request('screen').catch(() => null) ?? null),
      );
    };
    take();
    for (const type of ['visibilitychange', 'pointerup', 'keyup'])
      document.addEventListener(type, take, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      void lock?.then((held) => held?.release());
    };
  }, []);
}
