import type { Sound, Tone } from '../assets';

function run(wave: Tone['wave'], stepMs: number, volume: number, pitches: number[]): Sound {
  return pitches.map((hz, step) => ({ wave, hz, ms: stepMs * 1.8, delayMs: step * stepMs, volume }));
}

export const sounds = {
  shifted: [{ wave: 'square', hz: 330, ms: 18, volume: 0.06 }],
  turned: [{ wave: 'triangle', hz: 560, toHz: 760, ms: 40, volume: 0.18 }],
  held: run('triangle', 35, 0.2, [660, 440]),
  undone: run('triangle', 35, 0.2, [330, 494]),
  locked: [{ wave: 'triangle', hz: 190, toHz: 120, ms: 60, volume: 0.35 }],
  dropped: [
    { wave: 'triangle', hz: 170, toHz: 55, ms: 100, volume: 0.5 },
    { wave: 'noise', hz: 1400, toHz: 300, ms: 55, volume: 0.18 },
  ],
  spin: [{ wave: 'sawtooth', hz: 300, toHz: 1200, ms: 160, volume: 0.16 }],
  perfect: run('square', 70, 0.2, [523, 659, 784, 1047, 784, 1047, 1319, 1568]),
  levelUp: run('triangle', 70, 0.3, [392, 523, 659, 784]),
  warned: run('square', 70, 0.12, [233, 220]),
  risen: [
    { wave: 'noise', hz: 260, toHz: 90, ms: 220, volume: 0.5 },
    { wave: 'square', hz: 70, toHz: 110, ms: 160, volume: 0.2 },
  ],
  selected: [{ wave: 'sine', hz: 1175, ms: 45, volume: 0.2 }],
  collected: run('sine', 50, 0.3, [988, 1319, 1976]),
  overflowed: run('sawtooth', 60, 0.15, [494, 330, 165]),
  fired: [{ wave: 'square', hz: 1500, toHz: 260, ms: 170, volume: 0.18 }],
  kept: run('square', 60, 0.14, [165, 165]),
  faulted: [{ wave: 'sawtooth', hz: 150, toHz: 120, ms: 110, volume: 0.16 }],
  helped: run('triangle', 45, 0.35, [440, 587, 880, 1175]),
  hurt: [
    { wave: 'sawtooth', hz: 440, toHz: 110, ms: 280, volume: 0.25 },
    { wave: 'noise', hz: 2400, toHz: 500, ms: 150, volume: 0.2 },
  ],
  otherStruck: [{ wave: 'triangle', hz: 520, toHz: 260, ms: 90, volume: 0.14 }],
  lost: run('square', 120, 0.2, [392, 311, 262, 196, 131]),
  otherLost: [{ wave: 'noise', hz: 900, toHz: 80, ms: 420, volume: 0.35 }],
  won: run('square', 90, 0.2, [523, 523, 659, 784, 659, 1047]),
} satisfies Record<string, Sound>;

const clearPitches = [392, 494, 587, 784, 988];

/** A note more for each line, and a tone higher for each step of a combo. */
export function clearSound(lines: number, combo: number): Sound {
  const raised = clearPitches.slice(0, lines + 1).map((hz) => hz * 2 ** (Math.min(combo, 8) / 6));
  return [...run('square', 42, 0.17, raised), { wave: 'noise', hz: 5000, toHz: 1500, ms: 60 * lines, volume: 0.12 }];
}
