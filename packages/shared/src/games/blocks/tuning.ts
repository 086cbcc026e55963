/** Every number that shapes play, apart from the tables in `scoring.ts`, `rotation.ts` and `items.ts`. */
export const tuning = {
  framesPerSecond: 60,

  previews: 5,
  /** A seat knows enough pieces to play through a stall. */
  knownPieces: 14,

  /** One row, in the units of `gravity`. */
  row: 65536,
  /** The fall in a frame at each level L: (0.8 − 0.007(L−1))^(L−1) seconds a row, rounded toward faster. */
  gravity: [1093, 1378, 1769, 2311, 3076, 4169, 5759, 8107, 11635, 17027, 25416, 38709, 60169, 95484, 154743],
  linesPerLevel: 10,
  versusLevelFrames: 20 * 60,
  sprintLines: 40,
  sprintLinesPerHandicap: 10,
  marathonLines: 150,

  lockDelayFrames: 30,
  lockRestarts: 15,
  groundLifeFrames: 20 * 60,
  /** After a lock by timer, a hard drop was most likely meant for the piece that has just gone. */
  dropGuardFrames: 7,

  /** Half a second on the screen, with a drawn frame to spare at each end. */
  garbageWaitFrames: 32,
  garbageRowsAtOnce: 8,

  piecesPerItem: 10,
  barItems: 10,
  piecesWithoutPerfectClear: 10,
  invisibleFrames: 4 * 60,
  maxInvisibleFrames: 12 * 60,

  roundResultFrames: 150,
  roundCountdownFrames: 180,

  /** How far a board may be behind the match clock, and how long an effect may wait to be taken. */
  lagFrames: 120,
  leadFrames: 12,
  batchFrames: 150,
  actsPerFrame: 16,
  /** The time between batches: with something pressed, and without. */
  busyBatchFrames: 3,
  idleBatchFrames: 6,
} as const;
