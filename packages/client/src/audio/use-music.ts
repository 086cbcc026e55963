import { useEffect, useEffectEvent } from 'react';
import { settings } from '../state/settings';
import { useStore } from '../state/store';
import type { Cue } from '../theme/assets';

/** Music must not compete with what the game needs to start. */
const loadAfterMs = 800;

/**
 * Plays what `cueOf` picks from the music, which it is asked a few times a second. Nothing loads until it is wanted, and
 * music that fails to load leaves the page silent.
 */
export function useMusic<Music>(
  isWanted: boolean,
  load: (() => Promise<Music>) | undefined,
  cueOf: (music: Music) => Cue | null,
): void {
  const { muted, musicVolume } = useStore(settings);
  const isOn = isWanted && !muted && musicVolume > 0;
  const pick = useEffectEvent(cueOf);
  useEffect(() => {
    if (!isOn || !load) return;
    const leaving = new AbortController();
    const join = async (): Promise<void> => {
      const [{ listeners }, music] = await Promise.all([import('./jukebox'), load()]);
      if (leaving.signal.aborted) return;
      const listener = (): Cue | null => pick(music);
      listeners.add(listener);
      leaving.signal.addEventListener('abort', () => listeners.delete(listener));
    };
    const timer = setTimeout(() => join().catch(() => {}), loadAfterMs);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [isOn, load]);
}
