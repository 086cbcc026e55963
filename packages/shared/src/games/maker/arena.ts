import { clamp, fixed, pixel, scale } from '../../engine/fixed';
import { at, times } from '../../engine/lists';
import type { Agent, Brush, Design, Level } from './file';
import type { Sides } from './file-1';
import type { Preset } from './file-2';
import { coarse, edge, ticksIn, tile, topSpeed, turn } from './geometry';
import { builtIn } from './rule-file';
import { bulletPixels, caps } from './tuning';

const edgeMasks: Record<Sides | 'anywhere' | 'none', number> = {
  anywhere: 0,
  none: 0,
  'any-side': 15,
  'top-bottom': edge.top | edge.bottom,
  'left-right': edge.left | edge.right,
  ...edge,
};

function period(enabled: boolean, seconds: number): number {
  return enabled ? Math.max(1, ticksIn(seconds)) : 0;
}

/** A tile is a digit: 0 for floor, 1 for the layout's walls, then the layers, then the brushes. */
export const firstLayerDigit = 2;
export const firstBrushDigit = firstLayerDigit + caps.layers;
/** A tile that a player owns has this added to its digit for each seat, counted from 1. */
export const ownedTile = 32;
/** A tile's bits are its type, under this mask, and above that one bit for its digit. */
export const anyType = 15;

export function digitBit(digit: number): number {
  return 16 << digit;
}

/** What each digit of a tile map stands for. */
export function tileKinds({ background }: Design): Brush[] {
  const { type, colour, pattern, floorPattern, layers, brushes } = background;
  const plain = { symbol: null, drawing: null, ownerColour: false, pattern: 'by-type' } as const;
  const floor: Brush = { ...plain, name: builtIn.floor, type: 0, colour: background.floor, pattern: floorPattern };
  return [
    floor,
    { ...plain, name: builtIn.wall, type, colour, pattern },
    ...times(caps.layers, (index) => ({
      ...plain,
      name: '',
      type: layers[index]?.type ?? 0,
      colour: layers[index]?.colour ?? floor.colour,
    })),
    ...brushes,
  ];
}

function compileAxis(axis: Agent['motion']['x'], width: number, faster: (speed: number) => number) {
  const band = ({ enabled, from, to }: typeof axis.chase) => ({
    from: Math.round((from * width) / 100),
    to: enabled ? Math.round((to * width) / 100) : 0,
  });
  return {
    speed: faster(fixed(axis.speed)),
    start: axis.start,
    wanderTicks: period(axis.wander.enabled, axis.wander.seconds),
    chase: band(axis.chase),
    flee: band(axis.flee),
  };
}

/** `fasterPercent` and `crowdPercent` are this level's, and 100 on the first. */
function compileKind(game: Design, agent: Agent, fasterPercent: number, crowdPercent: number) {
  const { enabled, type, spawn, motion, gun, tiles, objects } = agent;
  const faster = (speed: number): number => Math.min(topSpeed, scale(speed, fasterPercent, 100));
  // What has no type touches nothing.
  const ifTyped = (mask: number): number => (type === 0 ? 0 : mask);
  const screenWidth = game.field.columns * tile;
  /** How a player steers it, when it is free. */
  const steered = (axis: 'x' | 'y') => {
    const { mode, acceleration } = game.player.motion[axis];
    const speed = fixed(motion[axis].speed);
    return { mode: speed === 0 ? 'off' : mode === 'off' ? 'steady' : mode, speed, acceleration: fixed(acceleration) };
  };
  return {
    type,
    width: agent.width * pixel,
    height: agent.height * pixel,
    /** A box moves no further than this without looking, so it jumps nothing. */
    stride: Math.min(tile, agent.width * pixel, agent.height * pixel),
    spawnEdges: edgeMasks[spawn.place],
    count: scale(enabled ? spawn.count : 0, crowdPercent, 100),
    spawnTicks: Math.ceil((period(enabled && spawn.everySeconds > 0, spawn.everySeconds) * 100) / crowdPercent),
    fromTick: ticksIn(spawn.fromSeconds),
    untilTick: ticksIn(spawn.untilSeconds),
    preset: motion.preset as Preset | 'bullet',
    x: compileAxis(motion.x, screenWidth, faster),
    y: compileAxis(motion.y, screenWidth, faster),
    steered: { x: steered('x'), y: steered('y') },
    pursues: [motion.x, motion.y].some(({ chase, flee }) => chase.enabled || flee.enabled),
    bounceEdges: edgeMasks[motion.bounceSides],
    turnsBack: motion.atWalls === 'turn-back',
    speed: coarse(faster(fixed(motion.speed))),
    /** Players get no faster from level to level. */
    playerSpeed: coarse(fixed(motion.speed)),
    facing: motion.facing,
    keepsGoing: motion.keepsGoing,
    reverses: motion.reverses,
    gravity: coarse(fixed(motion.gravity)),
    jump: coarse(fixed(motion.jump)),
    airJumps: motion.airJumps,
    turnSteps: Math.round((motion.turnDegrees * turn) / 360),
    thrust: coarse(fixed(motion.thrust)),
    /** The share of its speed that it keeps each tick, out of `pixel`. */
    glide: fixed(1 - motion.drag / 100),
    wraps: motion.wraps,
    steering: motion.steering,
    skillPercent: motion.skillPercent,
    shotTicks: period(gun.enabled, gun.everySeconds),
    shotDirection: gun.direction,
    bulletSpeed: faster(fixed(gun.speed)),
    blockTiles: ifTyped(tiles.block),
    dieTiles: ifTyped(tiles.die),
    dieObjects: ifTyped(objects.die),
    leaves: agent.leaves <= game.agents.length ? agent.leaves : 0,
    score: agent.score,
  };
}

