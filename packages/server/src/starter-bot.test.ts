import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { ServerProcess } from './testing/server-process';
import { SocketClient, until } from './testing/socket-client';

const starter = 'examples/starter-bot.mjs';

it('the starter bot is under 80 lines, joins by code with a badge, and scores', async () => {
  expect(readFileSync(starter, 'utf8').split('\n').length).toBeLessThan(80);
  const server = await ServerProcess.start(['--speed', '5']);
  const host = await SocketClient.create(server.url, { game: 'invaders' });
  const bot = spawn(process.execPath, [starter, server.url, host.ticket.code.toLowerCase()], { stdio: 'ignore' });
  onTestFinished(() => bot.kill() && server.dispose());

  await until(() => host.room.members[1]?.bot === 'outside');
  host.send({ type: 'start' });
  await until(() => host.snapshot?.view.public.ships[1].score >= 50);
  expect(host.room.match.seats).toMatchObject([{ bot: null }, { name: 'Starter', bot: 'outside', control: 'player' }]);

  host.send({ type: 'intent', intent: { move: 2, fire: true } });
  expect((await until(() => host.error)).message).toBe('intent.move: Invalid option: expected one of -1|0|1');
});

it('the Action Blocks starter joins by code, and clears lines by placing its pieces', async () => {
  const server = await ServerProcess.start(['--speed', '20']);
  const host = await SocketClient.create(server.url, { game: 'blocks' });
  const bot = spawn(process.execPath, ['examples/blocks-bot.mjs', server.url, host.ticket.code], { stdio: 'ignore' });
  onTestFinished(() => bot.kill() && server.dispose());

  await until(() => host.room.members[1]?.bot === 'outside');
  host.send({ type: 'start' });
  await until(() => host.snapshot?.view.public.boards[1].lines >= 2);
  expect(host.room.match.seats[1]).toMatchObject({ name: 'Blocks bot', control: 'player' });
});
