import { settings } from '../state/settings';
import type { Sound } from '../theme/assets';
import { Synth } from './synth';

interface Speaker {
  context: AudioContext;
  synth: Synth;
}

let speaker: Speaker | null = null;

/** Opening the audio device can hold a page up for a long moment, so a room does it before its first match. */
export function prepareSound(): void {
  if (speaker && speaker.context.state !== 'closed') return;
  try {
    const context = new AudioContext();
    speaker = { context, synth: new Synth(context) };
  } catch {
    // With no audio, the arcade is silent.
  }
}

/** A browser starts audio only from a gesture, and may stop it again for a call or another app. */
function wake(): void {
  if (settings.get().muted) return;
  prepareSound();
  if (speaker?.context.state !== 'running') speaker?.context.resume().catch(() => {});
}

/** Null while muted, hidden or not yet woken. */
export function liveSpeaker(): Speaker | null {
  const { muted, volume, musicVolume } = settings.get();
  if (muted || document.hidden || speaker?.context.state !== 'running') return null;
  speaker.synth.setVolume(volume, musicVolume);
  return speaker;
}

/** A sound that cannot play now is never saved for later. */
export function playSound(sound: Sound): void {
  liveSpeaker()?.synth.play(sound);
}

for (const gesture of ['keydown', 'pointerdown', 'pointerup', 'click']) {
  globalThis.window?.addEventListener(gesture, wake, { capture: true });
}

settings.subscribe(() => {
  const { muted, volume, musicVolume } = settings.get();
  speaker?.synth.setVolume(muted ? 0 : volume, musicVolume);
  if (navigator.userActivation?.isActive) wake();
});
