import { runner } from '@coinop/shared/testing/runner';
import { expect, it } from 'vitest';
import { until } from '../testing/socket-client';
import { TestArcade } from '../testing/test-arcade';
import { buildReplay } from './replay-builder';
import { replaysAtOnce } from './replay-queue';

function orderFor(ticks) {
  const choice = { game: 'runner', mode: 'dash', options: { ticks: ticks + 1 }, content: null };
  const match = {
    version: 2,
    id: 'm',
    choice,
    rulesVersion: 1,
    document: null,
    seed: 's',
    loadouts: [{}],
    start: null,
  };
  const result = {
    ...choice,
    match: 'm',
    result: 'timeout',
    reason: '',
    durationMs: 0,
    seats: [],
    record: null,
    unrated: '',
  };
  return {
    make: 'new',
    match: JSON.stringify(match),
    result: JSON.stringify(result),
    journal: '[]',
    endTick: ticks,
    endedAt: 0,
  };
}

it('a short replay is done while a long one that was begun before it is still being built', async () => {
  let isShortDone = false;
  // The long one goes on until the short one is done, or else runs for three hours of play.
  const step = (state, command, emit) => {
    if (isShortDone) throw new Error('Overtaken.');
    runner.step(state, command, emit);
  };
  const long = buildReplay([{ ...runner, step }], orderFor(3 * 3600 * 60));
  expect(await buildReplay([runner], orderFor(60))).toHaveProperty('file');
  isShortDone = true;
  expect(await long).toEqual({ fault: 'Overtaken.' });
});

it('no number of long matches keeps a short one waiting', async () => {
  const arcade = await TestArcade.start();
  const begun = [];
  const { buildReplay: build } = arcade;
  arcade.buildReplay = (order) =>
    JSON.parse(order.result).durationMs > 1000 ? new Promise(() => begun.push(order)) : build(order);
  for (let count = 0; count < replaysAtOnce.short + 2; count++) {
    const { match, result } = orderFor(1);
    const row = {
      room_id: 'gone',
      status: 'ended',
      epoch: 1,
      attempts: 0,
      data: match,
      updated_at: arcade.clock.dateMs(),
    };
    await arcade.db
      .insertInto('matches')
      .values({ id: `long${count}`, ...row })
      .execute();
    const data = JSON.stringify({ ...JSON.parse(result), durationMs: 3_600_000 });
    await arcade.db
      .insertInto('results')
      .values({ match_id: `long${count}`, at: 0, data })
      .execute();
    void arcade.arcade.replays.add(`long${count}`);
  }
  await until(() => begun.length === replaysAtOnce.long);
  const host = await arcade.create({ options: { ticks: 60 } });
  await arcade.play(host);
  await arcade.pass(1500);
  expect([(await arcade.call('GET', `/replays/${host.result.match}`)).status, begun.length]).toEqual([
    200,
    replaysAtOnce.long,
  ]);
});
