import { useEffect } from 'react';

/** Keeps the screen on while the component is shown, where the browser can. Hiding a page ends its lock. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const take = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
    };
    take();
    document.addEventListener('visibilitychange', take);
    return () => {
      document.removeEventListener('visibilitychange', take);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
