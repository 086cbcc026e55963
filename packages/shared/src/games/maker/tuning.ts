export const ticksPerSecond = 35;
export const tilePixels = 16;
export const bulletPixels = 8;

/** What no made game can go past. `docs/maker.md` lists them. */
export const caps = {
  nameCharacters: 40,
  labelCharacters: 20,
  /** What a rule says, and the line before a level. */
  lineCharacters: 80,
  /** What is on the screen at once. */
  columns: 60,
  rows: 45,
  levelColumns: 200,
  levelRows: 60,
  levels: 50,
  layers: 3,
  brushes: 20,
  agents: 32,
  groups: 4,
  frames: 3,
  sizePixels: 320,
  rules: 64,
  conditions: 6,
  actions: 10,
  /** For each of the three scopes. */
  counters: 8,
  counterValue: 99_999_999,
  seats: 8,
  /** Agents and their bullets, alive at once. */
  objects: 2000,
  pixelsPerTick: 64,
  points: 100_000,
  playerScore: 99_999_999,
  /** What the rules may do in one tick. A step of work is about one look at one thing. */
  firingsPerTick: 2000,
  workPerTick: 45_000,
  undoSteps: 200,
  /** Tiles and things in all the steps that can be undone. */
  undoCells: 60_000,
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
  /** A jump still works this long after leaving the ground, and is remembered this long before landing. */
  jumpGraceTicks: 4,
  /** A turn on the grid that was pressed too early is remembered this long. */
  turnGraceTicks: 10,
  /** In a puzzle, a key must be held this long before it repeats. */
  repeatTicks: 9,
  fallPixelsPerTick: 10,
  /** A chase by path looks this many tiles from its target. From further off it heads straight for it. */
  pathCells: 1200,
  /** How long a row of things one push can move. */
  pushDepth: 8,
  /** With more things than this, a view leaves out fractions of a pixel, and a client predicts only the nearest. */
  predictedThings: 200,
} as const;

/** So many air jumps stand for no limit. */
export const endlessAirJumps = 99;
