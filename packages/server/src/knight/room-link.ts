import { setTimeout as sleep } from 'node:timers/promises';
import type { ClientMessage } from '@coinop/shared/protocol/client-messages';
import { closeCodes, problemSchema } from '@coinop/shared/protocol/errors';
import { subProtocols } from '@coinop/shared/protocol/room';
import { type CreateRoom, ticketSchema } from '@coinop/shared/protocol/routes';
import { type ServerMessage, serverMessageSchema } from '@coinop/shared/protocol/server-messages';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { Failure } from '../failure';

const placeSchema = ticketSchema.extend({ code: z.string().optional() });
const finalCloses: readonly number[] = [closeCodes.left, closeCodes.refused, closeCodes.replaced, closeCodes.kicked];
const answerMs = 10_000;
const retryMs = 1000;
const maxRetries = 60;

export interface Listener {
  hear(message: ServerMessage): void;
  dropped(): void;
  failed(failure: Failure): void;
}

/** The server may be restarting, so it is worth asking again. */
class Unreachable extends Failure {}

/** A place in a room, over the JSON protocol. It takes its seat back after a drop or a restart. */
export class RoomLink {
  private socket: WebSocket | null = null;
  private code = '';
  private readonly closing = new AbortController();

  /** `server` ends in a slash. */
  constructor(
    private readonly server: URL,
    private readonly name: string,
    private readonly listener: Listener,
  ) {}

  create(room: Omit<CreateRoom, 'name'>): Promise<void> {
    return this.enter('rooms', room);
  }

  join(code: string, token?: string): Promise<void> {
    this.code = code;
    return this.enter(`rooms/${encodeURIComponent(code)}/join`, { token });
  }

  send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** A terminal keeps no token, so it gives its place up rather than leave the others waiting. */
  leave(): void {
    this.send({ type: 'leave' });
    this.closing.abort();
    this.socket?.close();
    setTimeout(() => this.socket?.terminate(), retryMs).unref();
  }

  private async enter(path: string, body: object): Promise<void> {
    const response = await fetch(new URL(`api/v1/${path}`, this.server), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...body, name: this.name }),
      signal: AbortSignal.timeout(answerMs),
    }).catch(() => null);
    if (!response) throw new Unreachable(`Nothing answers at ${this.server}.`);
    const answer: unknown = await response.json().catch(() => null);
    const place = placeSchema.safeParse(answer).data;
    if (!place) {
      const message = problemSchema.safeParse(answer).data?.message ?? `There is no Coinop at ${this.server}.`;
      throw response.status >= 500 ? new Unreachable(message) : new Failure(message);
    }
    this.code = place.code ?? this.code;
    if (!this.closing.signal.aborted) this.open(place.socket, place.token);
  }

  private open(path: string, token: string): void {
    const socket = new WebSocket(new URL(path, this.server.href.replace(/^http/, 'ws')), subProtocols.json, {
      handshakeTimeout: answerMs,
    });
    // The server is never silent for more than a second.
    const watchdog = setTimeout(() => socket.terminate(), answerMs);
    this.socket = socket;
    socket.on('open', () => this.send({ type: 'hello', token, person: true }));
    // A close always follows.
    socket.on('error', () => {});
    socket.on('message', (data) => {
      watchdog.refresh();
      const message = readMessage(String(data));
      if (message && !this.closing.signal.aborted) this.listener.hear(message);
    });
    socket.on('close', (code, reason) => {
      clearTimeout(watchdog);
      if (this.closing.signal.aborted) return;
      if (finalCloses.includes(code)) this.listener.failed(new Failure(`The server closed the line: ${reason}`));
      else void this.rejoin(token);
    });
  }

  private async rejoin(token: string): Promise<void> {
    this.listener.dropped();
    for (let tries = 1; !this.closing.signal.aborted; tries++) {
      try {
        await sleep(retryMs, null, { signal: this.closing.signal });
        return await this.join(this.code, token);
      } catch (error) {
        const isFinal = error instanceof Failure && (!(error instanceof Unreachable) || tries === maxRetries);
        if (isFinal) return this.listener.failed(error);
      }
    }
  }
}

/** A later release may send kinds of message that this one does not know. */
function readMessage(text: string): ServerMessage | undefined {
  try {
    return serverMessageSchema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
