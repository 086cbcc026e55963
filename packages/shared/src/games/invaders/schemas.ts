import * as z from 'zod';
import { alienKinds, missileKinds, shipTypes, shotKinds, wares, waveKinds } from './tuning';

// A snapshot pays only for what changes. So whatever flies is described by its launch, which never does (see
// `flight.ts`), and no object has more than the eight fields that one byte of mask covers.

const int = z.int();
const move = z.literal([-1, 0, 1]);

const heldSchema = z.strictObject({ move, fire: z.boolean() });
export const intentSchema = z.union([
  heldSchema,
  z.strictObject({ buy: z.enum(wares) }),
  z.strictObject({ ready: z.literal(true) }),
  z.strictObject({ next: z.enum(waveKinds) }),
]);
export type Held = z.infer<typeof heldSchema>;
export type Intent = z.infer<typeof intentSchema>;

const endings = ['victory', 'no-ships', 'no-towers', 'landed'] as const;
export type Ending = (typeof endings)[number];

const statusSchema = z.object({
  stage: z.enum(['fight', 'cleared', 'shop', 'arriving', 'ending']),
  /** The tick at which any stage but `fight` is over. */
  until: int,
  /** What the shop's timer shows. */
  shopSeconds: int,
  wave: int,
  /** Shared by all. Onslaught has none: its ships have hull points. */
  lives: int,
  ending: z.enum(endings).nullable(),
  /** Of this wave. Only Onslaught has any but `pack`. */
  kind: z.enum(waveKinds),
});

const packSchema = z.object({
  /** The id of the alien in the top left cell. The others follow, row by row. */
  id: int,
  /** The top left corner of that cell. */
  x: int,
  y: int,
  direction: z.literal([1, -1]),
  /** Top row first. Bit `c` is set while the alien in column `c` lives. */
  rows: z.array(int),
  /** Like `rows`, for those that can take one more hit. */
  armour: z.array(int),
  kinds: z.array(z.enum(alienKinds)),
});

const gearSchema = z.object({
  type: z.enum(shipTypes),
  /** A `repair` is listed only until the shop closes. */
  bought: z.array(z.enum(wares)),
  spent: int,
  /** The deflector has not yet been used in this wave. */
  shielded: z.boolean(),
  /** Has left the shop. */
  ready: z.boolean(),
  /** Its vote for the next wave. */
  next: z.enum(waveKinds).nullable(),
});

const shipSchema = z.object({
  /** Its middle. */
  x: int,
  score: int,
  kills: int,
  /** At 0 it is a wreck. */
  hull: int,
  safeUntil: int,
  /** 0 unless it is charging a shot. */
  chargingSince: int,
  gear: gearSchema,
});

const shotSchema = z.object({
  id: int,
  seat: int,
  kind: z.enum(shotKinds),
  power: int,
  x: int,
  speed: int,
  since: int,
});

const missileSchema = z.object({ id: int, kind: z.enum(missileKinds), x: int, y: int, dx: int, dy: int, since: int });

// biome-ignore format: a list
const attacks = [
  'none', 'snipe', 'fan', 'curtain', 'volley', 'bars', 'gaps', 'pincer', 'weave', 'brood', 'wings',
] as const;
export type Attack = (typeof attacks)[number];

/** An alien that does not move with the pack. */
const raiderSchema = z.object({
  id: int,
  kind: z.enum(['diver', 'sniper', 'boss', 'saucer', 'warden', 'weaver']),
  health: int,
  fullHealth: int,
  /** Its middle goes from `x, y` to `toX, toY`, starting at the tick `since`. */
  leg: z.object({ x: int, y: int, toX: int, toY: int, since: int }),
  /** What it will do on arrival. */
  attack: z.enum(attacks),
});

const towerSchema = z.object({ id: int, x: int, health: int });

export const publicViewSchema = z.object({
  status: statusSchema,
  pack: packSchema,
  ships: z.array(shipSchema),
  shots: z.array(shotSchema),
  missiles: z.array(missileSchema),
  raiders: z.array(raiderSchema),
  towers: z.array(towerSchema),
});

const helmSchema = z.object({
  /** In fixed point. */
  x: int,
  move,
  fire: z.boolean(),
  /** Fire was pressed while the gun was reloading. */
  queued: z.boolean(),
  loadedAt: int,
  fired: int,
});

/** The pack gains `speed` a tick, and takes a stride whenever `progress` pays for one. */
const marchSchema = z.object({ speed: int, progress: int });

/** The exact values that prediction needs. */
export const seatViewSchema = z.object({ helm: helmSchema, march: marchSchema });

const place = { x: int, y: int };
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('kill'), id: int, seat: int, alien: z.enum(alienKinds), points: int, ...place }),
  z.object({ type: z.literal('dent'), id: int, target: z.enum(['alien', 'tower', 'missile']), left: int, ...place }),
  z.object({ type: z.literal('blast'), id: int, radius: int, ...place }),
  z.object({ type: z.literal('hit'), seat: int, effect: z.enum(['destroyed', 'damaged', 'deflected']) }),
  z.object({ type: z.literal('bought'), seat: int }),
  z.object({ type: z.literal('extra-life') }),
]);

// What is read-only here is replaced, never changed, so a view can share it with the state.
export type Status = z.infer<typeof statusSchema>;
export type Gear = Readonly<z.infer<typeof gearSchema>>;
export type Ship = Omit<z.infer<typeof shipSchema>, 'gear'> & { gear: Gear };
export type Shot = Readonly<z.infer<typeof shotSchema>>;
export type Missile = Readonly<z.infer<typeof missileSchema>>;
export type Raider = Readonly<z.infer<typeof raiderSchema>>;
export type Tower = Readonly<z.infer<typeof towerSchema>>;
type PackLists = 'rows' | 'armour' | 'kinds';
type PackFields = z.infer<typeof packSchema>;
export type Pack = Omit<PackFields, PackLists> & { [List in PackLists]: Readonly<PackFields[List]> };
export type Helm = z.infer<typeof helmSchema>;
export type March = z.infer<typeof marchSchema>;
export type SeatView = z.infer<typeof seatViewSchema>;
export type InvadersEvent = z.infer<typeof eventSchema>;

export interface PublicView {
  status: Status;
  pack: Pack;
  ships: Ship[];
  shots: readonly Shot[];
  missiles: readonly Missile[];
  raiders: readonly Raider[];
  towers: readonly Tower[];
}