export type Kind = ReturnType<typeof compileKind>;

function bulletOf(shooter: Kind, type: Kind['type'], blockTiles: number): Kind {
  const size = bulletPixels * pixel;
  const harmless = { count: 0, spawnTicks: 0, shotTicks: 0, dieTiles: 0, dieObjects: 0, leaves: 0, score: 0 };
  return {
    ...shooter,
    ...harmless,
    preset: 'bullet',
    wraps: false,
    width: size,
    height: size,
    stride: size,
    type,
    blockTiles,
  };
}

/** The player's form, as the kind that a player starts as. */
function playerKindOf(game: Design, blank: Agent): Kind {
  const { motion, width, height, tiles } = game.player;
  const { x, y, ...numbers } = motion;
  const kind = compileKind(game, { ...blank, width, height, motion: { ...blank.motion, ...numbers } }, 100, 100);
  const axis = ({ mode, speed, acceleration }: typeof x) => ({
    mode,
    speed: fixed(speed),
    acceleration: fixed(acceleration),
  });
  return { ...kind, type: 0, count: 0, dieObjects: 0, blockTiles: tiles.block, steered: { x: axis(x), y: axis(y) } };
}

function compilePlayer({ player }: Design, width: number, height: number) {
  const { motion, gun } = player;
  const start = (pixels: number | null, length: number): number =>
    pixels === null ? (length - tile) / 2 : clamp(fixed(pixels), 0, length - tile);
  return {
    start: { x: start(player.start.x, width), y: start(player.start.y, height) },
    /** The share of its speed that an inertial player keeps each tick, out of `pixel`. */
    glide: fixed(1 - motion.friction / 100),
    stopsAtWalls: motion.stopsAtWalls,
    safeTicks: ticksIn(player.safeSeconds),
    dieTiles: player.tiles.die,
    dieObjects: player.objects.die,
    collects: player.objects.collect,
    collectScore: player.collectScore,
    gun: { ...gun, speed: fixed(gun.speed), multiplies: gun.multiplies && gun.mode === 'any-way' },
  };
}

export const leastTiles = 5;

export function levelAt({ levels }: Design, level: number): Level | undefined {
  return levels[(level - 1) % levels.length];
}

export function sizeOfLevel({ map }: Level): { columns: number; rows: number } {
  return { columns: Math.max(leastTiles, ...map.map((row) => row.length)), rows: Math.max(leastTiles, map.length) };
}

/** Turns a file's pixels, seconds and percentages into the integers that one level runs on. */
export function compileArena(game: Design, level: number, blank: Agent) {
  const drawn = levelAt(game, level);
  const { columns, rows } = drawn ? sizeOfLevel(drawn) : game.field;
  const [width, height] = [columns * tile, rows * tile];
  const { timeout, removed, fasterPercent, morePercent } = game.level;
  const agents = game.agents.map((agent) =>
    compileKind(game, agent, 100 + (level - 1) * fasterPercent, 100 + (level - 1) * morePercent),
  );
  const bullets = game.agents.map(({ gun, tiles }, index) =>
    bulletOf(at(agents, index), gun.type, gun.type === 0 ? 0 : tiles.block | tiles.die),
  );
  const player = playerKindOf(game, blank);
  const types = tileKinds(game).map(({ type }) => type);
  return {
    level,
    columns,
    rows,
    width,
    height,
    /** The agents, then the bullet of each, then the player and its bullet. */
    kinds: [...agents, ...bullets, player, bulletOf(player, 0, game.player.gun.tiles.die)],
    agents: agents.length,
    playerKind: 2 * agents.length,
    /** The form lets some agent die, and these are the types that any dies on. */
    hasMortals: agents.some(({ dieObjects, dieTiles }) => dieObjects + dieTiles > 0),
    feared: agents.reduce((mask, { dieObjects }) => mask | dieObjects, 0),
    tileBits: Int32Array.from({ length: ownedTile }, (_, digit) =>
      digit < types.length ? at(types, digit) | digitBit(digit) : 0,
    ),
    player: compilePlayer(game, width, height),
    timeoutTicks: period(timeout.enabled, timeout.seconds),
    timeoutWins: timeout.result === 'win',
    goalTypes: removed.enabled ? removed.types : null,
  };
}

/** The numbers of one level. It never changes. */
export type Arena = ReturnType<typeof compileArena>;

/** Like `at`, but it only ever sees kinds, which makes it much quicker in the loops over all things. */
export function kindAt({ kinds }: Arena, index: number): Kind {
  const kind = kinds[index];
  if (!kind) throw new RangeError(`There is no kind ${index}.`);
  return kind;
}
