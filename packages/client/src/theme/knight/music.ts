import type { Tune } from '../assets';
import { arpeggio, bass, drums, lead } from '../parts';

// biome-ignore format: four bars to a line
export const tunes = {
  road: {
    key: 62, scale: 'dorian', beatsPerMinute: 104, beats: 3,
    chords: [1, 1, 7, 7, 3, 4, 5, 5, 1, 3, 7, 4, 3, 7, 1, 1],
    parts: [
      lead(`1 - - 2 3 - | 5 - - - 3 - | 4 - - 2 7, - | 2 - - - - . |
        3 - - 5 7 - | 6 - 4 - 1' - | 7 - - 6 5 - | 5 - - - - . |
        1' - - 7 5 - | 7 - 5 - 3 - | 4 - - 5 4 2 | 6 - 4 - 1 - |
        3 - 5 - 3 - | 2 - 7, - 2 - | 1 - - - - - | . . . . 5, -`),
      bass(`1 - 5`, -1),
      arpeggio(`. 5 1' 3' 1' 5`, 0, 'sine'),
    ],
  },
  battle: {
    key: 69, scale: 'minor', beatsPerMinute: 138,
    chords: [1, 1, 7, 7, 6, 6, 5, 5, 4, 1, 6, 3, 4, 6, 7, 5],
    parts: [
      lead(`1 - 1 2 3 - 1 . | 5 - - 4 3 2 1 . | 7, - 7, 1 2 - 7, . | 4 - - 3 2 1 7, . |
        6, - 1 3 6 - 5 3 | 1 - 3 - 1 - 6, . | 5, - 7, 2 5 - 4 3 | 2 - - - . . 2 3 |
        4 - 6 - 4 3 4 . | 5 - 3 - 1 2 3 . | 6 - 1' - 6 5 6 . | 7 - 5 - 3 4 5 . |
        6 - 4 1 4 6 1' - | 1' - 6 3 6 1' 3' - | 2' - 7 4 7 - 4 2 | 5 - - - 7, - 2 -`),
      bass(`1 . 1 1 5, . 1 .`),
      drums('k . . k s . . . | k . k . s . s s', 1),
      arpeggio(`1 3 5 3 1' 5 3 5 1 3 5 3 1' 5 3 5`, 2),
    ],
  },
} satisfies Record<string, Tune>;
