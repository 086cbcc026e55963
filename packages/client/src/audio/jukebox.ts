import type { Cue, Tune } from '../theme/assets';
import { feedEveryMs, Sequencer } from './sequencer';
import { liveSpeaker } from './speaker';

/** Of those that want music, the first is heard. */
export const listeners = new Set<() => Cue | null>();
let sting: Tune | null = null;
let sequencer: Sequencer | null = null;

/** It takes the place of the music for as long as it lasts. Like a sound, it is never saved for later. */
export function playSting(tune: Tune): void {
  sting = tune;
}

function update(): void {
  const speaker = liveSpeaker();
  const [listener] = listeners;
  if (!speaker || !listener) sting = null;
  const cue = speaker && (sting ? { tune: sting, danger: 0 as const } : listener?.());
  if (sequencer && sequencer.tune !== cue?.tune) {
    sequencer.stop();
    sequencer = null;
  }
  if (!speaker || !cue) return;
  sequencer ??= new Sequencer(speaker.synth, cue.tune);
  sequencer.danger = cue.danger;
  if (!sequencer.feed(speaker.context.currentTime)) sting = null;
}

setInterval(update, feedEveryMs);
