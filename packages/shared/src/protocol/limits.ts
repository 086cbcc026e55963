/** Every limit that a client or a player can run into. `docs/limits.md` lists them, and a test keeps it true. */
export const limits = {
  messageBytes: 16 * 1024,
  messagesPerSecond: 120,
  /** What a client may send at once after a stall. */
  messageBurst: 360,
  helloMs: 5000,
  /** How far ahead of the match an intent may be stamped. */
  intentLeadMs: 2500,
  waitingIntents: 256,
  /** Unsent bytes past which a viewer gets no snapshots, and past which it is cut off. */
  backedUpBytes: 32 * 1024,
  stalledBytes: 1024 * 1024,
  /** What the spectators of one room are sent in all. */
  spectatorBytesPerSecond: 16 * 1024 * 1024,
  /** For one seat, for each second of play; and what it may save up. */
  journalBytesPerSecond: 8 * 1024,
  journalBurstBytes: 128 * 1024,
  /** For one match. */
  journalBytes: 32 * 1024 * 1024,
  membersPerConnection: 16,
  /** How many actions a controller holds at once, and how long a screen keeps them held with no word from it. */
  heldActions: 12,
  heldMs: 800,
  screens: 16,
  nameCharacters: 24,
  chatCharacters: 300,
  chatLinesPerTenSeconds: 10,
  chatHistory: 30,
  /** For each player but the host, when other people are playing too. */
  pausesPerMatch: 3,
  cupRounds: 20,
  cupPool: 32,
  roundSeconds: 300,
  /** For one member, in one vote. */
  voteChanges: 10,
  /** Each for one person: reactions, predictions, and changes of what they watch. */
  spectatorMessagesPerTenSeconds: 10,
  /** Of each kind, for a whole room. More are not counted. */
  reactionsPerSecond: 100,
  predictionSeconds: 30,
  /** How many heats one connection watches, or plays for controllers, at once. */
  heatsShown: 4,
  /** Those who joined with the code. */
  members: 256,
  spectators: 1000,
  listedRooms: 50,
  /** On one room's shelf, and from one of its members. */
  shelfGames: 64,
  shelfGamesPerMember: 3,
  noteCharacters: 200,
  requestBytes: 16 * 1024,
  contentBytes: 512 * 1024,
  /** Of match time. A turn game has no limit. */
  matchMinutes: 180,
  replayBytes: 16 * 1024 * 1024,
  inflatedReplayBytes: 64 * 1024 * 1024,
  /** For "Play from here": how much of a match is played again, a file's size, and how long the moment is kept. */
  takeoverMinutes: 30,
  takeoverFileBytes: 1024 * 1024,
  takeoverHours: 24,
  /** Of one profile on one board. */
  bestsKept: 50,
  /** Of one made game, those that can still be played and that keep their leaderboards. */
  publishedRevisions: 10,
  withdrawnBoardDays: 30,
  leaderboardEntries: 50,
  profileMatches: 50,
  /** What one profile keeps. Its made games count with their revisions. */
  profileGameBytes: 32 * 1024 * 1024,
  profileResults: 1000,
  profileRuns: 100,
  profileDevices: 50,
  /** For the operator. */
  waitingReports: 5000,
  loggedActions: 100_000,
  transferMinutes: 10,
  /** The rooms that a browser remembers its place in. */
  places: 30,
  savedRunDays: 365,
  emptyRoomMinutes: 10,
  /** For one address. They let a class of 200 in through one router. */
  requestsPerMinute: 3000,
  creationsPerMinute: 300,
  wrongCodesPerMinute: 120,
  wrongAdminPasswordsPerMinute: 10,
  reportsPerHour: 30,
  /** For one line to `coinop env`. */
  envLineCharacters: 65_536,
  envIntents: 64,
  envTicks: 36_000,
} as const;
