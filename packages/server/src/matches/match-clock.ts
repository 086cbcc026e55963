import type { Policies } from '@coinop/shared/engine/policies';
import type { Clock } from '../system/clock';

/** The time that one match runs on. It differs from real time only where a test has sped the clock up. */
export interface MatchClock {
  nowMs(): number;
  fromReal(ms: number): number;
  toReal(ms: number): number;
  countdownMs: number;
}

export function matchClock(clock: Clock, { clientsKeepTime, countdownMs }: Policies): MatchClock {
  const speed = clientsKeepTime ? 1 : clock.matchSpeed;
  return {
    nowMs: () => clock.nowMs() * speed,
    fromReal: (ms) => ms * speed,
    toReal: (ms) => ms / speed,
    countdownMs: (countdownMs * speed) / clock.matchSpeed,
  };
}
