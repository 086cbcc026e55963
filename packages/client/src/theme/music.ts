import type { Tune } from './assets';
import { arpeggio, bass, drums, lead } from './parts';

/** The arcade's own. Each game has its music in its folder. */
// biome-ignore format: four bars to a line
export const tunes = {
  lobby: {
    key: 65, scale: 'major', beatsPerMinute: 96,
    chords: [1, 6, 2, 5, 1, 6, 4, 5, 4, 5, 3, 6, 2, 5, 1, 1],
    parts: [
      lead(`3 - 5 6 5 - 3 . | 1 - 3 5 3 - - . | 2 - 4 6 4 - 2 3 | 2 - - 7, 5, - - . |
        3 - 5 6 1' - 6 5 | 6 - 5 3 1 - - . | 4 - 6 4 3 - 1 . | 2 - - - . . 2 3 |
        4 - - 6 1' - 6 . | 7 - - 5 2 - 5 . | 3 - 5 7 5 - 3 2 | 1 - 3 - 6, - - . |
        2 3 4 - 6 - 4 . | 5 - 2 - 7, - 2 . | 1 - - - 3 - 5, . | 1 - - - . . . .`),
      bass(`1 - . 5, 1 - 5 .`),
      arpeggio(`. . 3 . . 5 . 3`, 0, 'sine'),
      drums('k . h . . . h .', 0),
    ],
  },
  win: {
    key: 72, scale: 'major', beatsPerMinute: 168, isSting: true,
    chords: [5, 1],
    parts: [
      lead(`5, 1 3 5 . 4 5 7 | 1' - 5 1' - - - -`, 'square'),
      bass(`1 . 1 3 | 1 - - -`),
      drums('k s k s | k . . .', 0),
    ],
  },
  loss: {
    key: 69, scale: 'minor', beatsPerMinute: 132, isSting: true,
    chords: [4, 1],
    parts: [
      lead(`6 - 5 - 4 - 2 - | 3 2 1 - - - - -`),
      bass(`1 - 2 - | 1 - - -`),
    ],
  },
} satisfies Record<string, Tune>;
