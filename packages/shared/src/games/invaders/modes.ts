import { pixel, scale } from '../../engine/fixed';
import { at } from '../../engine/lists';
import type { ModeId } from './state';
import {
  type AlienKind,
  campaign,
  campaignShip,
  crewScale,
  endless,
  endlessShip,
  onslaught,
  onslaughtShips,
  type ShipSpec,
  type ShipType,
  shipShape,
  towerShape,
} from './tuning';

/** All that sets one mode apart from the others. */
export interface ModeRules {
  /** What a wave is called. */
  waveName: 'Level' | 'Wave';
  /** Clearing this one wins. */
  lastWave: number | null;
  ship(type: ShipType): ShipSpec;
  /** What a hit costs: one of the shared lives, or the ship's own hull points. */
  stake: 'lives' | 'hull';
  safeTicks: number;
  hasTowers: boolean;
  /** Mixed waves, raiders and bosses, with a shop in between. */
  escalates: boolean;
  pointScale: number;
  extraLifeScore: number;

  firstDirection: 1 | -1;
  stridePixels: number;
  dropPixels: number;
  strideCost(survivors: number): number;
  /** Null keeps the speed that the pack had. */
  marchSpeed(wave: number): number | null;
  /** Applied to the speed at each reversal and each clear. */
  speedUpPercent: number;
  /** The match is lost when the pack's lowest alien reaches down to here. */
  landingY: number;

  /** Chances in 10,000, for each alien and tick. Null if the pack fires as it steps instead. */
  fireRates: Partial<Record<AlienKind, number>> | null;
  firePercent(wave: number, players: number): number;
  missileSpeed(wave: number): number;
}

/** 100 in the first wave. The gain is `perWave` at first and itself grows, so that no set of upgrades holds out. */
function grown(wave: number, perWave: number): number {
  return 100 + scale(perWave * (wave - 1), onslaught.steepenWaves + wave - 1, onslaught.steepenWaves);
}

const belowShips = shipShape.y + shipShape.height + 1;

export const modeRules: Record<ModeId, ModeRules> = {
  campaign: {
    waveName: 'Level',
    lastWave: campaign.levels.length,
    ship: () => campaignShip,
    stake: 'lives',
    safeTicks: 120,
    hasTowers: false,
    escalates: false,
    pointScale: 1,
    extraLifeScore: 1500,
    firstDirection: 1,
    stridePixels: 2,
    dropPixels: 12,
    strideCost: (survivors) => campaign.marchCost * survivors,
    marchSpeed: (wave) => at(campaign.levels, wave - 1).marchGain,
    speedUpPercent: 100,
    landingY: belowShips,
    fireRates: null,
    firePercent: (wave, players) => forCrew(at(campaign.levels, wave - 1).firePercent, 'fire', players),
    missileSpeed: (wave) => at(campaign.levels, wave - 1).missileSpeed,
  },
  endless: {
    waveName: 'Wave',
    lastWave: null,
    ship: () => endlessShip,
    stake: 'lives',
    safeTicks: 120,
    hasTowers: true,
    escalates: false,
    pointScale: 10,
    extraLifeScore: 15_000,
    firstDirection: -1,
    stridePixels: 1,
    dropPixels: 4,
    strideCost: () => pixel,
    marchSpeed: (wave) => (wave === 1 ? endless.glide : null),
    speedUpPercent: endless.speedUpPercent,
    landingY: towerShape.y,
    fireRates: { gunner: 15, soldier: 2, grunt: 1 },
    firePercent: (_wave, players) => forCrew(100, 'lightFire', players),
    missileSpeed: () => endless.missileSpeed,
  },
  onslaught: {
    waveName: 'Wave',
    lastWave: null,
    ship: (type) => onslaughtShips[type],
    stake: 'hull',
    safeTicks: 60,
    hasTowers: false,
    escalates: true,
    pointScale: 1,
    extraLifeScore: 0,
    firstDirection: 1,
    stridePixels: 2,
    dropPixels: 8,
    strideCost: (survivors) => onslaught.marchCost * (survivors + onslaught.ballast),
    marchSpeed: (wave) => scale(onslaught.marchGain, grown(wave, onslaught.growth.march), 100),
    speedUpPercent: 100,
    landingY: belowShips,
    fireRates: { gunner: 9, tank: 5, soldier: 4, diver: 3, grunt: 2 },
    firePercent: (wave, players) => forCrew(grown(wave, onslaught.growth.fire), 'fire', players),
    missileSpeed: (wave) =>
      scale(onslaught.missileSpeed, Math.min(200, grown(wave, onslaught.growth.missileSpeed)), 100),
  },
};

export function forCrew(value: number, what: keyof typeof crewScale, players: number): number {
  return scale(value, at(crewScale[what], players - 1), 100);
}
