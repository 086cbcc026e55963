import type { Sound, Tone } from '../assets';

function slide(wave: Tone['wave'], hz: number, toHz: number, ms: number, volume: number, delayMs = 0): Tone {
  return { wave, hz, toHz, ms, volume, delayMs };
}

function tune(wave: Tone['wave'], stepMs: number, pitches: number[]): Sound {
  return pitches.map((hz, step) => slide(wave, hz, hz, stepMs * 1.7, 0.22, step * stepMs));
}

/** The pack's four notes, in turn. */
export const heartbeat: Sound[] = [73, 87, 82, 65].map((hz) => [
  slide('triangle', hz * 1.5, hz, 110, 0.6),
  slide('square', hz * 2, hz * 2, 60, 0.07),
]);

export const sounds = {
  bolt: [slide('square', 1400, 300, 110, 0.13)],
  lance: [slide('sawtooth', 2200, 160, 320, 0.22), slide('noise', 5000, 600, 240, 0.2)],
  rocket: [slide('noise', 700, 2600, 260, 0.28), slide('triangle', 170, 340, 180, 0.25)],
  warhead: [slide('noise', 400, 3200, 420, 0.36), slide('sawtooth', 90, 300, 340, 0.22)],
  charged: tune('sine', 45, [1175, 1760]),
  kill: [slide('noise', 3600, 400, 150, 0.3), slide('square', 520, 110, 120, 0.12)],
  prize: tune('square', 50, [988, 1319, 1568, 2093]),
  clank: [slide('square', 1900, 1500, 45, 0.1), slide('triangle', 640, 600, 80, 0.2)],
  crumble: [slide('noise', 1100, 200, 170, 0.35)],
  collapse: [slide('noise', 900, 60, 700, 0.6), slide('triangle', 110, 35, 600, 0.45)],
  blast: [slide('noise', 1800, 90, 380, 0.45), slide('sine', 130, 40, 300, 0.45)],
  damaged: [slide('sawtooth', 260, 70, 240, 0.35), slide('noise', 2400, 300, 200, 0.35)],
  deflected: [slide('sine', 500, 1700, 220, 0.35)],
  destroyed: [slide('noise', 2600, 70, 850, 0.6), slide('sawtooth', 300, 32, 750, 0.3)],
  saucer: [slide('sine', 620, 900, 130, 0.1), slide('sine', 900, 620, 130, 0.1, 130)],
  diver: [slide('triangle', 1500, 380, 800, 0.15)],
  warning: [slide('square', 330, 660, 420, 0.09)],
  boss: tune('sawtooth', 170, [110, 156, 110, 156, 104]),
  wave: tune('square', 80, [294, 392, 587]),
  cleared: tune('square', 70, [523, 659, 784, 1047]),
  bought: tune('triangle', 55, [784, 1047, 1568]),
  extraLife: tune('triangle', 80, [659, 784, 1319, 1047, 1568]),
  won: tune('square', 120, [392, 523, 659, 784, 659, 784, 1047]),
  lost: tune('sawtooth', 190, [311, 262, 233, 175, 131]),
} satisfies Record<string, Sound>;
