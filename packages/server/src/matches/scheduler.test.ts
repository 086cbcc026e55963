import { Match } from '@coinop/shared/engine/match';
import { setupFor } from '@coinop/shared/engine/options';
import { MatchHost } from '@coinop/shared/netcode/match-host';
import { runner } from '@coinop/shared/testing/runner';
import { describe, expect, it } from 'vitest';
import { FakeClock } from '../testing/fake-clock';
import { RoomCost } from './room-cost';
import { Scheduler } from './scheduler';

function schedule(scheduler, game, bots = [null]) {
  const host = new MatchHost(new Match(game, setupFor(runner), 'seed'), 1, bots);
  host.resume(0, 0);
  scheduler?.add(Object.assign(host, { cost: new RoomCost(0) }));
  return host;
}

describe('the scheduler', () => {
  it('runs matches of different rates on one timer, without drift', () => {
    const clock = new FakeClock();
    const scheduler = new Scheduler(clock, { spareMs: 0 });
    const hosts = [60, 60, 35].map((ticksPerSecond) => schedule(scheduler, { ...runner, ticksPerSecond }));
    clock.advance(600_001);
    expect(hosts.map(({ match }) => match.tick)).toEqual([36_000, 36_000, 21_000]);
    expect(clock.timers).toHaveLength(1);
    for (const host of hosts) scheduler.remove(host);
    expect(clock.timers).toHaveLength(0);
  });

  it('gives every match its tick before any bot thinks', () => {
    const clock = new FakeClock();
    const scheduler = new Scheduler(clock, { spareMs: 0 });
    const seen = [];
    const createBot = () => ({
      think: () => {
        seen.push(hosts.map(({ match }) => match.tick));
        return [];
      },
    });
    const hosts = [0, 1].map(() => schedule(scheduler, { ...runner, createBot }, ['hard']));
    clock.advance(51);
    expect(seen).toEqual([
      [3, 3],
      [3, 3],
    ]);
  });

  it('catches up a short hitch, and lets the clock slip after a long one', () => {
    const host = schedule(null, runner);
    host.advance(201);
    expect(host.match.tick).toBe(12);
    host.advance(10_201);
    // A quarter of a second is made up, and play goes on from there at its usual rate.
    expect(host.match.tick).toBe(12 + 16);
    for (let nowMs = 10_201; nowMs <= 11_201; nowMs++) host.advance(nowMs);
    expect(host.match.tick).toBe(12 + 16 + 60);
  });
});
