import * as z from 'zod';
import { arcadeSchema } from './arcade';
import { limits } from './limits';
import { choicesSchema, contentRefSchema, daySchema, idSchema, resultSchema, roleSchema, tokenSchema } from './room';
import { nameSchema } from './text';

/** Whether the server lets other devices in, and its address on each network that it is on. */
export const networkSchema = z.object({
  open: z.boolean(),
  addresses: z.array(z.object({ name: z.string(), url: z.string() })),
});
export type Network = z.infer<typeof networkSchema>;

/** GET /api/v1/server */
export const serverInfoSchema = z.object({
  build: z.string(),
  /** Where others reach this arcade, ending in a slash, if the host has said. Invite links use it. */
  publicUrl: z.string().nullable(),
  /** Creating a room takes a password. */
  password: z.boolean(),
  /** Only for a request that comes straight from the server's own computer. */
  network: networkSchema.optional(),
  arcade: arcadeSchema,
});
export type ServerInfo = z.infer<typeof serverInfoSchema>;

const jsonSchema = z.record(z.string(), z.unknown());

/** GET /api/v1/games answers with a list of these. `options` and `loadout` are JSON Schema. */
export const gameInfoSchema = z.object({
  id: idSchema,
  title: z.string(),
  rulesVersion: z.int(),
  timing: z.enum(['world', 'seat', 'turn']),
  ticksPerSecond: z.int(),
  modes: z.array(
    z.object({
      id: idSchema,
      title: z.string(),
      blurb: z.string(),
      minSeats: z.int(),
      maxSeats: z.int(),
      isContest: z.boolean().optional(),
      hasRatings: z.boolean().optional(),
      isPractice: z.boolean().optional(),
      options: jsonSchema,
      loadout: jsonSchema,
      ranking: z.object({ best: z.enum(['highest', 'lowest']), unit: z.string() }),
    }),
  ),
  stock: z.array(contentRefSchema.extend({ name: idSchema })),
  /** What a cup draws from this game, unless its host chooses. `content` is the name of one of `stock`. */
  pool: z.array(z.object({ mode: idSchema, content: idSchema.optional() })),
});
export type GameInfo = z.infer<typeof gameInfoSchema>;

/** GET /api/v1/games/:game/schema */
export const gameSchemasSchema = z.object({
  intent: jsonSchema,
  view: jsonSchema,
  event: jsonSchema,
  /** Fixed data of the game, such as shapes and kicks. */
  tables: jsonSchema.optional(),
});

/** POST /api/v1/rooms */
export const createRoomSchema = z.object({
  name: nameSchema,
  game: idSchema,
  mode: idSchema.optional(),
  options: choicesSchema.optional(),
  /** A hash, or the name of a stock game. */
  content: idSchema.optional(),
  /** As in `choose`. */
  daily: z.boolean().optional(),
  takeover: idSchema.optional(),
  listed: z.boolean().optional(),
  /** For a mode with ratings: joins whoever is looking for a match, or opens a room for them to find. Then send `ready`. */
  find: z.boolean().optional(),
  password: z.string().max(256).optional(),
});
export type CreateRoom = z.infer<typeof createRoomSchema>;

/** POST /api/v1/rooms/:code/join. With a token it takes the place back, even if the code has changed since. */
export const joinRoomSchema = z.object({
  name: nameSchema,
  role: roleSchema.optional(),
  token: tokenSchema.optional(),
  /** A big screen: it learns the code, but is no member and can only watch. */
  screen: z.boolean().optional(),
  /** A random string from the client, as secret as a token. A repeat answers for the same member. */
  requestId: tokenSchema.optional(),
  /** If every seat is taken, join the queue in place of being refused. */
  queue: z.boolean().optional(),
});
export type JoinRoom = z.infer<typeof joinRoomSchema>;

/** POST /api/v1/watch/:key */
export const watchRoomSchema = z.object({ name: nameSchema.optional(), token: tokenSchema.optional() });

/** Open a socket at the opaque path `socket`, and send the token in `hello`. */
export const ticketSchema = z.object({ token: z.string(), socket: z.string() });
export type Ticket = z.infer<typeof ticketSchema>;

export const admissionSchema = ticketSchema.extend({
  code: z.string(),
  watch: z.string(),
  /** The id of the member that the token stands for. A big screen's has none. */
  member: idSchema.optional(),
});
export type Admission = z.infer<typeof admissionSchema>;

/** GET /api/v1/rooms answers with a list of these, those with a match first. */
export const listedRoomSchema = z.object({
  watch: z.string(),
  game: idSchema,
  mode: idSchema,
  /** Of the content, if the game has any. */
  title: z.string().nullable(),
  players: z.array(z.string()),
  viewers: z.int(),
  playing: z.boolean(),
  /** While anyone may join. */
  code: z.string().optional(),
});
export type ListedRoom = z.infer<typeof listedRoomSchema>;

