import { closeCodes } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { describe, expect, it } from 'vitest';
import { SocketClient, until } from '../testing/socket-client';
import { TestArcade, testGames } from '../testing/test-arcade';

const on = (arcade) => ({ known: testGames, meanwhile: () => arcade.pass(10) });
const create = (arcade, options = {}) =>
  SocketClient.create(arcade.url, { game: 'runner' }, { ...on(arcade), ...options });

describe('a socket', () => {
  it('answers a broken or mistyped message with its cause, and stays open', async () => {
    const arcade = await TestArcade.start();
    const client = await create(arcade);
    const mistakes = [
      ['{"type":', 'not JSON'],
      [Buffer.from([1, 2]), 'not binary'],
      ['null', 'expected object'],
      ['{"type":"dance"}', 'type: '],
      ['{"type":"ready","ready":"yes"}', 'ready: '],
      [JSON.stringify({ type: 'chat', text: 'x'.repeat(301) }), 'at most 300'],
      ['{"type":"loadout","loadout":{"wings":2}}', 'loadout: Unrecognized key: "wings"'],
      ['{"type":"intent","intent":{"move":1}}', 'No match is running'],
      ['{"type":"hello","token":"again"}', 'hello already'],
      ['{"type":"choose","game":"chess"}', 'there is no "chess"'],
    ];
    for (const [data] of mistakes) client.socket.send(data);
    await until(() => client.all('error').length === mistakes.length);
    expect(client.all('error').map(({ message }) => message)).toEqual(
      mistakes.map(([, cause]) => expect.stringContaining(cause)),
    );
    expect(client.closeCode).toBeUndefined();
  });

  it('is closed with a code for an oversized message or a flood, and nobody else is affected', async () => {
    const arcade = await TestArcade.start();
    const [large, flood, calm] = [await create(arcade), await create(arcade), await create(arcade)];
    large.socket.send('x'.repeat(limits.messageBytes + 1));
    for (let count = 0; count <= limits.messageBurst; count++) flood.send({ type: 'ready', ready: true });
    for (let count = 0; count < 2 * limits.messagesPerSecond; count++) calm.send({ type: 'ready', ready: true });
    calm.send({ type: 'chat', text: 'Still here.' });
    await until(() => large.closeCode && flood.closeCode);
    await until(async () => (await arcade.pass(10)) || calm.last('chat'));
    expect([large.closeCode, flood.closeCode, calm.closeCode]).toEqual([
      closeCodes.tooLarge,
      closeCodes.flooding,
      undefined,
    ]);
    expect(flood.error.message).toMatch('120 messages a second');
  });

  it('must begin with a valid hello, in time, for a room that is here', async () => {
    const arcade = await TestArcade.start();
    const { ticket } = await create(arcade);
    const open = (changes = {}) => SocketClient.open(arcade.url, { ...ticket, ...changes });
    const clients = [await open(), await open(), await open({ socket: '/ws/main/elsewhere' }), await open()];
    clients[0].send({ type: 'start' });
    clients[1].send({ type: 'hello', token: 'guess' });
    clients[2].send({ type: 'hello', token: ticket.token });
    await until(() => clients.slice(0, 3).every(({ closeCode }) => closeCode));
    arcade.clock.advance(limits.helloMs + 250);
    await until(() => clients[3].closeCode);
    expect(clients.map(({ closeCode, error }) => [closeCode, error?.code])).toEqual([
      [closeCodes.refused, 'bad-message'],
      [closeCodes.refused, 'bad-token'],
      [closeCodes.moved, undefined],
      [closeCodes.refused, 'bad-message'],
    ]);
  });

  it('keeps an idle lobby up with a beat every second', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create();
    await arcade.pass(60_000);
    expect(host.all('beat').length).toBeGreaterThanOrEqual(59);
    expect(host).toMatchObject({ closeCode: undefined, me: { link: 'good' } });
  });

  it('is refused from a foreign origin, and the log says why and holds no token or code', async () => {
    const arcade = await TestArcade.start({ allowedOrigins: 'https://friend.example' });
    const { ticket } = await create(arcade, { origin: arcade.url });
    await create(arcade, { origin: 'https://friend.example' });
    await expect(create(arcade, { origin: 'https://foe.example' })).rejects.toThrow('403');
    await expect(create(arcade, { protocol: 'coinop.v9' })).rejects.toThrow('400');
    expect(arcade.logs).toContainEqual(
      expect.objectContaining({ origin: 'https://foe.example', msg: expect.stringMatching('origin') }),
    );
    expect(JSON.stringify(arcade.logs)).not.toMatch(new RegExp(`${ticket.code}|${ticket.token}`));
  });

  it('is refused past the cap on connections', async () => {
    const arcade = await TestArcade.start({ maxConnections: '1' });
    await create(arcade);
    await expect(create(arcade)).rejects.toThrow('503');
  });

  it('holds a bounded buffer for 20 spectators who stop reading, while another room plays on', async () => {
    const arcade = await TestArcade.start();
    const [host, other] = [await arcade.create(), await arcade.create()];
    const { body } = await arcade.call('POST', `/watch/${host.ticket.watch}`, {});
    const stalled = [];
    while (stalled.length < 20) stalled.push(await SocketClient.enter(arcade.url, body, on(arcade)));
    for (const { socket } of stalled) socket.pause();
    await arcade.play(other);

    const { connections } = arcade.server.arcade;
    const buffered = () => [...connections].map(({ transport }) => transport.bufferedBytes).filter(Boolean);
    const noise = { type: 'notice', code: 'restarting', message: 'x'.repeat(256 * 1024) };
    const watchers = [...connections].filter(({ transport }) => transport.socket);
    const fill = () => {
      for (const watcher of watchers) watcher.send(JSON.stringify(noise));
    };
    await until(() => fill() || buffered().filter((bytes) => bytes > limits.stalledBytes).length === 20);
    for (let more = 0; more < 10; more++) fill();
    expect(Math.max(...buffered())).toBeLessThan(limits.stalledBytes + 2 * noise.message.length);

    const { tick } = other.snapshot;
    await arcade.pass(1000);
    expect(host.room.viewers).toBe(0);
    expect(other.snapshot.tick).toBe(tick + 60);
    for (const { socket } of stalled) socket.terminate();
  });
});
