import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { games } from '@coinop/shared/games/registry';
import { WebSocket } from 'ws';
import { call } from './http';
import { Inbox } from './inbox';

/** Polls until `read` gives something, and returns that. The deadline is generous: it is not what is being tested. */
export async function until(read, what = String(read), limitMs = 40_000) {
  for (const endMs = Date.now() + limitMs; Date.now() < endMs; await sleep(10)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** A client on a real socket. */
export class SocketClient extends Inbox {
  readonly socket: WebSocket;

  private constructor(
    readonly base: string,
    readonly ticket,
    { protocol = 'coinop.v1', known = games, hello: _hello, meanwhile: _meanwhile, ...options },
  ) {
    super(known);
    this.socket = new WebSocket(new URL(ticket.socket, base.replace(/^http/, 'ws')), protocol, options);
    this.socket.on('message', (data, isBinary) => this.accept(isBinary ? data : String(data)));
    this.socket.on('error', () => {});
    this.socket.on('close', (code) => {
      this.closeCode = code;
    });
  }

  /** Opens the socket and says nothing. */
  static async open(base: string, ticket, options = {}): Promise<SocketClient> {
    const client = new SocketClient(base, ticket, options);
    await once(client.socket, 'open');
    return client;
  }

  /** A server on a fake clock answers only if `options.meanwhile` moves that on. */
  static async enter(base: string, ticket, options = {}): Promise<SocketClient> {
    const client = await SocketClient.open(base, ticket, options);
    client.send({ type: 'hello', token: ticket.token, ...options.hello });
    await until(async () => client.room || client.closeCode || void (await options.meanwhile?.()), 'the room');
    if (!client.room) throw new Error(`The socket closed with ${client.closeCode}.`);
    return client;
  }

  static async create(base: string, request, options = {}): Promise<SocketClient> {
    return SocketClient.enter(
      base,
      await admitted(call(base, 'POST', '/rooms', { name: 'Host', ...request }, options.headers)),
      options,
    );
  }

  static async join(base: string, code: string, request = {}, options = {}): Promise<SocketClient> {
    const answer = call(base, 'POST', `/rooms/${code}/join`, { name: 'Guest', ...request }, options.headers);
    return SocketClient.enter(base, await admitted(answer), options);
  }

  /** Takes the place back as a page does: it asks `join` until that and the socket both work. */
  rejoin(base = this.base, options = {}): Promise<SocketClient> {
    const { code, token } = this.ticket;
    const name = this.me?.name ?? 'Guest';
    return until(
      () => SocketClient.join(base, code, { token, name }, options).catch(() => sleep(100)),
      'the room to come back',
    );
  }

  send(message: unknown): void {
    this.socket.send(JSON.stringify(message));
  }
}

async function admitted(answer) {
  const { status, body } = await answer;
  if (status >= 300) throw new Error(`${status} ${JSON.stringify(body)}`);
  return body;
}
