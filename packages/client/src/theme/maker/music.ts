import type { Tune } from '../assets';
import { arpeggio, bass, drums, lead } from '../parts';

/** What an author can pick, beside a tune from a seed. */
// biome-ignore format: four bars to a line
export const tunes = {
  stroll: {
    key: 67, scale: 'major', beatsPerMinute: 116,
    chords: [1, 4, 1, 5, 1, 4, 5, 1],
    parts: [
      lead(`5 . 3 5 1' - 5 . | 6 . 4 6 1' - - . | 5 6 5 3 1 - 3 . | 2 - 5 - 7, - . . |
        1 . 3 5 1' - 3' . | 2' 1' 6 - 4 - 6 . | 5 - 7 5 2 - 3 2 | 1 - 5, - 1 - . .`),
      bass(`1 . 5, . 1 . 5, .`),
      drums('k . s . k . s h', 1),
      arpeggio(`. 3 . 5 . 3 . 1'`, 2),
    ],
  },
  chase: {
    key: 69, scale: 'minor', beatsPerMinute: 156,
    chords: [1, 6, 3, 7, 1, 6, 4, 5],
    parts: [
      lead(`1 3 5 3 1' . 7 5 | 6 - 3 6 1' - . . | 7 5 3 5 7 . 1' 7 | 4 - 2 4 7 - . . |
        1' 7 5 7 1' . 3' 1' | 6 - 1' 6 3 - . . | 4 6 1' 6 4 . 3 4 | 5 - 2 - 5, - . .`, 'square'),
      bass(`1 1' 1 1' 1 1' 1 1'`),
      drums('k h s h k k s h', 1),
      arpeggio(`1 5 3 5 1 5 3 5 1' 5 3 5 1' 5 3 5`, 2),
    ],
  },
  cavern: {
    key: 64, scale: 'dorian', beatsPerMinute: 80,
    chords: [1, 1, 4, 4, 3, 7, 1, 5],
    parts: [
      lead(`1 - - - 5 - - . | 3 - 2 - 1 - - . | 6 - - - 4 - - . | 1' - 6 - 4 - - . |
        5 - - 7 3' - - . | 2' - 7 - 4 - - . | 3 - 5 - 1 - - . | 2 - - - 5, - - .`, 'sine'),
      bass(`1 - - 5,`, -1),
      arpeggio(`1 5 1' 5 3' 5 1' 5`, 1, 'sine'),
      drums('k . . k . . h .', 2),
    ],
  },
} satisfies Record<string, Tune>;
