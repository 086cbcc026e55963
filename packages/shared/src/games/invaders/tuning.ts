import { fixed } from '../../engine/fixed';

/** Lengths are in pixels. `top` is where shots vanish, and `ground` is where missiles do. */
export const board = { width: 224, left: 4, right: 220, top: 24, ground: 228 } as const;
export const packShape = { columns: 11, rows: 5, cellWidth: 16, cellHeight: 12, x: 26, y: 48 } as const;
export const alienSize = { width: 12, height: 8 } as const;
export const shipShape = { y: 216, reach: 6, height: 8 } as const;
export const towerShape = { xs: [56, 112, 168], y: 192, reach: 8, height: 12, health: 10 } as const;
/** Where ships start when they cannot have the middle: clear of the towers and of each other. */
export const lanes = [84, 140, 28, 196] as const;
export const projectileLength = 4;
/** Projectile speeds are in these parts of a pixel a tick. */
export const speedScale = 16;

export const ticksPerSecond = 60;
export const stageTicks = { cleared: 45, arriving: 45, ending: 75, shopAlone: 2700, shopTogether: 1200, closing: 30 };
export const startingLives = 3;
/** What each further player adds. Endless has no cap on missiles, so every ship is hit as often as one alone. */
export const livesPerMate = { campaign: 1, endless: 3, onslaught: 0 } as const;

// biome-ignore format: a list
export const alienKinds = [
  'grunt', 'soldier', 'gunner', 'tank', 'diver', 'sniper', 'boss', 'saucer', 'warden', 'weaver',
] as const;
export type AlienKind = (typeof alienKinds)[number];

/** The one called `boss` is the Queen. */
const bossKinds = ['boss', 'warden', 'weaver'] as const;
export type BossKind = (typeof bossKinds)[number];

export function isBoss(kind: string): kind is BossKind {
  return bossKinds.some((boss) => boss === kind);
}

export const waveKinds = ['pack', 'raid', ...bossKinds] as const;
export type WaveKind = (typeof waveKinds)[number];

export const missileKinds = ['dart', 'bomb', 'needle', 'orb'] as const;
export type MissileKind = (typeof missileKinds)[number];

/** `damage` is in hull points, and `speed` in percent of the wave's missile speed. */
export const missiles: Record<MissileKind, { damage: number; speed: number; reach: number }> = {
  dart: { damage: 1, speed: 100, reach: 0 },
  bomb: { damage: 2, speed: 70, reach: 2 },
  needle: { damage: 3, speed: 300, reach: 0 },
  orb: { damage: 2, speed: 100, reach: 1 },
};

/** `reach` is half the width. `points` is multiplied by the mode's `pointScale`. */
export const aliens: Record<AlienKind, { points: number; missile: MissileKind; reach: number; height: number }> = {
  grunt: { points: 10, missile: 'dart', reach: 6, height: 8 },
  soldier: { points: 20, missile: 'dart', reach: 6, height: 8 },
  gunner: { points: 30, missile: 'dart', reach: 6, height: 8 },
  tank: { points: 40, missile: 'bomb', reach: 6, height: 8 },
  diver: { points: 50, missile: 'dart', reach: 6, height: 8 },
  sniper: { points: 100, missile: 'needle', reach: 7, height: 10 },
  boss: { points: 750, missile: 'orb', reach: 22, height: 26 },
  saucer: { points: 100, missile: 'dart', reach: 8, height: 7 },
  warden: { points: 750, missile: 'needle', reach: 20, height: 20 },
  weaver: { points: 750, missile: 'dart', reach: 18, height: 20 },
};

export const campaign = {
  /** By level. The pack gains `marchGain` a tick, and steps when it has `marchCost` for each survivor. */
  levels: [
    { marchGain: 16, missileSpeed: 20, firePercent: 50, maxMissiles: 3 },
    { marchGain: 20, missileSpeed: 24, firePercent: 60, maxMissiles: 4 },
    { marchGain: 24, missileSpeed: 28, firePercent: 70, maxMissiles: 5 },
  ],
  marchCost: 16,
  fireGapTicks: 20,
  /** So that standing still is never safe. */
  aimedPercent: 35,
} as const;

export const endless = { glide: fixed(1 / 8), speedUpPercent: 101, missileSpeed: 16 } as const;

