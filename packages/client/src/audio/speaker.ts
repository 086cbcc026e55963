import { settings } from '../state/settings';
import type { Sound } from '../theme/assets';
import { Synth } from './synth';

let speaker: { context: AudioContext; synth: Synth } | null = null;

/** A browser starts audio only from a gesture, and may stop it again for a call or another app. */
function wake(): void {
  if (settings.get().muted) return;
  try {
    if (!speaker || speaker.context.state === 'closed') {
      const context = new AudioContext();
      speaker = { context, synth: new Synth(context) };
    }
    if (speaker.context.state !== 'running') speaker.context.resume().catch(() => {});
  } catch {
    // With no audio, the arcade is silent.
  }
}

/** Silent while muted, hidden or not yet woken: a sound that cannot play now is never saved for later. */
export function playSound(sound: Sound): void {
  const { muted, volume } = settings.get();
  if (muted || document.hidden || speaker?.context.state !== 'running') return;
  speaker.synth.setVolume(volume);
  speaker.synth.play(sound);
}

for (const gesture of ['keydown', 'pointerdown', 'pointerup', 'click']) {
  globalThis.window?.addEventListener(gesture, wake, { capture: true });
}

settings.subscribe(() => {
  const { muted, volume } = settings.get();
  speaker?.synth.setVolume(muted ? 0 : volume);
  if (navigator.userActivation?.isActive) wake();
});
