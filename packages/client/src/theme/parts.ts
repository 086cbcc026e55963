import type { Danger, Part } from './assets';

// The band that every tune is written for.

export function lead(notes: string, voice: Part['voice'] = 'triangle', from: Danger = 0): Part {
  return { voice, notes, from, volume: voice === 'square' || voice === 'sawtooth' ? 0.13 : 0.34 };
}

export function bass(notes: string, octave = -2): Part {
  return { voice: 'triangle', notes, octave, isOnChord: true, volume: 0.4 };
}

export function arpeggio(notes: string, from: Danger, voice: Part['voice'] = 'square', octave = -1): Part {
  return { voice, notes, from, octave, isOnChord: true, volume: voice === 'square' ? 0.06 : 0.14 };
}

export function drums(notes: string, from: Danger): Part {
  return { voice: 'drums', notes, from, volume: 0.3 };
}
