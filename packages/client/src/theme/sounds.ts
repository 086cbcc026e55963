import type { Sound } from './assets';

function tune(wave: Sound[number]['wave'], stepMs: number, pitches: number[]): Sound {
  return pitches.map((hz, step) => ({ wave, hz, ms: stepMs * 1.6, delayMs: step * stepMs, volume: 0.25 }));
}

/** The arcade's own sounds. Each game has its own in its folder. */
export const sounds = {
  coin: tune('square', 60, [784, 1175, 1568]),
  count: tune('square', 80, [440]),
  go: tune('square', 180, [880]),
  join: tune('triangle', 70, [523, 784]),
  chat: tune('sine', 50, [1047]),
  refused: tune('sawtooth', 70, [196, 147]),
} satisfies Record<string, Sound>;
