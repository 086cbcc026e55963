import { below, between, chance, type Rng } from '../../engine/rng';
import { tuning } from './tuning';

/** All the luck in a fight. */
export interface Dice {
  swing(): number;
  chance(percent: number): boolean;
  below(bound: number): number;
}

export function realDice(rng: Rng): Dice {
  return {
    swing: () => between(rng, -tuning.swing, tuning.swing),
    chance: (percent) => chance(rng, percent),
    below: (bound) => below(rng, bound),
  };
}

/** Average luck, for looking ahead: a chance of one in ten comes up on every tenth throw. */
export function evenDice(): Dice {
  const owed = new Map<number, number>();
  let throws = 0;
  return {
    swing: () => 0,
    chance(percent: number): boolean {
      const sum = (owed.get(percent) ?? percent / 2) + percent;
      owed.set(percent, sum % 100);
      return sum >= 100;
    },
    below: (bound) => throws++ % bound,
  };
}
