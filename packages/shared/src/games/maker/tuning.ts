export const ticksPerSecond = 35;
export const tilePixels = 16;
export const bulletPixels = 8;

/** What no made game can go past. `docs/maker.md` lists them. */
export const caps = {
  nameCharacters: 40,
  aboutCharacters: 160,
  labelCharacters: 20,
  columns: 60,
  rows: 45,
  layers: 3,
  brushes: 5,
  agents: 5,
  /** Agents and their bullets, alive at once. */
  objects: 2000,
  playerBullets: 50,
  pixelsPerTick: 64,
  points: 100_000,
  playerScore: 99_999_999,
} as const;

export const tuning = {
  immuneTicks: 105,
  /** Before a level, after it and after a death. */
  pauseTicks: 80,
  endTicks: 120,
  /** A pause cannot be skipped this early, or a player who was tapping fire would never see it. */
  unskippableTicks: 20,
  /** Between shots while fire is held. */
  reloadTicks: 7,
  /** An agent that has not come onto the field by this age never will. */
  enterTicks: 350,
  /** A player who misses a gap by no more than this is steered into it. */
  cornerPixels: 7,
  placementTries: 12,
  layerMisses: 19,
  /** How many objects of one type on one tile a collision test looks at. */
  crowdDepth: 12,
  /** Pickups and kills past this many in one tick count, but are not announced. */
  eventsPerTick: 8,
} as const;
