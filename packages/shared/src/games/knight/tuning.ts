export const ticksPerSecond = 2;

export const tuning = {
  /** A hero's blow is its power plus or minus this much. */
  swing: 2,
  criticalPercent: 10,
  criticalTimes: 2,
  healPercent: 50,
  defendTakesPercent: 25,
  defendReturnsPercent: 50,
  keyPercent: 20,
  upgradePercent: 30,
  maxWeaponUpgrades: 2,
  maxArmourUpgrades: 1,
  /** The experience at which each level begins. */
  levelExperience: [0, 40, 100, 180, 280, 400],
  hpPerLevel: 13,
  manaPerLevel: 11,
  /** From this level, one more enemy than there are heroes waits at each place. */
  ambushLevel: 5,
  /** For parties of one to four: the Dragon's HP for each hero, beyond its own 150. */
  dragonExtraHp: [0, 5, 5, 6],
  choiceTicks: 20 * ticksPerSecond,
  epilogueTicks: 12 * ticksPerSecond,
  logLines: 32,
};

export const maxLevel = tuning.levelExperience.length;

export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent) / 100);
}
