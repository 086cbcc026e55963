import { expect, it } from 'vitest';
import { TestArcade } from '../testing/test-arcade';

it('queues an arrival who asks for that in a full room, seats them when a seat is free, and refuses any other', async () => {
  const arcade = await TestArcade.start();
  const host = await arcade.create({ game: 'blocks', mode: 'sprint' });
  expect((await arcade.askToJoin(host)).body.code).toBe('room-full');
  const guest = await arcade.join(host, { queue: true });
  expect(guest.me).toMatchObject({ role: 'spectator', queued: true });
  await host.send({ type: 'role', role: 'spectator' });
  expect(guest.me).toMatchObject({ role: 'player', queued: false });
});

it('tells the room what a member plays with, once their client has said', async () => {
  const arcade = await TestArcade.start();
  const host = await arcade.create();
  await (await arcade.join(host)).send({ type: 'device', device: 'touch' });
  expect(host.room.members.map(({ device }) => device)).toEqual([undefined, 'touch']);
});

it('lists the rooms in which a token still has a member, and no other', async () => {
  const arcade = await TestArcade.start();
  const [ann, bo] = [await arcade.create({ name: 'Ann' }), await arcade.create({ name: 'Bo' })];
  const [stays, leaves, watches] = [await arcade.join(ann), await arcade.join(bo), await arcade.watch(bo)];
  await leaves.send({ type: 'leave' });
  await arcade.play(ann);
  const tokens = [...[stays, leaves, watches].map(({ ticket }) => ticket.token), 'nonsense'];
  expect((await arcade.call('POST', '/places', { tokens })).body).toEqual([
    { room: ann.room.id, game: 'runner', mode: ann.room.mode, title: null, others: ['Ann'], seated: true },
  ]);
  expect((await arcade.call('POST', '/places', { tokens: [] })).body).toEqual([]);
});
