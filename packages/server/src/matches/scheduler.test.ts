import { Match } from '@coinop/shared/engine/match';
import { setupFor } from '@coinop/shared/engine/options';
import { MatchHost } from '@coinop/shared/netcode/match-host';
import { runner } from '@coinop/shared/testing/runner';
import { describe, expect, it } from 'vitest';
import { FakeClock } from '../testing/fake-clock';
import { Scheduler } from './scheduler';

function hostAt(ticksPerSecond) {
  const host = new MatchHost(new Match({ ...runner, ticksPerSecond }, setupFor(runner), 'seed'), 1, [null]);
  host.resume(0, 0);
  return host;
}

describe('the scheduler', () => {
  it('runs matches of different rates on one timer, without drift', () => {
    const clock = new FakeClock();
    const scheduler = new Scheduler(clock, () => false);
    const hosts = [60, 60, 35].map(hostAt);
    for (const host of hosts) scheduler.add(host);
    clock.advance(600_001);
    expect(hosts.map(({ match }) => match.tick)).toEqual([36_000, 36_000, 21_000]);
    expect(clock.timers).toHaveLength(1);
    for (const host of hosts) scheduler.remove(host);
    expect(clock.timers).toHaveLength(0);
  });

  it('dozes between ticks only with many matches, and only while nothing else waits for the thread', () => {
    const clock = new FakeClock();
    let isAwaited = false;
    const scheduler = new Scheduler(clock, () => isAwaited);
    const dozesInASecond = () => {
      const before = clock.dozes;
      clock.advance(1000);
      return clock.dozes - before;
    };
    for (let count = 0; count < 24; count++) scheduler.add(hostAt(60));
    expect(dozesInASecond()).toBe(0);
    scheduler.add(hostAt(60));
    expect(dozesInASecond()).toBeGreaterThanOrEqual(59);
    isAwaited = true;
    expect(dozesInASecond()).toBe(0);
  });

  it('gives every match its tick before any bot thinks', () => {
    const clock = new FakeClock();
    const scheduler = new Scheduler(clock, () => false);
    const seen = [];
    const createBot = () => ({
      think: () => {
        seen.push(hosts.map(({ match }) => match.tick));
        return [];
      },
    });
    const hosts = [0, 1].map(() => {
      const host = new MatchHost(new Match({ ...runner, createBot }, setupFor(runner), 'seed'), 1, ['hard']);
      host.resume(0, 0);
      scheduler.add(host);
      return host;
    });
    clock.advance(51);
    expect(seen).toEqual([
      [3, 3],
      [3, 3],
    ]);
  });

  it('catches up a short hitch, and lets the clock slip after a long one', () => {
    const host = hostAt(60);
    host.advance(201);
    expect(host.match.tick).toBe(12);
    host.advance(10_201);
    expect(host.match.tick).toBeLessThan(30);
  });
});