export const onslaught = {
  marchGain: 26,
  marchCost: 16,
  /** The pack marches as if it had this many more, so that its last alien can still be hit. */
  ballast: 6,
  missileSpeed: 20,
  /** What each wave adds, in percent of the first. */
  growth: { march: 7, fire: 36, missileSpeed: 4 },
  /** After so many waves, they have added twice that on average. */
  steepenWaves: 5,
  bossEvery: 5,
  /** From this wave on, every other wave puts one more row in armour. */
  armourFromWave: 6,
  maxSnipers: 3,
  maxDivers: 4,
  diveEveryTicks: 200,
  ramDamage: 2,
  sniperHealth: 3,
  bossHealth: 50,
  /** A raid has more divers in the air, sends them this much sooner, and brings more snipers. */
  raid: { divers: 2, divePercent: 45, snipers: 1 },
} as const;

/** A raider rests, flies to its next place, shows what it is about to do, and does it. */
export const raiderTicks = {
  diver: { rest: 30, flight: 130, tell: 0 },
  sniper: { rest: 70, flight: 80, tell: 50 },
  boss: { rest: 30, flight: 60, tell: 45 },
  warden: { rest: 36, flight: 70, tell: 60 },
  weaver: { rest: 40, flight: 50, tell: 50 },
  saucer: { rest: 30, flight: 330, tell: 0 },
} as const;
export const saucer = { everyTicks: 1560, y: 32, minSurvivors: 8 } as const;

export const shipTypes = ['standard', 'quick', 'rocket'] as const;
export type ShipType = (typeof shipTypes)[number];

export const shotKinds = ['bolt', 'lance', 'rocket', 'warhead'] as const;
export type ShotKind = (typeof shotKinds)[number];

/** A shot spends one `power` for each point of health that it takes, and flies on while it has any left. */
export const shots: Record<ShotKind, { power: number; reach: number; blastRadius: number }> = {
  bolt: { power: 1, reach: 1, blastRadius: 0 },
  lance: { power: 5, reach: 2, blastRadius: 0 },
  rocket: { power: 2, reach: 1, blastRadius: 16 },
  warhead: { power: 6, reach: 2, blastRadius: 24 },
};

export interface ShipSpec {
  /** In fixed point, a tick. */
  speed: number;
  cooldownTicks: number;
  shotSpeed: number;
  shot: ShotKind;
  /** Null if holding fire repeats the plain shot. */
  charge: { shot: ShotKind; ticks: number } | null;
  hull: number;
}

const plainShip = { shot: 'bolt', charge: null, hull: 1 } as const;
export const campaignShip: ShipSpec = { ...plainShip, speed: fixed(1.5), cooldownTicks: 30, shotSpeed: 64 };
export const endlessShip: ShipSpec = { ...plainShip, speed: fixed(2), cooldownTicks: 24, shotSpeed: 32 };

export const onslaughtShips: Record<ShipType, ShipSpec> = {
  standard: {
    speed: fixed(1.75),
    cooldownTicks: 20,
    shotSpeed: 72,
    shot: 'bolt',
    charge: { shot: 'lance', ticks: 54 },
    hull: 8,
  },
  quick: {
    speed: fixed(2.5),
    cooldownTicks: 18,
    shotSpeed: 88,
    shot: 'bolt',
    charge: { shot: 'lance', ticks: 54 },
    hull: 7,
  },
  rocket: {
    speed: fixed(1.25),
    cooldownTicks: 46,
    shotSpeed: 52,
    shot: 'rocket',
    charge: { shot: 'warhead', ticks: 78 },
    hull: 11,
  },
};

export const wares = [
  'thrusters',
  'capacitor',
  'autoloader',
  'plating',
  'deflector',
  'flak',
  'piercer',
  'twin',
  'repair',
] as const;
export type Ware = (typeof wares)[number];

export const prices: Record<Ware, number> = {
  thrusters: 400,
  capacitor: 600,
  autoloader: 1600,
  plating: 1000,
  deflector: 1800,
  flak: 1400,
  piercer: 3500,
  twin: 5000,
  repair: 500,
};

export const upgradeEffects = {
  thrust: fixed(0.5),
  chargePercent: 55,
  cooldownPercent: 70,
  platingHull: 3,
  piercerPower: 1,
  twinOffset: 4,
  flakReach: 3,
  repairHull: 3,
} as const;

/** In percent, for 1 to 4 players. Towers and bosses are toughened, and prices lowered, like `fire`. */
export const crewScale = {
  fire: [100, 150, 200, 250],
  /** Where nothing caps the missiles and no hull soaks them up, more ships already mean more hits. */
  lightFire: [100, 110, 120, 130],
  speed: [100, 125, 150, 175],
} as const;
