import * as z from 'zod';
import { t } from '../../i18n/translate';
import { lineSchema, nameSchema } from '../../protocol/text';
import {
  type Colour,
  colours,
  patternNames,
  type SoundName,
  type SpriteName,
  soundNames,
  spriteNames,
  tuneNames,
} from './art-names';
import { checkbox, choice, group, label, number, optionalLabel, points, speed, whole } from './field-types';
import { directions, version1Schema } from './file-1';
import { builtIn, ruleSchema } from './rule-file';
import { caps, tilePixels } from './tuning';

// Version 2 of the file: every field of version 1, and more. Its defaults never change either.

const first = version1Schema.shape;
const firstBackground = first.background.unwrap().shape;
const firstPlayer = first.player.unwrap().shape;
const firstAgent = first.agents.unwrap().element.unwrap().shape;

/** In a level's map. The digits 1 to 8 are the seats' starts, and any other character is a kind's or a brush's. */
export const floorSymbol = '.';
export const wallSymbol = '#';
export const startSymbols = '12345678';
const symbol = z
  .string()
  .regex(/^[!"$-\-/09-~]$/, {
    error: () => t('A symbol is one letter or sign, other than a dot, # and the digits 1 to 8.'),
  })
  .nullable()
  .default(null);

const drawing = z
  .array(
    z
      .string()
      .regex(/^[.0-9a-n]{16}$/, { error: () => t('A row of a drawing is 16 dots, digits or letters from a to n.') })
      .default('.'.repeat(tilePixels)),
  )
  .max(tilePixels);

const body = (sprite: SpriteName, colour: Colour) => ({
  sprite: choice(spriteNames, sprite),
  colour: choice(colours, colour),
  /** Takes the place of the stock sprite. */
  drawing: drawing.nullable().default(null),
  /** Further pictures, shown in turn with the drawing. */
  frames: z.array(drawing.default([])).max(caps.frames).default([]),
  /** The picture faces right, and turns to where the thing is heading. Otherwise it is only mirrored. */
  rotates: checkbox(),
  /** Its colour gives way to that of the player who owns it. */
  ownerColour: checkbox(),
  width: whole(4, caps.sizePixels, tilePixels),
  height: whole(4, caps.sizePixels, tilePixels),
});

export const presets = ['free', 'still', 'straight', 'grid', 'gravity', 'thrust'] as const;
export type Preset = (typeof presets)[number];

/** `free` is the motion of version 1, set for each axis. The other fields are the numbers of the other presets. */
const motion = {
  preset: choice(presets, 'free'),
  speed: speed(3),
  facing: choice([...directions, 'middle', 'random', 'diagonal'], 'right'),
  /** For a player: it goes on with no key down. */
  keepsGoing: checkbox(),
  reverses: checkbox(true),
  gravity: number(0, 8, 0.6),
  jump: speed(8.5),
  airJumps: whole(0, 99, 0),
  turnDegrees: number(0, 45, 7),
  thrust: number(0, 8, 0.25),
  drag: number(0, 100, 2),
  wraps: checkbox(),
};

export const agentSchema = group({
  ...firstAgent,
  ...body('ghost', 'light-red'),
  symbol,
  /** The tile under it, where a map places it. */
  on: optionalLabel(),
  groups: z.array(label('group')).max(caps.groups).default([]),
  motion: group({
    ...firstAgent.motion.unwrap().shape,
    ...motion,
    steering: choice(['none', 'ahead', 'patrol', 'wander', 'chase', 'flee'], 'patrol'),
    target: label(builtIn.player),
    /** How often a chase or a flight takes the best turn, and not just any. */
    skillPercent: whole(0, 100, 100),
  }),
  leaves: whole(0, caps.agents, 0),
});

export const brushSchema = group({
  name: label('Tile'),
  symbol,
  type: firstBackground.type,
  colour: choice(colours, 'light-blue'),
  pattern: choice(patternNames, 'by-type'),
  drawing: drawing.nullable().default(null),
  /** When a rule lays it, it takes the colour of the player who owns `this`. */
  ownerColour: checkbox(),
});

