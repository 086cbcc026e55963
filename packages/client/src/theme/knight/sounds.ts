import type { QuestEvent } from '@coinop/shared/games/knight/schemas';
import type { Sound, Tone } from '../assets';

const slide = (wave: Tone['wave'], hz: number, toHz: number, ms: number, volume: number): Tone => ({
  wave,
  hz,
  toHz,
  ms,
  volume,
});
const tune = (wave: Tone['wave'], noteMs: number, notes: number[]): Sound =>
  notes.map((hz, note) => ({ wave, hz, ms: noteMs * 2, delayMs: note * noteMs, volume: 0.18 }));

const thud = slide('triangle', 160, 50, 160, 0.5);
const steps = tune('noise', 110, [1500, 1100, 1500]).map((step) => ({ ...step, volume: 0.32 }));
const glug = tune('sine', 70, [392, 523, 659]);
const clang = [slide('square', 1250, 1180, 140, 0.12), slide('noise', 6000, 3000, 60, 0.2)];
const prize = tune('square', 70, [659, 880]);

export const sounds: Partial<Record<QuestEvent['kind'], Sound>> = {
  arrive: steps,
  engage: tune('sawtooth', 90, [147, 147, 220]),
  gate: [slide('sawtooth', 70, 55, 700, 0.25)],
  hit: [slide('noise', 3500, 700, 110, 0.3), thud],
  critical: [slide('noise', 6000, 500, 240, 0.35), slide('square', 880, 220, 180, 0.15), thud],
  mend: glug,
  drink: glug,
  guard: [slide('triangle', 220, 330, 120, 0.3)],
  stun: tune('sine', 55, [1320, 990, 1320, 990]),
  vanish: [slide('sine', 300, 1800, 320, 0.2)],
  wound: [slide('sawtooth', 200, 70, 180, 0.25), slide('noise', 1200, 300, 140, 0.3)],
  block: clang,
  counter: [thud],
  dodge: [slide('noise', 900, 5000, 160, 0.2)],
  drain: [slide('sine', 520, 180, 260, 0.22)],
  revive: tune('square', 50, [110, 139, 165, 208, 247]),
  slay: [slide('square', 330, 40, 320, 0.16), slide('noise', 2000, 200, 320, 0.22)],
  fall: [slide('triangle', 300, 40, 600, 0.4)],
  victory: tune('square', 80, [392, 494, 587, 784]),
  key: tune('triangle', 90, [784, 988, 1175, 1568, 1976]),
  level: tune('square', 70, [523, 659, 784, 659, 1047]),
  dawn: steps,
  encounter: tune('sine', 110, [440, 554, 494]),
  mishap: tune('square', 90, [311, 233]),
  'gift-key': tune('triangle', 90, [784, 988, 1175, 1568, 1976]),
  take: prize,
  buy: prize,
  smite: [thud],
  burn: [slide('noise', 1800, 600, 200, 0.2)],
  cover: clang,
  mark: [slide('sine', 1500, 1500, 90, 0.2)],
  weapon: prize,
  armour: prize,
  won: tune('square', 170, [392, 392, 523, 659, 587, 659, 784, 1047]),
  lost: tune('triangle', 300, [330, 311, 262, 196, 131]),
};
