import * as z from 'zod';
import { lineSchema } from '../../protocol/text';
import { caps, tilePixels } from './tuning';

// biome-ignore format: a drawing names a colour by its place here, as one hexadecimal digit
export const colours = [
  'black', 'white', 'red', 'magenta', 'blue', 'cyan', 'green', 'yellow',
  'orange', 'grey', 'light-red', 'light-magenta', 'light-blue', 'dark-cyan', 'dark-green', 'brown',
] as const;
export type Colour = (typeof colours)[number];

// biome-ignore format: a table
export const spriteNames = [
  'hero', 'ship', 'frog', 'cat', 'ghost', 'robot', 'bug', 'bat', 'saucer', 'skull',
  'car', 'rock', 'bomb', 'ball', 'sheep', 'coin', 'gem', 'star', 'heart', 'key',
] as const;
export type SpriteName = (typeof spriteNames)[number];

// biome-ignore format: a table
export const soundNames = [
  'none', 'zap', 'pew', 'blip', 'coin', 'chime', 'warble', 'thud', 'crunch', 'boom', 'fall', 'fanfare',
] as const;
export type SoundName = (typeof soundNames)[number];

export const directions = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof directions)[number];

const sides = ['any-side', 'top', 'bottom', 'top-bottom', 'left', 'right', 'left-right'] as const;
export type Sides = (typeof sides)[number];

/** Objects and tiles each have four types, one bit apiece. A rule holds a mask of them. */
export const typeBits = [1, 2, 4, 8] as const;
export const playerBulletType = 16;
export const playerType = 32;

export const fileFormat = 'coinop-game';
export const fileVersion = 1;

const number = (least: number, most: number, usual: number) => z.number().min(least).max(most).default(usual);
const whole = (least: number, most: number, usual: number) => z.int().min(least).max(most).default(usual);
const tick = (usual = false) => z.boolean().default(usual);
const choice = <const Values extends readonly string[]>(values: Values, usual: Values[number]) =>
  z.enum(values).default(usual as never);
const group = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).prefault({} as never);

const speed = (usual: number) => number(0, caps.pixelsPerTick, usual);
const seconds = (usual: number) => number(0, 999_999, usual);
const points = (usual: number) => whole(-caps.points, caps.points, usual);
const percentOfWidth = (usual: number) => number(0, 1000, usual);
const type = (usual: 0 | 1 | 2 | 4 | 8) => z.literal([0, ...typeBits]).default(usual);
const mask = (usual: number) => whole(0, 15, usual);
const label = (usual: string) => lineSchema('A name', caps.labelCharacters).default(usual);
const labels = (one: string, two: string, four: string, eight: string) =>
  group({ 1: label(one), 2: label(two), 4: label(four), 8: label(eight) });
const start = (tiles: number) =>
  z
    .number()
    .min(0)
    .max(tiles * tilePixels)
    .nullable()
    .default(null);

const look = (sprite: SpriteName, colour: Colour) => ({
  sprite: choice(spriteNames, sprite),
  colour: choice(colours, colour),
  /** Takes the place of the stock sprite. */
  drawing: z
    .array(
      z
        .string()
        .regex(/^[.0-9a-f]{16}$/, 'A row of a drawing is 16 dots or hexadecimal digits.')
        .default('.'.repeat(tilePixels)),
    )
    .max(tilePixels)
    .nullable()
    .default(null),
});

const layer = group({ enabled: tick(), density: number(0, 100, 2), type: type(1), colour: choice(colours, 'grey') });