/** POST /api/v1/places answers with a list of these: the open rooms in which a token still has a member. */
export const placesQuerySchema = z.object({ tokens: z.array(tokenSchema).max(limits.places) });
export const placeSchema = listedRoomSchema.pick({ game: true, mode: true, title: true }).extend({
  room: idSchema,
  /** The other people in it. */
  others: z.array(z.string()),
  /** The member holds a seat in a running match. */
  seated: z.boolean(),
});
export type Place = z.infer<typeof placeSchema>;

/** What tells one leaderboard from another. GET /api/v1/leaderboards lists those that have an entry. */
export const boardSchema = z.object({
  game: idSchema,
  mode: idSchema,
  players: z.int(),
  rulesVersion: z.int(),
  content: contentRefSchema.nullable(),
});
export type Board = z.infer<typeof boardSchema>;

/** The query of GET /api/v1/leaderboards/:game/:mode. The rules version defaults to the current one. */
export const boardQuerySchema = z.object({
  players: z.coerce.number().int().min(1).max(99).default(1),
  rulesVersion: z.coerce.number().int().min(1).max(1_000_000).optional(),
  content: idSchema.optional(),
  /** A day begins at midnight UTC. */
  period: z.enum(['all', 'today']).default('all'),
  /** The board of that day's challenge. */
  daily: daySchema.optional(),
});

/** `match` names the replay: GET /api/v1/replays/:match. Times are milliseconds since 1970. */
export const recordSchema = z.object({ match: idSchema, names: z.array(z.string()), record: z.int(), at: z.int() });
export type RecordEntry = z.infer<typeof recordSchema>;

export const leaderboardSchema = z.object({ entries: z.array(recordSchema) });

const ratingSchema = z.object({ name: z.string(), rating: z.int(), matches: z.int() });

/** GET /api/v1/ratings/:game/:mode, best first. `you` is the profile's own, with what its last `match` changed. */
export const ratingsSchema = z.object({
  entries: z.array(ratingSchema),
  you: ratingSchema.extend({ place: z.int(), match: idSchema, change: z.int() }).nullable(),
});
export type Ratings = z.infer<typeof ratingsSchema>;

/** POST /api/v1/profiles. Send the secret as `Authorization: Bearer`. */
export const profileSecretSchema = z.object({ secret: z.string() });

/** POST /api/v1/profile/transfer. The key, posted to `/api/v1/profile/claim`, works once. */
export const transferSchema = z.object({ key: z.string(), expiresAt: z.int() });
/** POST /api/v1/profile/recovery. The code works as a key, again and again. */
export const recoverySchema = z.object({ code: z.string() });
export const claimSchema = z.object({ key: tokenSchema });
/** `name` is the one that the profile last played under. */
export const claimedSchema = profileSecretSchema.extend({ name: z.string().nullable() });

/** GET /api/v1/profile */
export const profileSchema = z.object({
  matches: z.array(resultSchema.extend({ seat: z.int(), at: z.int(), replay: z.boolean() })),
  bests: z.array(boardSchema.extend({ match: idSchema, record: z.int(), at: z.int(), replay: z.boolean() })),
  /** Turn games in progress. POST /api/v1/profile/runs/:room answers like `join`; DELETE gives the run up. */
  runs: z.array(z.object({ room: idSchema, game: idSchema, mode: idSchema, names: z.array(z.string()), at: z.int() })),
  /** It has a recovery code. */
  recoverable: z.boolean().optional(),
});
export type Profile = z.infer<typeof profileSchema>;

/** GET /api/v1/profile/progress */
export const progressSchema = z.object({
  /** By board: each record that was the profile's best when it was set, oldest first. */
  bests: z.array(boardSchema.extend({ steps: z.array(z.object({ at: z.int(), record: z.int() })) })),
  /** The days in a row with a daily challenge. `days` is 0 once a whole day has gone by without one. */
  streak: z.object({ days: z.int(), longest: z.int(), lastDay: daySchema.nullable() }),
  /** All that there are. `game` is null for the arcade's own, and `earned` until it is. */
  achievements: z.array(
    z.object({
      id: z.string(),
      game: idSchema.nullable(),
      title: z.string(),
      blurb: z.string(),
      earned: z.object({ match: idSchema, at: z.int() }).nullable(),
    }),
  ),
});
export type Progress = z.infer<typeof progressSchema>;

/** GET /api/v1/daily */
export const dailySchema = z.object({
  day: daySchema,
  endsAt: z.int(),
  challenges: z.array(boardSchema.pick({ game: true, mode: true, content: true })),
});
export type Daily = z.infer<typeof dailySchema>;

/** The query of POST /api/v1/takeovers. Without `match`, the body is a replay file. */
export const takeoverQuerySchema = z.object({
  match: idSchema.optional(),
  tick: z.coerce
    .number()
    .int()
    .min(0)
    .max(2 ** 31),
  seat: z.coerce.number().int().min(0).max(98).default(0),
});
