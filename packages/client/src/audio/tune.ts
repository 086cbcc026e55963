import { at } from '@coinop/shared/engine/lists';
import type { Danger, Part, Sound, Tone, Tune } from '../theme/assets';

/** In semitones above the key note. */
export const scales: Record<Tune['scale'], readonly number[]> = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
};

const drums: Record<string, Tone> = {
  k: { wave: 'sine', hz: 130, toHz: 45, ms: 90, volume: 1 },
  s: { wave: 'noise', hz: 3200, toHz: 1400, ms: 80, volume: 0.55 },
  h: { wave: 'noise', hz: 9000, ms: 22, volume: 0.3 },
};

export function barMs({ beats = 4, beatsPerMinute }: Tune): number {
  return (beats * 60_000) / beatsPerMinute;
}

export function barsOf({ chords }: Tune): number {
  return chords.length;
}

/** What starts in one bar. Bars past the last begin again, and so does a part that is shorter than its tune. */
export function soundOfBar(tune: Tune, bar: number, danger: Danger): Sound {
  return tune.parts.filter(({ from = 0 }) => from <= danger).flatMap((part) => tonesOf(tune, part, bar % barsOf(tune)));
}

function tonesOf(tune: Tune, { voice, volume, octave = 0, isOnChord, notes }: Part, bar: number): Tone[] {
  const bars = notes.split('|');
  const steps = at(bars, bar % bars.length)
    .trim()
    .split(/\s+/);
  const stepMs = barMs(tune) / steps.length;
  return steps.flatMap((step, index) => {
    if (step === '.' || step === '-') return [];
    const delayMs = index * stepMs;
    if (voice === 'drums') {
      const drum = drums[step];
      if (!drum) throw new Error(`There is no drum "${step}".`);
      return { ...drum, volume: drum.volume * volume, delayMs };
    }
    const [, digit, marks = ''] = /^([1-7])('*|,*)$/.exec(step) ?? [];
    if (!digit) throw new Error(`"${step}" is no note.`);
    const degree = Number(digit) - 1 + (isOnChord ? at(tune.chords, bar) - 1 : 0);
    const octaves = octave + Math.floor(degree / 7) + (marks.startsWith(',') ? -marks.length : marks.length);
    const note = tune.key + 12 * octaves + at(scales[tune.scale], degree % 7);
    const held = [...steps, '.'].findIndex((later, place) => place > index && later !== '-') - index;
    return { wave: voice, hz: 440 * 2 ** ((note - 69) / 12), ms: held * stepMs, volume, delayMs };
  });
}
