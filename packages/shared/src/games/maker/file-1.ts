import * as z from 'zod';
import { t } from '../../i18n/translate';
import { lineSchema } from '../../protocol/text';
import { checkbox, choice, group, label, number, points, seconds, speed, whole } from './field-types';
import { tilePixels } from './tuning';

// Version 1 of the file. A stored game is hashed as this schema fills it in, so nothing here may ever change.

export const formCaps = {
  columns: 60,
  rows: 45,
  layers: 3,
  brushes: 5,
  agents: 5,
  objects: 2000,
  bullets: 50,
} as const;

// biome-ignore format: a drawing names a colour by its place here, as one hexadecimal digit
export const colours1 = [
  'black', 'white', 'red', 'magenta', 'blue', 'cyan', 'green', 'yellow',
  'orange', 'grey', 'light-red', 'light-magenta', 'light-blue', 'dark-cyan', 'dark-green', 'brown',
] as const;

// biome-ignore format: a table
export const spriteNames1 = [
  'hero', 'ship', 'frog', 'cat', 'ghost', 'robot', 'bug', 'bat', 'saucer', 'skull',
  'car', 'rock', 'bomb', 'ball', 'sheep', 'coin', 'gem', 'star', 'heart', 'key',
] as const;

// biome-ignore format: a table
export const soundNames1 = [
  'none', 'zap', 'pew', 'blip', 'coin', 'chime', 'warble', 'thud', 'crunch', 'boom', 'fall', 'fanfare',
] as const;

export const directions = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof directions)[number];

const sides = ['any-side', 'top', 'bottom', 'top-bottom', 'left', 'right', 'left-right'] as const;
export type Sides = (typeof sides)[number];

/** Objects and tiles each have four types, one bit apiece. A rule holds a mask of them. */
export const typeBits = [1, 2, 4, 8] as const;
export const playerBulletType = 16;
export const playerType = 32;

export const fileFormat = 'coinop-game';

const percentOfWidth = (usual: number) => number(0, 1000, usual);
const type = (usual: 0 | 1 | 2 | 4 | 8) => z.literal([0, ...typeBits]).default(usual);
const mask = (usual: number) => whole(0, 15, usual);
const labels = (one: string, two: string, four: string, eight: string) =>
  group({ 1: label(one), 2: label(two), 4: label(four), 8: label(eight) });
const start = (tiles: number) =>
  z
    .number()
    .min(0)
    .max(tiles * tilePixels)
    .nullable()
    .default(null);

const look = (sprite: (typeof spriteNames1)[number], colour: (typeof colours1)[number]) => ({
  sprite: choice(spriteNames1, sprite),
  colour: choice(colours1, colour),
  /** Takes the place of the stock sprite. */
  drawing: z
    .array(
      z
        .string()
        .regex(/^[.0-9a-f]{16}$/, { error: () => t('A row of a drawing is 16 dots or hexadecimal digits.') })
        .default('.'.repeat(tilePixels)),
    )
    .max(tilePixels)
    .nullable()
    .default(null),
});

const layer = group({
  enabled: checkbox(),
  density: number(0, 100, 2),
  type: type(1),
  colour: choice(colours1, 'grey'),
});

const background = group({
  layout: choice(['empty', 'border', 'horizontal-wall', 'vertical-walls', 'grid'], 'border'),
  gridColumns: whole(1, formCaps.columns, 5),
  gridRows: whole(1, formCaps.rows, 3),
  type: type(1),
  colour: choice(colours1, 'light-blue'),
  floor: choice(colours1, 'black'),
  layers: z.array(layer).max(formCaps.layers).default([]),
  brushes: z
    .array(group({ type: type(1), colour: choice(colours1, 'light-blue') }))
    .max(formCaps.brushes)
    .prefault([
      {},
      { type: 2, colour: 'red' },
      { type: 4, colour: 'blue' },
      { type: 8, colour: 'brown' },
      { type: 0, colour: 'dark-green' },
    ]),
  /** Painted over the layout: a dot leaves a tile as it is, 0 makes it floor, and 1 to 5 name a brush. */
  map: z
    .array(
      z
        .string()
        .regex(/^[.0-5]{0,60}$/, { error: () => t('A row of the map is up to 60 dots or digits from 0 to 5.') })
        .default(''),
    )
    .max(formCaps.rows)
    .default([]),
});

