import { games } from '@coinop/shared/games/registry';
import { closeCodes } from '@coinop/shared/protocol/errors';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ServerProcess } from './testing/server-process';
import { SocketClient, until } from './testing/socket-client';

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
});
