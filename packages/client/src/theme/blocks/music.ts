import type { Tune } from '../assets';
import { arpeggio, bass, drums, lead } from '../parts';

// biome-ignore format: four bars to a line
export const tunes = {
  stack: {
    key: 67, scale: 'dorian', beatsPerMinute: 132,
    chords: [1, 4, 1, 5, 1, 4, 7, 1, 3, 4, 5, 5, 3, 4, 7, 1],
    parts: [
      lead(`1 . 3 5 . 3 1 . | 4 - 6 4 . 1 2 . | 3 . 5 1' . 7 5 3 | 2 - 5 - . . 2 7, |
        1 . 3 5 . 3 1 . | 4 - 6 1' . 6 4 . | 7 . 4 2 . 4 2 7, | 1 - - - . . 1 2 |
        3 - - 5 7 - 5 . | 6 - - 4 1' - 6 . | 5 7 2' - 7 5 2 . | 5 - 4 - 2 - . . |
        3 5 7 - 3' - 7 . | 1' - 6 4 . 6 1' . | 7 - 4 . 2 3 4 2 | 1 - - . 5, . 1 .`),
      bass(`1 . 5 1 . 1 5 .`),
      drums('. . h . . . h .', 0),
      drums('k . . k s . . . | k . . k s . k .', 1),
      arpeggio(`1 3 5 1' 5 3 1 3 5 1' 3' 1' 5 3 5 3`, 2),
    ],
  },
} satisfies Record<string, Tune>;
