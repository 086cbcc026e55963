import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { subProtocols } from '@coinop/shared/protocol/room';
import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { probeRoom } from '../system/addresses';
import { allowsOrigin } from '../system/origins';
import type { Settings } from '../system/settings';
import { SocketConnection, type SocketServices } from './socket-connection';
import { SocketTransport } from './transport';

const known: string[] = Object.values(subProtocols);

export interface SocketParts extends SocketServices {
  settings: Settings;
  /** Every open socket is kept in here. */
  connections: Set<SocketConnection>;
  isRunning(): boolean;
}

export async function serveSockets(app: FastifyInstance, parts: SocketParts): Promise<void> {
  const { settings, connections, log, metrics } = parts;
  await app.register(websocket, {
    options: {
      maxPayload: limits.messageBytes,
      handleProtocols: (offered) => [...offered].find((protocol) => known.includes(protocol)) ?? false,
    },
    // ws has already begun to close the socket with the code that names the cause, such as 1009.
    errorHandler: () => metrics.refused('bad-frame'),
    preClose: (done) => {
      for (const socket of app.websocketServer.clients) socket.terminate();
      done();
    },
  });

  async function checkUpgrade(request: FastifyRequest): Promise<void> {
    if (!request.ws) {
      log.warn('a socket request came without its Upgrade header; the proxy must pass Upgrade and Connection on');
      throw new Refused(
        'bad-request',
        'This is a WebSocket address, and the request has no Upgrade header. If a proxy dropped it, open /setup.',
      );
    }
    if (!allowsOrigin(settings, request)) {
      const { origin } = request.headers;
      log.warn(
        { origin, host: request.host },
        "a socket was refused: its origin is not the host's, the public URL's or an allowed one",
      );
      throw new Refused('bad-origin', 'Pages from this origin may not open a socket here.');
    }
    const offered = request.headers['sec-websocket-protocol']?.split(',');
    if (offered && !offered.some((protocol) => known.includes(protocol.trim()))) {
      throw new Refused('bad-request', `This server speaks the sub-protocols ${known.join(' and ')}.`);
    }
    if (!parts.isRunning()) throw new Refused('unavailable', 'The server is restarting.');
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
      const connection = new SocketConnection(
        new SocketTransport(socket, request.socket),
        format,
        request.params.room,
        parts,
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
