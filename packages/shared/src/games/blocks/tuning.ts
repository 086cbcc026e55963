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
  blitzFrames: 2 * 60 * 60,
  digRows: 18,
  digRowsPerHandicap: 4,
  /** Of a Dig's rows, so many are on the board at a time. */
  digRowsShown: 9,
  undoSteps: 20,
  /** A run is cut into so many equal parts, to be compared with the best one. */
  splits: 4,

  lockDelayFrames: 30,
  lockRestarts: 15,
  groundLifeFrames: 20 * 60,
  /** After a lock by timer, a hard drop was most likely meant for the piece that has just gone. */
  dropGuardFrames: 7,

  /** An attack waits this long for slower seats' frames: a round trip of 300 ms, an idle batch, and some slack. */
  settleFrames: 28,
  /** From an attack until its rows can come in: time to settle, to reach the victim with a snapshot, and to be seen. */
  garbageDelayFrames: 66,
  /** However late rows arrive: half a second on the screen, with a drawn frame to spare at each end. */
  garbageWaitFrames: 32,
  /** An attack is remembered for longer than garbage from before it can take to be settled and taken. */
  sentFrames: 180,
  garbageRowsAtOnce: 8,

  piecesPerItem: 10,
  barItems: 10,
  piecesWithoutPerfectClear: 10,
  invisibleFrames: 4 * 60,
  maxInvisibleFrames: 12 * 60,
  shieldFrames: 10 * 60,
  heavyFrames: 8 * 60,
  heavyLevel: 11,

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
  /** Between the presses that a placement is played with. */
  placeFrames: 3,

  /** Over a whole match. The fastest people reach about 7.5 pieces and 25 presses a second, for a Sprint. */
  handPiecesPerSecond: 10,
  handKeysPerSecond: 40,
  /** Anyone can hammer a few pieces down faster than that. */
  handLeastPieces: 20,
} as const;