export const counterSchema = group({
  name: label('Keys'),
  scope: choice(['game', 'player', 'thing'], 'player'),
  start: points(0),
  /** It keeps its value from one level or round to the next. */
  lasts: checkbox(),
  shown: checkbox(true),
});

const levelSchema = group({
  text: lineSchema('line', caps.lineCharacters).nullable().default(null),
  /** A character for each tile. The longest row sets the width, which like the height is 5 at the least. */
  map: z
    .array(
      z
        .string()
        .regex(new RegExp(`^[ -~]{0,${caps.levelColumns}}$`), {
          error: () => t('A row is up to {most} letters, digits or signs.', { most: caps.levelColumns }),
        })
        .default(''),
    )
    .max(caps.levelRows)
    .default([]),
});

const sound = (usual: SoundName) => choice(soundNames, usual);
const defaults = version1Schema.parse({});

export const version2Schema = z.strictObject({
  ...first,
  version: z.literal(2).default(2),
  /** The game that this one is a remix of. */
  credit: z
    .strictObject({ title: first.name, author: nameSchema.default('Someone') })
    .nullable()
    .default(null),
  /** The size of the screen, and of the map too in a game without `levels`. A larger level scrolls. */
  field: group({ columns: whole(5, caps.columns, 40), rows: whole(5, caps.rows, 30) }),
  background: group({
    ...firstBackground,
    colour: choice(colours, 'light-blue'),
    pattern: choice(patternNames, 'by-type'),
    floor: choice(colours, 'black'),
    floorPattern: choice(patternNames, 'plain'),
    layers: z
      .array(group({ ...firstBackground.layers.unwrap().element.unwrap().shape, colour: choice(colours, 'grey') }))
      .max(caps.layers)
      .default([]),
    brushes: z
      .array(brushSchema)
      .max(caps.brushes)
      .prefault(
        defaults.background.brushes.map((brush, index) => ({
          ...brush,
          name: ['Brick', 'Lava', 'Water', 'Fence', 'Decor'][index],
          symbol: '=^~+,'[index],
        })),
      ),
  }),
  player: group({
    ...firstPlayer,
    ...body('hero', 'white'),
    motion: group({ ...firstPlayer.motion.unwrap().shape, ...motion }),
    /** How long nothing hurts it, after each start. */
    safeSeconds: number(0, 60, 3),
  }),
  level: group({
    ...first.level.unwrap().shape,
    /** Agents that are placed at random land only where a player can go. */
    reachable: checkbox(true),
    /** The world moves only when a player does, and moves can be undone. */
    turns: checkbox(),
  }),
  agents: z
    .array(agentSchema)
    .max(caps.agents)
    .prefault(defaults.agents.map((agent, index) => ({ ...agent, symbol: 'gc'[index] }))),
  sounds: group({
    shoot: sound('zap'),
    agentShoot: sound('pew'),
    collect: sound('coin'),
    destroy: sound('crunch'),
    die: sound('fall'),
    level: sound('fanfare'),
    jump: sound('jump'),
  }),
  music: group({ tune: choice(tuneNames, 'seeded'), seed: whole(0, 9999, 0) }),
  together: group({
    mode: choice(['co-op', 'versus'], 'co-op'),
    least: whole(1, caps.seats, 1),
    most: whole(1, caps.seats, 4),
    /** With 0 it is each for themselves. Seats join the teams in turn. */
    teams: whole(0, 4, 0),
    wins: choice(['last-alive', 'first-to'], 'last-alive'),
    /** What `first-to` counts. It also decides a round that runs out of time. */
    counter: label(builtIn.score),
    target: whole(1, caps.points, 5),
    rounds: whole(1, 15, 3),
    roundSeconds: number(5, 600, 60),
  }),
  counters: z
    .array(counterSchema)
    .max(3 * caps.counters)
    .refine((all) => all.every(({ scope }) => all.filter((other) => other.scope === scope).length <= caps.counters), {
      error: () => t('There can be {most} counters of each scope.', { most: caps.counters }),
    })
    .default([]),
  /** Played in order, and then from the first again, until `level.last`. With none, every level has the form's map. */
  levels: z.array(levelSchema).max(caps.levels).default([]),
  rules: z.array(ruleSchema).max(caps.rules).default([]),
});
