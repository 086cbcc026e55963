import type { Tune } from '../assets';
import { arpeggio, bass, drums, lead } from '../parts';

/** Campaign has none: it has its heartbeat. */
// biome-ignore format: four bars to a line
export const tunes = {
  patrol: {
    key: 64, scale: 'minor', beatsPerMinute: 124,
    chords: [1, 1, 6, 7, 1, 1, 4, 5, 6, 7, 1, 3, 6, 4, 5, 5],
    parts: [
      lead(`1 - - 5, 1 2 3 - | 2 1 - - . . 5, 7, | 1 - - 6, 1 3 6 - | 5 - 4 - 2 - - . |
        1 - - 5, 1 2 3 - | 5 3 - - . . 3 5 | 6 - 4 - 1 - 4 6 | 5 - - - 2 - - . |
        6 - - 1' 6 - 3 . | 7 - - 2' 7 - 4 . | 1' - 7 5 - 3 5 - | 7 - 5 - 3 - - . |
        6 - 3 6 1' - 6 . | 4 - 1 4 6 - 4 . | 5 - 4 2 - 7, 2 - | 5, - - - . . . .`),
      bass(`1 1 1' 1 1 1 7 1`, -2),
      drums('k . h . s . h . | k . h k s . h .', 1),
      arpeggio(`1 5 1' 5 3' 5 1' 5 1 5 1' 5 3' 5 1' 5`, 2),
    ],
  },
  boss: {
    key: 62, scale: 'minor', beatsPerMinute: 150,
    chords: [1, 1, 6, 5, 1, 1, 2, 5],
    parts: [
      lead(`1 . 1 3 . 1 5 - | 4 3 2 3 1 - - . | 6 . 6 1' . 6 3' - | 2' - 7 - 5 - 2 - |
        1' . 1' 7 . 5 3 - | 5 4 3 4 5 - - . | 6 - 4 6 2' - 6 4 | 5 6 5 4 2 - 7, -`, 'square'),
      bass(`1 1 . 1 1 . 1 2`),
      drums('k . s k k . s .', 0),
      drums('h h . h h h . h', 1),
      arpeggio(`1' 5 3 1 1' 5 3 1 3' 1' 5 3 3' 1' 5 3`, 2),
    ],
  },
} satisfies Record<string, Tune>;
