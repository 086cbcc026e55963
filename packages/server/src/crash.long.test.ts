import { invaders } from '@coinop/shared/games/invaders/game';
import { games } from '@coinop/shared/games/registry';
import { closeCodes } from '@coinop/shared/protocol/errors';
import { readReplay } from '@coinop/shared/replay/file';
import { verifyReplay } from '@coinop/shared/replay/verify';
import { describe, expect, it, onTestFinished } from 'vitest';
import { call } from './testing/http';
import { ServerProcess } from './testing/server-process';
import { SocketClient, until } from './testing/socket-client';
import { testDatabaseUrl } from './testing/test-arcade';

async function databaseFlags() {
  const url = await testDatabaseUrl();
  return url ? ['--database-url', url] : [];
}

describe('a real server process', () => {
  it('resumes Invaders and Action Blocks after SIGKILL and after SIGTERM, with the same seats and tokens', async () => {
    const server = await ServerProcess.start();
    onTestFinished(() => server.dispose());
    let clients = [];
    for (const request of [{ game: 'invaders' }, { game: 'blocks', mode: 'versus' }]) {
      const host = await SocketClient.create(server.url, request);
      clients.push(host, await SocketClient.join(server.url, host.ticket.code));
      host.send({ type: 'start' });
    }
    await until(() => clients.every(({ snapshot }) => snapshot?.tick > 150));

    for (const signal of ['SIGKILL', 'SIGTERM']) {
      const exitCode = await server.stop(signal);
      await until(() => clients.every(({ closeCode }) => closeCode));
      await server.start();
      const back = await Promise.all(clients.map((client) => client.rejoin()));
      await until(() => back.every(({ snapshot }) => snapshot?.phase === 'countdown' || snapshot?.phase === 'playing'));

      for (const [index, before] of clients.entries()) {
        const { ticket, room, messages } = back[index];
        const first = messages.find(({ type }) => type === 'snapshot');
        expect(ticket).toEqual(before.ticket);
        expect(room).toMatchObject({ you: before.room.you, match: { id: before.room.match.id } });
        expect(first).toMatchObject({ seat: before.snapshot.seat, epoch: before.snapshot.epoch + 1 });
        const ticksInSecond = games.find(({ id }) => id === room.game).ticksPerSecond;
        expect(before.snapshot.tick - first.tick).toBeLessThanOrEqual(signal === 'SIGKILL' ? ticksInSecond : 0);
        if (signal === 'SIGTERM')
          expect([exitCode, before.closeCode, before.last('notice').code]).toEqual([
            0,
            closeCodes.restarting,
            'restarting',
          ]);
      }
      clients = back;
    }
  });

  it('carries four matches in one room, with two members on one connection, through SIGKILL to their results', async () => {
    const server = await ServerProcess.start(['--speed', '10', ...(await databaseFlags())]);
    onTestFinished(() => server.dispose());
    const host = await SocketClient.create(server.url, { game: 'invaders' });
    const { code } = host.ticket;
    host.send({ type: 'policy', seating: 'heats' });
    await until(() => host.room.policy.seating === 'heats');
    const { token } = (await call(server.url, 'POST', `/rooms/${code}/join`, { name: 'Second' })).body;
    const together = { hello: { tokens: [token], patches: true } };
    const before = [host, await SocketClient.join(server.url, code, {}, together)];
    while (before.length < 12) before.push(await SocketClient.join(server.url, code));
    host.send({ type: 'start' });
    await until(() => before.every(({ snapshot }) => snapshot?.tick > 300));
    const { matches } = host.room;
    expect(matches.map(({ seats }) => seats.length)).toEqual([4, 3, 3, 3]);

    await server.restart('SIGKILL');
    const back = await Promise.all(
      before.map((client, index) => client.rejoin(server.url, index === 1 ? together : {})),
    );
    await until(() => back.every(({ snapshot }) => snapshot?.phase === 'playing'));
    const seatsOf = (client) =>
      client.room.yours.map((member) => [client.room.match.id, client.snapshotOf(member).seat]);
    expect(back.map(seatsOf)).toEqual(before.map(seatsOf));
    expect(back.map(({ snapshot }) => [snapshot.epoch, snapshot.tick > 50])).toEqual(Array(12).fill([2, true]));
    const [, couch] = back;
    couch.send({ type: 'intent', member: couch.room.yours[1], intent: { move: 0, fire: true } });

    await until(() => back.every(({ result, room }) => result && room.matches.length === 0));
    expect(new Set(back.map(({ result }) => `${result.match} ${result.saved}`))).toEqual(
      new Set(matches.map(({ id }) => `${id} true`)),
    );
    const scores = couch.room.yours.map((member) => couch.result.seats[couch.result.members.indexOf(member)].score);
    expect(scores.map(Math.sign)).toEqual([0, 1]);
    expect(couch.room.members.filter(({ points }) => points > 0)).toHaveLength(13);
    for (const { id } of matches) {
      const replay = await readReplay((await call(server.url, 'GET', `/replays/${id}`)).bytes);
      expect(verifyReplay(invaders, replay)).toEqual({ kind: 'holds' });
    }
  });
});