const playerAxis = group({
  mode: choice(['off', 'steady', 'inertial'], 'steady'),
  speed: speed(4),
  acceleration: speed(0.4),
});

const player = group({
  ...look('hero', 'white'),
  /** Null is the middle of the field. */
  start: group({ x: start(formCaps.columns), y: start(formCaps.rows) }),
  motion: group({ x: playerAxis, y: playerAxis, friction: number(0, 100, 3), stopsAtWalls: checkbox(true) }),
  tiles: group({ block: mask(1), die: mask(2) }),
  objects: group({ die: mask(5), collect: mask(2) }),
  collectScore: points(10),
  gun: group({
    mode: choice(['off', 'one-way', 'two-way', 'four-way', 'any-way'], 'any-way'),
    direction: choice(directions, 'up'),
    axis: choice(['horizontal', 'vertical'], 'horizontal'),
    speed: speed(10),
    /** An any-way gun multiplies the player's last step by `speed`. */
    multiplies: checkbox(),
    maxBullets: whole(0, formCaps.bullets, 3),
    tiles: group({ die: mask(1) }),
  }),
});

const band = group({ enabled: checkbox(), from: percentOfWidth(0), to: percentOfWidth(200) });

const agentAxis = group({
  speed: speed(1.5),
  start: choice(['centre', 'player', 'random', 'still'], 'random'),
  wander: group({ enabled: checkbox(), seconds: seconds(1) }),
  chase: band,
  flee: band,
});

const agentSchema = group({
  enabled: checkbox(true),
  name: label('Ghost'),
  type: type(1),
  ...look('ghost', 'light-red'),
  spawn: group({
    place: choice(['anywhere', ...sides], 'anywhere'),
    count: whole(0, formCaps.objects, 5),
    everySeconds: seconds(0),
    fromSeconds: seconds(0),
    untilSeconds: seconds(999_999),
  }),
  motion: group({
    x: agentAxis,
    y: agentAxis,
    bounceSides: choice(['none', ...sides], 'any-side'),
    atWalls: choice(['bounce', 'turn-back'], 'bounce'),
  }),
  gun: group({
    enabled: checkbox(),
    everySeconds: seconds(3),
    direction: choice(['player', ...directions], 'player'),
    speed: speed(4),
    type: type(4),
  }),
  tiles: group({ block: mask(1), die: mask(0) }),
  objects: group({ die: whole(0, 31, playerBulletType) }),
  /** The agent, counted from 1, that it turns into when it dies. */
  leaves: whole(0, formCaps.agents, 0),
  score: points(5),
});

export const version1Schema = z.strictObject({
  format: z.literal(fileFormat).default(fileFormat),
  version: z.literal(1).default(1),
  name: lineSchema('name', 40).default('My game'),
  about: lineSchema('description', 160).nullable().default(null),
  lives: whole(1, 99, 3),
  field: group({ columns: whole(16, formCaps.columns, 40), rows: whole(12, formCaps.rows, 30) }),
  typeNames: group({
    objects: labels('enemies', 'treasure', 'hazards', 'friends'),
    tiles: labels('walls', 'lava', 'water', 'fences'),
  }),
  background,
  player,
  level: group({
    timeout: group({ enabled: checkbox(), seconds: seconds(50), result: choice(['win', 'lose'], 'win') }),
    removed: group({ enabled: checkbox(true), types: mask(2) }),
    bonus: points(100),
    fasterPercent: whole(0, 100, 10),
    morePercent: whole(0, 100, 20),
    /** Finishing it wins the game. With 0 there is no end. */
    last: whole(0, 999, 0),
  }),
  agents: z
    .array(agentSchema)
    .max(formCaps.agents)
    .prefault([
      {},
      {
        name: 'Coin',
        type: 2,
        sprite: 'coin',
        colour: 'yellow',
        spawn: { count: 8 },
        motion: { x: { start: 'still' }, y: { start: 'still' } },
        objects: { die: 0 },
      },
    ]),
  sounds: group({
    shoot: choice(soundNames1, 'zap'),
    agentShoot: choice(soundNames1, 'pew'),
    collect: choice(soundNames1, 'coin'),
    destroy: choice(soundNames1, 'crunch'),
    die: choice(soundNames1, 'fall'),
    level: choice(soundNames1, 'fanfare'),
  }),
});

export type Version1 = z.output<typeof version1Schema>;
