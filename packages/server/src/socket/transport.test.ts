import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { until } from '../testing/socket-client';
import { SocketTransport } from './transport';

/** A shared key, so that TLS needs no certificate. */
const key = Buffer.alloc(16, 1);
const tls = { ciphers: 'PSK', maxVersion: 'TLSv1.2' };

async function connect(isSecure = false) {
  const server = isSecure ? createSecureServer({ ...tls, pskCallback: () => key }) : createServer();
  const sockets = new WebSocketServer({ server });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const secure = { ...tls, pskCallback: () => ({ psk: key, identity: 'test' }), checkServerIdentity: () => {} };
  const client = new WebSocket(
    `${isSecure ? 'wss' : 'ws'}://127.0.0.1:${server.address().port}`,
    isSecure ? secure : {},
  );
  const [[socket, request]] = await Promise.all([once(sockets, 'connection'), once(client, 'open')]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const received = [];
  client.on('message', (data, isBinary) =>
    received.push(isBinary ? `${data.length} × ${data[0]}…${data.at(-1)}` : String(data)),
  );
  return { client, socket, received, transport: new SocketTransport(socket, request.socket) };
}

it('a transport delivers frames of every size whole and in order, also while its reader has stopped', async () => {
  const { client, received, transport } = await connect();
  const reused = new Uint8Array(70_000);
  const sent = [];
  const sendRound = () => {
    for (const length of [1, 125, 126, 65_535, 65_536, 60_001]) {
      const mark = sent.length % 251;
      transport.send(reused.fill(mark).subarray(0, length));
      sent.push(`${length} × ${mark}…${mark}`);
    }
    transport.send('text');
    sent.push('text');
  };
  client.pause();
  while (transport.bufferedBytes < 500_000) sendRound();
  client.resume();
  await until(() => transport.bufferedBytes === 0);
  sendRound();
  await until(() => received.length === sent.length);
  expect(received).toEqual(sent);
});

it('a transport writes nothing past TLS', async () => {
  const { client, received, transport } = await connect(true);
  const failed = once(client, 'close').catch(() => {});
  transport.send(Uint8Array.of(1, 2, 3, 4, 5, 6));
  await Promise.race([failed, once(client, 'message')]);
  expect(received).toEqual(['6 × 1…6']);
});

it('a closed transport writes nothing to the socket that has its descriptor next', async () => {
  const old = await connect();
  old.transport.terminate();
  await Promise.all([once(old.socket, 'close'), once(old.client, 'close')]);
  const next = await connect();
  old.socket.on('error', () => {});
  old.transport.send(Uint8Array.of(1));
  next.transport.send(Uint8Array.of(2));
  await until(() => next.received.length > 0);
  expect(next.received).toEqual(['1 × 2…2']);
  expect(next.socket.readyState).toBe(WebSocket.OPEN);
});
