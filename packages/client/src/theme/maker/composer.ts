import { at, times } from '@coinop/shared/engine/lists';
import { between, chance, createRng, pick, type Rng } from '@coinop/shared/engine/rng';
import type { Tune } from '../assets';
import { arpeggio, bass, drums, lead } from '../parts';

// biome-ignore format: a table. None has the one chord of its scale that sounds unfinished
const progressions: Record<Tune['scale'], number[][]> = {
  major: [[1, 6, 4, 5], [1, 4, 2, 5], [1, 3, 4, 5], [1, 5, 6, 4]],
  minor: [[1, 6, 3, 7], [1, 4, 6, 5], [1, 7, 6, 7], [1, 3, 4, 5]],
  dorian: [[1, 4, 1, 7], [1, 3, 4, 5], [1, 7, 4, 4], [1, 2, 3, 4]],
};
const rhythms = ['x-xxx-x.', 'x.xx-xx.', 'xxx-x-xx', 'x--xx-x-', 'x-x.xxx.'];
const longRhythms = ['x-x-x--.', 'x--xx--.', 'xxx-x--.'];
const basses = ['1 . 5 . 1 . 5 .', "1 1 . 1 5 . 1' .", '1 - . 1 5, - . 5,'];
const beats = ['k . s . k . s .', 'k . s k . k s .', 'k h s h k h s h'];

/** In degrees from 0, so that 7 is the key note an octave up. */
function noteOf(degree: number): string {
  return `${((degree + 7) % 7) + 1}${degree < 0 ? ',' : degree >= 7 ? "'" : ''}`;
}

/** A note on a beat belongs to the chord, and one between beats is a step away from the last. */
function barOn(rng: Rng, chord: number, rhythm: string, from: number): { notes: string; last: number } {
  const chordTones = [-7, -5, -3, 0, 2, 4, 7]
    .map((above) => chord - 1 + above)
    .filter((each) => each > -3 && each < 10);
  let last = from;
  const steps = [...rhythm].map((step, index) => {
    if (step !== 'x') return step;
    const near = chordTones.filter((each) => each !== last && Math.abs(each - last) <= 3);
    last = index % 2 === 0 ? pick(rng, near.length > 0 ? near : chordTones) : last + (chance(rng, 50) ? 1 : -1);
    return noteOf(last);
  });
  return { notes: steps.join(' '), last };
}

/** Sixteen bars: a phrase, the phrase with an ending, another phrase, and the ending once more. */
export function compose(seed: string): Tune {
  const rng = createRng(seed, 'tune');
  const scale = pick(rng, ['major', 'minor', 'dorian'] as const);
  const phrase = (chords: readonly number[]): string[] => {
    const pair = [pick(rng, rhythms), pick(rng, longRhythms)];
    let last = 2;
    return times(chords.length, (bar) => {
      const made = barOn(rng, at(chords, bar), at(pair, bar % 2), last);
      last = made.last;
      return made.notes;
    });
  };
  const verse = pick(rng, progressions[scale]);
  const bridge = pick(rng, progressions[scale]).toReversed();
  const [first, second] = [phrase(verse), phrase(bridge)];
  const [closing, closingChords] = [first.with(3, '3 - 2 - 1 - - .'), verse.with(3, 1)];
  return {
    key: between(rng, 62, 70),
    scale,
    beatsPerMinute: between(rng, 104, 148),
    chords: [...verse, ...closingChords, ...bridge, ...closingChords],
    parts: [
      lead([...first, ...closing, ...second, ...closing].join('|'), pick(rng, ['triangle', 'square'] as const)),
      bass(pick(rng, basses)),
      drums(pick(rng, beats), 1),
      arpeggio("1 3 5 1' 5 3 1 3 5 1' 3' 1' 5 3 5 3", 2),
    ],
  };
}
