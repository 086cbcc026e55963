import { describe, expect, it } from 'vitest';
import { topOut } from '../testing/blocks-duel';
import { TestArcade } from '../testing/test-arcade';
import { patienceMs } from './machine/matchmaking';

const ready = { type: 'ready', ready: true };
const seated = (client) => client.room.match?.seats.map(({ name, bot }) => (bot ? 'bot' : name));

async function find(arcade, name, request = {}, secret?) {
  const client = await arcade.create(
    { name, game: 'blocks', find: true, ...request },
    secret ?? (await arcade.profile()),
  );
  await client.send(ready);
  return client;
}

async function duel() {
  const arcade = await TestArcade.start();
  const [ann, ben] = [await find(arcade, 'Ann'), await find(arcade, 'Ben')];
  await arcade.pass(3000);
  return { arcade, ann, ben };
}

describe('finding a match', () => {
  it('gives the first a bot, and then seats them with the next who comes', async () => {
    const arcade = await TestArcade.start();
    const ann = await find(arcade, 'Ann');
    expect(seated(ann)).toEqual(['Ann', 'bot']);
    await arcade.pass(5000);
    const ben = await find(arcade, 'Ben');
    expect([seated(ann), ben.room.id, ann.result.reason]).toEqual([
      ['Ann', 'Ben'],
      ann.room.id,
      'An opponent has arrived.',
    ]);
  });

  it('brings together those who ask in the same instant, and opens another room when one is full', async () => {
    const arcade = await TestArcade.start();
    const asked = Array.from({ length: 10 }, () =>
      arcade.call('POST', '/rooms', { name: 'Ann', game: 'blocks', find: true }),
    );
    const codes = (await Promise.all(asked)).map(({ body }) => body.code);
    expect([...new Set(codes)].map((code) => codes.filter((each) => each === code).length).sort()).toEqual([1, 9]);
  });

  it('keeps those with touch apart from a room for keyboards, and leaves an open room to its host', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ game: 'blocks' });
    await host.send({ type: 'policy', open: true, matchmaking: true });
    const clients = [host, await find(arcade, 'Ann'), await find(arcade, 'Ben', { options: { devices: true } })];
    expect(new Set(clients.map(({ room }) => room.id)).size).toBe(3);
  });

  it.each([
    [{ mode: 'sprint' }, 'find: strangers cannot be matched for Sprint.'],
    [{ options: { wins: 3 } }, 'find: it takes the standard options.'],
  ])('refuses %j', async (request, message) => {
    const arcade = await TestArcade.start();
    const { body } = await arcade.call('POST', '/rooms', { name: 'Ann', game: 'blocks', find: true, ...request });
    expect(body.message).toBe(message);
  });

  it('gives no stranger a say over another, not even after a restart', async () => {
    const { arcade, ann } = await duel();
    await arcade.restart();
    const back = await arcade.rejoin(ann);
    await back.send({ type: 'stop' });
    expect([back.room.host, back.error.code, seated(back)]).toEqual([null, 'not-allowed', ['Ann', 'Ben']]);
  });

  it('lets a third watch, and seats only those who are ready once the others have had their time', async () => {
    const { arcade, ann, ben } = await duel();
    const cho = await find(arcade, 'Cho');
    expect(seated(cho)).toEqual(['Ann', 'Ben']);
    await topOut(arcade, ben);
    await ann.send(ready);
    expect(ann.room.match).toBeNull();
    await arcade.pass(patienceMs);
    expect(seated(ben)).toEqual(['Ann', 'Cho']);
  });

  it('starts again at once when all are ready, and never for someone who is not', async () => {
    const { arcade, ann, ben } = await duel();
    await topOut(arcade, ben);
    await arcade.pass(60_000);
    expect(ann.room.match).toBeNull();
    for (const client of [ann, ben]) await client.send(ready);
    expect(seated(ann)).toEqual(['Ann', 'Ben']);
  });

  it.each([
    ['has paused', (ann) => ann.send({ type: 'pause', paused: true })],
    ['has gone', (ann) => ann.drop()],
  ])('does not seat someone who %s, or let them hold a newcomer up', async (_, stall) => {
    const arcade = await TestArcade.start();
    await stall(await find(arcade, 'Ann'));
    const ben = await find(arcade, 'Ben');
    expect(seated(ben)).toEqual(['Ben', 'bot']);
  });

  it('gives the win and its rating to whoever is left when the others quit', async () => {
    const { arcade, ann, ben } = await duel();
    await ben.send({ type: 'quit' });
    await arcade.pass(1000);
    expect(ann.result).toMatchObject({ result: 'finished', record: null, seats: [{ place: 1 }, { forfeited: true }] });
    const { entries } = (await arcade.call('GET', '/ratings/blocks/versus')).body;
    expect(entries.map(({ name }) => name)).toEqual(['Ann', 'Ben']);
  });

  it('moves no rating when the operator closes the room', async () => {
    const { arcade, ann, ben } = await duel();
    const cho = await find(arcade, 'Cho');
    await topOut(arcade, ben);
    for (const client of [ann, ben, cho]) await client.send(ready);
    await arcade.pass(3000);
    const ratings = async () => (await arcade.call('GET', '/ratings/blocks/versus')).body.entries;
    await topOut(arcade, cho);
    const before = await ratings();
    expect([seated(ann).length, before.length]).toEqual([3, 2]);
    arcade.arcade.directory.get(ann.room.id).close();
    await arcade.pass(1000);
    expect(await ratings()).toEqual(before);
  });

  it('ends a pause that holds a third up, and not the match', async () => {
    const { arcade, ann, ben } = await duel();
    const { id } = ann.room.match;
    await find(arcade, 'Cho');
    await ben.send({ type: 'pause', paused: true });
    await arcade.pass(patienceMs + 500);
    expect(ann.room.match).toMatchObject({ id, pause: null });
  });

  it('waits only once for someone who has stopped playing', async () => {
    const { arcade, ann, ben } = await duel();
    await topOut(arcade, ben);
    await ann.send(ready);
    await arcade.pass(patienceMs + 500);
    expect(seated(await find(arcade, 'Cho'))).toEqual(['Ann', 'Cho']);
  });

  it('does not match a profile with itself', async () => {
    const arcade = await TestArcade.start();
    const secret = await arcade.profile();
    const [, second] = [await find(arcade, 'Ann', {}, secret), await find(arcade, 'Ann', {}, secret)];
    expect(seated(second)).toEqual(['Ann', 'bot']);
  });
});

it('an open room is listed with its code, but not while it is locked or hides it', async () => {
  const arcade = await TestArcade.start();
  const host = await arcade.create();
  const codes = [];
  for (const policy of [
    { listed: true },
    { listed: false, open: true },
    { locked: true },
    { locked: false, hideCode: true },
  ]) {
    await host.send({ type: 'policy', ...policy });
    codes.push((await arcade.call('GET', '/rooms')).body[0].code);
  }
  expect(codes).toEqual([undefined, host.ticket.code, undefined, undefined]);
});
