import type { SoundName } from '@coinop/shared/games/maker/art-names';
import type { Sound, Tone } from '../assets';

function tune(wave: Tone['wave'], noteMs: number, volume: number, ...pitches: number[]): Sound {
  return pitches.map((hz, index) => ({ wave, hz, ms: noteMs * 1.6, delayMs: index * noteMs, volume }));
}

/** What an author can pick for each event. */
export const sounds: Readonly<Record<SoundName, Sound>> = {
  none: [],
  zap: [{ wave: 'square', hz: 1100, toHz: 320, ms: 80, volume: 0.14 }],
  pew: [{ wave: 'sawtooth', hz: 420, toHz: 160, ms: 110, volume: 0.1 }],
  blip: [{ wave: 'triangle', hz: 520, toHz: 980, ms: 70, volume: 0.35 }],
  coin: tune('square', 55, 0.16, 880, 1397),
  chime: tune('sine', 60, 0.3, 1175, 1480, 1760),
  warble: tune('triangle', 40, 0.32, 587, 698, 587, 784),
  thud: [
    { wave: 'sine', hz: 160, toHz: 45, ms: 220, volume: 0.6 },
    { wave: 'noise', hz: 400, ms: 70, volume: 0.3 },
  ],
  crunch: [{ wave: 'noise', hz: 2400, toHz: 500, ms: 130, volume: 0.32 }],
  boom: [
    { wave: 'noise', hz: 900, toHz: 80, ms: 380, volume: 0.42 },
    { wave: 'triangle', hz: 110, toHz: 40, ms: 300, volume: 0.35 },
  ],
  fall: [
    { wave: 'square', hz: 620, toHz: 70, ms: 600, volume: 0.2 },
    { wave: 'noise', hz: 1200, toHz: 150, ms: 300, volume: 0.28 },
  ],
  nibble: [{ wave: 'triangle', hz: 330, toHz: 520, ms: 45, volume: 0.25 }],
  jump: [{ wave: 'square', hz: 260, toHz: 620, ms: 120, volume: 0.12 }],
  knock: [
    { wave: 'triangle', hz: 420, toHz: 250, ms: 60, volume: 0.4 },
    { wave: 'noise', hz: 2200, ms: 30, volume: 0.15 },
  ],
  ping: [{ wave: 'sine', hz: 784, ms: 110, volume: 0.4 }],
  scrape: [{ wave: 'noise', hz: 1400, toHz: 600, ms: 80, volume: 0.34 }],
  swish: [{ wave: 'noise', hz: 1500, toHz: 6000, ms: 120, volume: 0.2 }],
  unlock: [{ wave: 'noise', hz: 900, ms: 50, volume: 0.3 }, ...tune('triangle', 80, 0.35, 294, 440, 587)],
  power: tune('square', 45, 0.14, 330, 415, 494, 659, 831),
  flutter: tune('noise', 35, 0.24, 1400, 2200),
  fanfare: tune('square', 95, 0.17, 440, 587, 740, 659, 880, 1175),
};
