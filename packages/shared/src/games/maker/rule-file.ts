import * as z from 'zod';
import { lineSchema } from '../../protocol/text';
import { soundNames } from './art-names';
import { checkbox, choice, label, optionalLabel, points, seconds, speed, whole } from './field-types';
import { caps, tilePixels } from './tuning';

/** Names that every game has, beside those of its own kinds, groups and tiles. */
export const builtIn = {
  player: 'Player',
  bullet: 'Bullet',
  floor: 'Floor',
  wall: 'Wall',
  edge: 'Edge',
  /** No thing, and no tile that has a type. */
  nothing: 'Nothing',
  score: 'Score',
  lives: 'Lives',
  level: 'Level',
  time: 'Time',
} as const;

export const buttons = ['fire', 'left', 'right', 'up', 'down'] as const;
export type Button = (typeof buttons)[number];

// biome-ignore format: a table
export const neighbours = [
  'here', 'ahead', 'behind', 'left', 'right', 'up', 'down', 'up-left', 'up-right', 'down-left', 'down-right',
] as const;
export type Neighbour = (typeof neighbours)[number];

// biome-ignore format: a table
export const ways = [
  'ahead', 'back', 'turn-left', 'turn-right', 'left', 'right', 'up', 'down', 'up-left', 'up-right', 'down-left',
  'down-right', 'random', 'diagonal', 'player', 'middle',
] as const;
export type Way = (typeof ways)[number];

const clause = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

/** `this` and `other` are the first and second thing in the rule's `when`, and `new` is what it last spawned. */
const one = choice(['this', 'other', 'new', 'owner'], 'this');
/** `all` and `mine` are the things that `of` names: all of them, or those with the same owner as `this`. */
const some = { who: choice(['this', 'other', 'new', 'owner', 'all', 'mine'], 'this'), of: label(builtIn.player) };
const compare = choice(['at-least', 'at-most', 'exactly', 'not'], 'at-least');
/** With `plus`, that counter of `this` is added to the number. */
const amount = (usual: number) => ({ amount: points(usual), plus: optionalLabel() });
const offset = whole(-caps.levelRows * tilePixels, caps.levelRows * tilePixels, 0);
const pair = { a: label(builtIn.player), b: label(builtIn.wall) };

export const triggerSchema = z.discriminatedUnion('type', [
  clause('touch', pair),
  /** Only on the first tick of a touch. */
  clause('meet', pair),
  clause('press', { a: label(builtIn.player), button: choice(buttons, 'fire') }),
  clause('hold', { a: label(builtIn.player), button: choice(buttons, 'fire') }),
  /** Timers run by the age of each `a`, or without one by the level's clock. */
  clause('every', { seconds: seconds(1), a: optionalLabel() }),
  clause('after', { seconds: seconds(1), a: optionalLabel() }),
  clause('appear', { a: label(builtIn.player) }),
  clause('gone', { a: label(builtIn.player) }),
]);

export const conditionSchema = z.discriminatedUnion('type', [
  clause('counter', { who: one, counter: label(builtIn.score), compare, ...amount(1) }),
  clause('number', { of: label(builtIn.player), mine: checkbox(), compare, ...amount(1) }),
  clause('cell', { who: one, where: choice(neighbours, 'ahead'), is: checkbox(true), of: label(builtIn.nothing) }),
  /** The side of `other` that `this` touched. */
  clause('side', { is: checkbox(true), side: choice(['top', 'bottom', 'left', 'right', 'left-right'], 'top') }),
  clause('moving', { who: one, is: checkbox(true) }),
  /** `this` and `other` belong to different players, who are not in one team. */
  clause('rivals', { is: checkbox(true) }),
  clause('chance', { percent: whole(0, 100, 50) }),
]);

export const actionSchema = z.discriminatedUnion('type', [
  clause('destroy', some),
  clause('block', {}),
  /** `degrees` is how far off square a hit on the very end of `other` sends it, as a bat does. */
  clause('bounce', { degrees: whole(0, 80, 0) }),
  clause('push', {}),
  clause('carry', {}),
  /** With 0 seconds it is for good. */
  clause('become', { ...some, kind: label(builtIn.player), seconds: seconds(0) }),
  clause('spawn', {
    count: whole(1, 50, 1),
    kind: label(builtIn.player),
    at: choice(['this', 'other', 'anywhere'], 'this'),
    /** In px from there: along the way that the new thing faces, and then to the right and down. */
    ahead: offset,
    x: offset,
    y: offset,
    way: choice(['usual', ...ways], 'usual'),
  }),
  clause('count', {
    ...some,
    counter: label(builtIn.score),
    op: choice(['add', 'subtract', 'set'], 'add'),
    ...amount(1),
  }),
  clause('move', { ...some, way: choice(ways, 'up'), speed: speed(4) }),
  clause('pace', { ...some, op: choice(['add', 'set'], 'add'), percent: whole(-400, 400, 10) }),
  /** To a thing or a tile of that name, or with none to a player's start or a random spot. */
  clause('teleport', { ...some, to: optionalLabel() }),
  clause('wrap', {}),
  clause('checkpoint', {}),
  clause('shield', { ...some, seconds: seconds(3) }),
  clause('tile', {
    where: choice(['touched', 'all', ...neighbours], 'touched'),
    of: label(builtIn.wall),
    tile: label(builtIn.floor),
  }),
  clause('sound', { sound: choice(soundNames, 'blip') }),
  clause('say', { text: lineSchema('line', caps.lineCharacters).default('Hello!') }),
  clause('hurt', some),
  /** `level` is for `go-to`. In versus, `win` gives the round to the owner of `this`. */
  clause('end', { how: choice(['next-level', 'go-to', 'win', 'lose'], 'next-level'), level: whole(1, caps.levels, 1) }),
]);

export const ruleSchema = z
  .strictObject({
    when: triggerSchema.prefault({ type: 'touch' }),
    if: z.array(conditionSchema).max(caps.conditions).default([]),
    do: z.array(actionSchema).max(caps.actions).default([]),
  })
  .prefault({});

export type Rule = z.output<typeof ruleSchema>;
export type RuleSketch = NonNullable<z.input<typeof ruleSchema>>;
export type Trigger = Rule['when'];
export type Condition = Rule['if'][number];
export type Action = Rule['do'][number];
export type Clause = Trigger | Condition | Action;
export type ActionSketch = z.input<typeof actionSchema>;
export type ConditionSketch = z.input<typeof conditionSchema>;