const background = group({
  layout: choice(['empty', 'border', 'horizontal-wall', 'vertical-walls', 'grid'], 'border'),
  gridColumns: whole(1, caps.columns, 5),
  gridRows: whole(1, caps.rows, 3),
  type: type(1),
  colour: choice(colours, 'light-blue'),
  floor: choice(colours, 'black'),
  layers: z.array(layer).max(caps.layers).default([]),
  brushes: z
    .array(group({ type: type(1), colour: choice(colours, 'light-blue') }))
    .max(caps.brushes)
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
        .regex(/^[.0-5]{0,60}$/, 'A row of the map is up to 60 dots or digits from 0 to 5.')
        .default(''),
    )
    .max(caps.rows)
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
  start: group({ x: start(caps.columns), y: start(caps.rows) }),
  motion: group({ x: playerAxis, y: playerAxis, friction: number(0, 100, 3), stopsAtWalls: tick(true) }),
  tiles: group({ block: mask(1), die: mask(2) }),
  objects: group({ die: mask(5), collect: mask(2) }),
  collectScore: points(10),
  gun: group({
    mode: choice(['off', 'one-way', 'two-way', 'four-way', 'any-way'], 'any-way'),
    direction: choice(directions, 'up'),
    axis: choice(['horizontal', 'vertical'], 'horizontal'),
    speed: speed(10),
    /** An any-way gun multiplies the player's last step by `speed`. */
    multiplies: tick(),
    maxBullets: whole(0, caps.playerBullets, 3),
    tiles: group({ die: mask(1) }),
  }),
});

const band = group({ enabled: tick(), from: percentOfWidth(0), to: percentOfWidth(200) });

const agentAxis = group({
  speed: speed(1.5),
  start: choice(['centre', 'player', 'random', 'still'], 'random'),
  wander: group({ enabled: tick(), seconds: seconds(1) }),
  chase: band,
  flee: band,
});

export const agentSchema = group({
  enabled: tick(true),
  name: label('Ghost'),
  type: type(1),
  ...look('ghost', 'light-red'),
  spawn: group({
    place: choice(['anywhere', ...sides], 'anywhere'),
    count: whole(0, caps.objects, 5),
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
    enabled: tick(),
    everySeconds: seconds(3),
    direction: choice(['player', ...directions], 'player'),
    speed: speed(4),
    type: type(4),
  }),
  tiles: group({ block: mask(1), die: mask(0) }),
  objects: group({ die: whole(0, 31, playerBulletType) }),
  /** The agent, counted from 1, that it turns into when it dies. */
  leaves: whole(0, caps.agents, 0),
  score: points(5),
});

/** A made game. Every field has a default, and the defaults of a version never change. */
export const madeGameSchema = z.strictObject({
  format: z.literal(fileFormat).default(fileFormat),
  version: z.literal(fileVersion).default(fileVersion),
  name: lineSchema('A name', caps.nameCharacters).default('My game'),
  about: lineSchema('A description', caps.aboutCharacters).nullable().default(null),
  lives: whole(1, 99, 3),
  field: group({ columns: whole(16, caps.columns, 40), rows: whole(12, caps.rows, 30) }),
  typeNames: group({
    objects: labels('enemies', 'treasure', 'hazards', 'friends'),
    tiles: labels('walls', 'lava', 'water', 'fences'),
  }),
  background,
  player,
  level: group({
    timeout: group({ enabled: tick(), seconds: seconds(50), result: choice(['win', 'lose'], 'win') }),
    removed: group({ enabled: tick(true), types: mask(2) }),
    bonus: points(100),
    fasterPercent: whole(0, 100, 10),
    morePercent: whole(0, 100, 20),
    /** Finishing it wins the game. With 0 there is no end. */
    last: whole(0, 999, 0),
  }),
  agents: z
    .array(agentSchema)
    .max(caps.agents)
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
    shoot: choice(soundNames, 'zap'),
    agentShoot: choice(soundNames, 'pew'),
    collect: choice(soundNames, 'coin'),
    destroy: choice(soundNames, 'crunch'),
    die: choice(soundNames, 'fall'),
    level: choice(soundNames, 'fanfare'),
  }),
});

export type MadeGame = z.output<typeof madeGameSchema>;
/** A game with any of its fields left out. */
export type Sketch = z.input<typeof madeGameSchema>;
export type Agent = MadeGame['agents'][number];
export type AgentSketch = NonNullable<z.input<typeof agentSchema>>;
export type Look = Pick<Agent, 'sprite' | 'colour' | 'drawing'>;

export function gameFrom(sketch: Sketch): MadeGame {
  return madeGameSchema.parse(sketch);
}

/** Every field, in the schema's order, so that equal games give equal text. */
export function exportGame(game: MadeGame): string {
  return `${JSON.stringify(gameFrom(game), null, 2)}\n`;
}
