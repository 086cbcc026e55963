import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { subProtocols } from '@coinop/shared/protocol/room';
import websocket from '@fastify/websocket';
import type { FastifyRequest } from 'fastify';
import type { Arcade } from '../arcade';
import type { Api } from '../http/api';
import { allowsOrigin } from '../http/origin';
import type { Settings } from '../settings';
import { Connection } from './connection';
import { SocketWire } from './wire';

const probeRoom = 'probe';
const known: string[] = Object.values(subProtocols);

/** It names the process, so that a proxy can route by it. */
export function socketPath({ basePath, name }: Settings, roomId: string): string {
  return `${basePath}/ws/${name}/${roomId}`;
}

export function probePath(settings: Settings): string {
  return socketPath(settings, probeRoom);
}

export async function serveSockets(app: Api, arcade: Arcade): Promise<void> {
  const { settings, services, connections } = arcade;
  await app.register(websocket, {
    options: {
      maxPayload: limits.messageBytes,
      handleProtocols: (offered) => [...offered].find((protocol) => known.includes(protocol)) ?? false,
    },
    // ws has already begun to close the socket with the code that names the cause, such as 1009.
    errorHandler: () => services.metrics.refused('bad-frame'),
    preClose: (done) => {
      for (const socket of app.websocketServer.clients) socket.terminate();
      done();
    },
  });

  async function checkUpgrade(request: FastifyRequest): Promise<void> {
    if (!request.ws) {
      services.log.warn(
        'a socket request came without its Upgrade header; the proxy must pass Upgrade and Connection on',
      );
      throw new Refused(
        'bad-request',
        'This is a WebSocket address, and the request has no Upgrade header. If a proxy dropped it, open /setup.',
      );
    }
    if (!allowsOrigin(settings, request)) {
      const { origin } = request.headers;
      services.log.warn(
        { origin, host: request.host },
        "a socket was refused: its origin is not the host's, the public URL's or an allowed one",
      );
      throw new Refused('bad-origin', 'Pages from this origin may not open a socket here.');
    }
    const offered = request.headers['sec-websocket-protocol']?.split(',');
    if (offered && !offered.some((protocol) => known.includes(protocol.trim()))) {
      throw new Refused('bad-request', `This server speaks the sub-protocols ${known.join(' and ')}.`);
    }
    if (arcade.state !== 'running') throw new Refused('unavailable', 'The server is restarting.');
    if (connections.size >= settings.maxConnections)
      throw new Refused('server-full', `This server has its ${settings.maxConnections} connections.`);
  }

  app.get<{ Params: { room: string } }>(
    `${settings.basePath}/ws/:name/:room`,
    { websocket: true, onRequest: checkUpgrade },
    (socket, request) => {
      if (request.params.room === probeRoom) {
        socket.send(JSON.stringify({ type: 'beat' }));
        socket.close(closeCodes.left);
        return;
      }
      const format = socket.protocol === subProtocols.packed ? 'packed' : 'json';
      const connection = new Connection(
        new SocketWire(socket, request.socket),
        format,
        request.params.room,
        arcade.directory,
        services,
      );
      connections.add(connection);
      socket.on('message', (data, isBinary) => connection.received(isBinary ? null : data.toString()));
      socket.on('ping', () => connection.receivedControl('ping'));
      socket.on('pong', () => connection.receivedControl('pong'));
      socket.on('close', () => {
        connections.delete(connection);
        connection.ended();
      });
    },
  );
}
