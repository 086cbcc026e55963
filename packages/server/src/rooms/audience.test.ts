import { limits } from '@coinop/shared/protocol/limits';
import { expect, it } from 'vitest';
import { gather } from './testing/runners';

async function watched(count = 6) {
  const room = await gather(count, { mode: 'team' });
  await room.host.send({ type: 'policy', seating: 'heats' }, { type: 'start' });
  return { ...room, watcher: await room.watch() };
}

const totalOf = (client, reaction) =>
  client.all('audience').reduce((sum, each) => sum + (each.reactions[reaction] ?? 0), 0);

it.each(['packed', 'json'])(
  'a %s spectator chooses heats, and a player only once their own is over',
  async (format) => {
    const { arcade, host, people } = await watched();
    const watcher = await arcade.watch(host, format);
    const [first, second, third] = host.room.matches.map(({ id }) => id);
    await watcher.send({ type: 'watch', matches: [third, second, third, 'nothing'] });
    await host.send({ type: 'watch', matches: [third] });
    expect([watcher.room.following, host.room.following]).toEqual([[third, second], [first]]);
    await arcade.pass(3000);
    await people[2].send({ type: 'intent', intent: { move: 1 } });
    await people[5].send({ type: 'intent', intent: { move: -1 } });
    await arcade.pass(200);
    const signs = watcher
      .all('snapshot')
      .slice(-2)

      .map(({ heat, view }) => `${heat}: ${view.public.places.map(Math.sign)}`);
    expect(signs.sort()).toEqual(['1: 1,0', '2: 0,-1']);
    await host.send({ type: 'quit' });
    expect(host.room.following).toEqual([third]);
  },
);

it('reactions reach others as totals, bounded for each person and for the room', async () => {
  const { arcade, host, watcher, watch } = await watched(2);
  await watcher.send(...Array(15).fill({ type: 'react', reaction: 'wow' }));
  await arcade.pass(1000);
  expect([totalOf(host, 'wow'), watcher.error.code]).toEqual([limits.spectatorMessagesPerTenSeconds, 'rate-limited']);
  const crowd = [];
  while (crowd.length < 12) crowd.push(await watch());
  for (const each of crowd) for (let count = 0; count < 10; count++) each.sendNow({ type: 'react', reaction: 'clap' });
  await arcade.pass(1000);
  expect(totalOf(host, 'clap')).toBe(limits.reactionsPerSecond / 2);
});

it('each spectator backs one winner, early in the round', async () => {
  const { arcade, host, people, watcher, watch } = await watched();
  const [other, reloader] = [await watch(), await watch()];
  const [a, b] = people.map(({ room }) => room.you);
  await watcher.send(
    { type: 'predict', winner: a },
    { type: 'predict', winner: b },
    { type: 'predict', winner: 'nobody' },
  );
  for (const each of [other, reloader, host]) await each.send({ type: 'predict', winner: b });
  reloader.drop();
  await arcade.pass(1000 * limits.predictionSeconds + 4000);
  await other.send({ type: 'predict', winner: a });
  expect(host.last('audience')).toEqual({
    type: 'audience',
    reactions: {},
    predictions: { [b]: 2 },
    takesPredictions: false,
  });
  expect([watcher, host, other].map(({ error }) => error.message)).toEqual([
    'winner: nobody with that id is playing.',
    'Only those who watch can predict the winner.',
    'Predictions are closed until the next round.',
  ]);
  await host.send({ type: 'stop' }, { type: 'start' });
  await arcade.pass(1000);
  expect(host.last('audience')).toMatchObject({ takesPredictions: true });
  expect(host.last('audience').predictions).toEqual({});
});

it('the host can turn it all off, or mute one person', async () => {
  const { arcade, host, people, watcher } = await watched(2);
  await host.send({ type: 'mute', member: people[1].room.you, muted: true });
  await people[1].send({ type: 'react', reaction: 'laugh' });
  await host.send({ type: 'policy', audience: false });
  await watcher.send({ type: 'react', reaction: 'laugh' }, { type: 'predict', winner: host.room.you });
  await arcade.pass(1000);
  expect([totalOf(host, 'laugh'), watcher.all('error').length, host.last('audience').takesPredictions]).toEqual([
    0,
    2,
    false,
  ]);
});
