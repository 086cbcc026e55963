import { clamp, fixed, pixel, scale } from '../../engine/fixed';
import { times } from '../../engine/lists';
import type { Agent, Colour, Direction, MadeGame, Sides } from './file';
import { caps, ticksPerSecond, tilePixels } from './tuning';

export const tile = tilePixels * pixel;
/** Shifting a position by this gives its column or row. */
export const tileShift = 31 - Math.clz32(tile);
export const topSpeed = caps.pixelsPerTick * pixel;

export const edge = { top: 1, bottom: 2, left: 4, right: 8 } as const;
const edgeMasks: Record<Sides | 'anywhere' | 'none', number> = {
  anywhere: 0,
  none: 0,
  'any-side': 15,
  'top-bottom': edge.top | edge.bottom,
  'left-right': edge.left | edge.right,
  ...edge,
};

export interface Point {
  x: number;
  y: number;
}

export const headings: Record<Direction, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** Cut down to whole ticks. The margin keeps 1.4 s, which is 48.99… ticks in floating point, at 49. */
export function ticksIn(seconds: number): number {
  return Math.floor(seconds * ticksPerSecond + 1e-6);
}

function period(enabled: boolean, seconds: number): number {
  return enabled ? Math.max(1, ticksIn(seconds)) : 0;
}

/** A tile map is one digit a tile: 0 for floor, 1 for the layout's walls, then the layers, then the brushes. */
export const firstLayerDigit = 2;
export const firstBrushDigit = firstLayerDigit + caps.layers;

/** What each digit of a tile map stands for. */
export function tileKinds({ background }: MadeGame): { type: number; colour: Colour }[] {
  const floor = { type: 0, colour: background.floor };
  return [
    floor,
    background,
    ...times(caps.layers, (index) => background.layers[index] ?? floor),
    ...times(caps.brushes, (index) => background.brushes[index] ?? floor),
  ];
}

function compileAxis(axis: Agent['motion']['x'], width: number) {
  const band = ({ enabled, from, to }: typeof axis.chase) => ({
    from: Math.round((from * width) / 100),
    to: enabled ? Math.round((to * width) / 100) : 0,
  });
  return {
    speed: fixed(axis.speed),
    start: axis.start,
    wanderTicks: period(axis.wander.enabled, axis.wander.seconds),
    chase: band(axis.chase),
    flee: band(axis.flee),
  };
}

function compileKind({ enabled, type, spawn, motion, gun, tiles, objects, leaves, score }: Agent, width: number) {
  // What has no type touches nothing.
  const ifTyped = (mask: number): number => (type === 0 ? 0 : mask);
  return {
    type,
    spawnEdges: edgeMasks[spawn.place],
    count: enabled ? spawn.count : 0,
    spawnTicks: period(enabled && spawn.everySeconds > 0, spawn.everySeconds),
    fromTick: ticksIn(spawn.fromSeconds),
    untilTick: ticksIn(spawn.untilSeconds),
    x: compileAxis(motion.x, width),
    y: compileAxis(motion.y, width),
    pursues: [motion.x, motion.y].some(({ chase, flee }) => chase.enabled || flee.enabled),
    bounceEdges: edgeMasks[motion.bounceSides],
    turnsBack: motion.atWalls === 'turn-back',
    shotTicks: period(gun.enabled, gun.everySeconds),
    shotDirection: gun.direction,
    bulletSpeed: fixed(gun.speed),
    bulletType: gun.type,
    bulletTiles: gun.type === 0 ? 0 : tiles.block | tiles.die,
    blockTiles: ifTyped(tiles.block),
    dieTiles: ifTyped(tiles.die),
    dieObjects: ifTyped(objects.die),
    leaves,
    score,
  };
}

function compilePlayer({ player }: MadeGame, width: number, height: number) {
  const { motion, gun } = player;
  const axis = ({ mode, speed, acceleration }: typeof motion.x) => ({
    mode,
    speed: fixed(speed),
    acceleration: fixed(acceleration),
  });
  const start = (pixels: number | null, length: number): number =>
    pixels === null ? (length - tile) / 2 : clamp(fixed(pixels), 0, length - tile);
  return {
    start: { x: start(player.start.x, width), y: start(player.start.y, height) },
    x: axis(motion.x),
    y: axis(motion.y),
    /** The share of its speed that an inertial player keeps each tick, out of `pixel`. */
    glide: fixed(1 - motion.friction / 100),
    stopsAtWalls: motion.stopsAtWalls,
    blockTiles: player.tiles.block,
    dieTiles: player.tiles.die,
    dieObjects: player.objects.die,
    collects: player.objects.collect,
    collectScore: player.collectScore,
    gun: { ...structuredClone(gun), speed: fixed(gun.speed), multiplies: gun.multiplies && gun.mode === 'any-way' },
  };
}

/** Turns a file's pixels, seconds and percentages into the integers that the rules run on. */
export function compile(game: MadeGame) {
  const { columns, rows } = game.field;
  const { background, level } = game;
  const [width, height] = [columns * tile, rows * tile];
  return {
    columns,
    rows,
    width,
    height,
    lives: game.lives,
    layout: background.layout,
    gridColumns: background.gridColumns,
    gridRows: background.gridRows,
    map: [...background.map],
    layerTiles: background.layers.map(({ enabled, density }) =>
      enabled ? Math.round((density * columns * rows) / 100) : 0,
    ),
    tileTypes: tileKinds(game).map(({ type }) => type),
    player: compilePlayer(game, width, height),
    kinds: game.agents.map((agent) => compileKind(agent, width)),
    timeoutTicks: period(level.timeout.enabled, level.timeout.seconds),
    timeoutWins: level.timeout.result === 'win',
    goalTypes: level.removed.enabled ? level.removed.types : null,
    bonus: level.bonus,
    fasterPercent: level.fasterPercent,
    morePercent: level.morePercent,
    lastLevel: level.last,
  };
}

export type Rules = ReturnType<typeof compile>;
export type Kind = Rules['kinds'][number];

/** The rules as they stand on one level, with that level's tiles. It never changes while the level lasts. */
export interface Arena extends Rules {
  /** Row after row. Text cannot be changed, so the state and its views share it at no cost. */
  tiles: string;
}

export function arenaFor(rules: Rules, level: number, tiles: string): Arena {
  const faster = (speed: number): number =>
    Math.min(topSpeed, scale(speed, 100 + (level - 1) * rules.fasterPercent, 100));
  const crowdPercent = 100 + (level - 1) * rules.morePercent;
  const kinds = rules.kinds.map((kind) => ({
    ...kind,
    count: scale(kind.count, crowdPercent, 100),
    spawnTicks: Math.ceil((kind.spawnTicks * 100) / crowdPercent),
    x: { ...kind.x, speed: faster(kind.x.speed) },
    y: { ...kind.y, speed: faster(kind.y.speed) },
    bulletSpeed: faster(kind.bulletSpeed),
  }));
  return { ...rules, kinds, tiles };
}

/** Like `at`, but it only ever sees kinds, which makes it much quicker in the loops over all things. */
export function kindAt({ kinds }: Arena, index: number): Kind {
  const kind = kinds[index];
  if (!kind) throw new RangeError(`There is no kind ${index}.`);
  return kind;
}
