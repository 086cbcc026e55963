import { readdirSync, readFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { expect } from '@playwright/test';
import { test } from './site';

test('one thread, for replays, gives way to ticks, and not so far that other programs starve it', async ({ site }) => {
  const server = await site.server([]);
  const response = await fetch(`${server.url}/api/v1/takeovers?tick=0&seat=0`, {
    method: 'POST',
    headers: { 'content-type': 'application/octet-stream' },
    body: readFileSync('packages/shared/fixtures/knight-quest-rules-1.coinop'),
  });
  expect(response.status).toBe(201);
  const priorities = readdirSync(`/proc/${server.child.pid}/task`).map((thread) => getPriority(Number(thread)));
  expect(priorities.filter((priority) => priority !== getPriority())).toEqual([10]);
});
