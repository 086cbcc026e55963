import { Match } from '@coinop/shared/engine/match';
import { setupFor } from '@coinop/shared/engine/options';
import { invaders } from '@coinop/shared/games/invaders/game';
import { InputQueue } from '@coinop/shared/netcode/input';
import { MatchClient } from '@coinop/shared/netcode/match-client';
import { MatchHost } from '@coinop/shared/netcode/match-host';
import { expect, it } from 'vitest';

it('the first frame after a tab was hidden shows the live tick, with no burst of old sounds', () => {
  const setup = setupFor(invaders);
  const host = new MatchHost(new Match(invaders, setup, 'hidden'), 1, ['hard']);
  const client = new MatchClient(invaders, setup, new InputQueue(), () => {});
  const heardAtMs: number[] = [];
  let nowMs = 0;
  const send = (frame) => heardAtMs.push(...client.receive(frame.slice(), nowMs).events.map(() => nowMs));
  host.attach({ format: 'packed', isBackedUp: () => false, send }, { seats: [] });
  host.resume(nowMs, 0);
  for (; nowMs < 20_000; nowMs += 10) {
    host.advance(nowMs);
    if (nowMs < 1000) client.scene(nowMs);
  }

  const { tick, events } = client.scene(nowMs);
  expect(heardAtMs.length).toBeGreaterThan(30);
  expect(host.match.tick - tick).toBeLessThanOrEqual(6);
  expect(events.length).toBeLessThanOrEqual(heardAtMs.filter((atMs) => nowMs - atMs <= 500).length);
});
