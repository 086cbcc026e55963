import { expect, it } from 'vitest';
import { compose } from '../theme/maker/composer';
import { Sequencer } from './sequencer';
import { barsOf, soundOfBar } from './tune';

const tune = {
  key: 69,
  scale: 'minor',
  beatsPerMinute: 120,
  chords: [1, 5],
  parts: [
    { voice: 'sine', volume: 1, notes: "1 - . 1' | 3, . . ." },
    { voice: 'square', volume: 1, notes: '4', isOnChord: true, from: 1 },
  ],
};
const heard = (bar, danger) =>
  soundOfBar(tune, bar, danger).map(({ hz, delayMs, ms }) => [Math.round(hz), delayMs, ms]);

it('reads degrees, octaves, holds and rests, and brings in parts with the danger', () => {
  expect(heard(2, 0)).toEqual([
    [440, 0, 1000],
    [880, 1500, 500],
  ]);
  expect(heard(1, 1)).toEqual([
    [262, 0, 500],
    [880, 0, 2000],
  ]);
});

it('hands over each bar once, just before it is due, and does not rush to catch up after a stall', () => {
  const starts = [];
  const sequencer = new Sequencer({ openChannel: () => ({ play: (_sound, at) => starts.push(at) }) }, tune);
  for (const now of [0, 0.1, 1.5, 1.7, 1.8, 30, 30.1]) sequencer.feed(now);
  expect(starts).toEqual([0, 2, 30]);
});

it('composes the same playable tune from a seed, and another from another', () => {
  const tunes = Array.from({ length: 200 }, (_, seed) => compose(String(seed)));
  expect(compose('7')).toEqual(tunes[7]);
  expect(new Set(tunes.map(({ parts }) => parts[0].notes)).size).toBe(200);
  for (const each of tunes)
    for (let bar = 0; bar < barsOf(each); bar++) expect(soundOfBar(each, bar, 2).length).toBeGreaterThan(20);
});
