import {
  type ClientMessage,
  clientMessageSchema,
  type Hello,
  type PlayMessage,
} from '@coinop/shared/protocol/client-messages';
import { closeCodes, describeIssues, Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { Logger } from 'pino';
import * as z from 'zod';
import { type Connection, sendMessage } from '../rooms/connection';
import type { Directory } from '../rooms/directory';
import type { LiveRoom } from '../rooms/live-room';
import { asFailure } from '../store/connect';
import type { Clock } from '../system/clock';
import type { Metrics } from '../system/metrics';
import { Heartbeat } from './heartbeat';
import type { Transport } from './transport';

/** The same schema, as code made for it. */
const messageSchema = z.compile(clientMessageSchema, { strict: true });
const beat = JSON.stringify({ type: 'beat' });
/** Checks come four times a second, and a beat is due after a second with nothing sent. */
const quietChecksPerBeat = 4;

let lastId = 0;

export interface SocketServices {
  directory: Pick<Directory, 'get'>;
  clock: Clock;
  log: Logger;
  metrics: Pick<Metrics, 'refused' | 'sentBytes' | 'receivedBytes'>;
}

/** One socket, from its `hello` to its close: parses and limits what comes in, and hands it to the room. */
export class SocketConnection implements Connection {
  readonly id = ++lastId;
  private state: { is: 'new' | 'closed' } | { is: 'in-room'; room: LiveRoom } = { is: 'new' };
  private readonly heartbeat: Heartbeat;
  private readonly openedAtMs: number;
  private allowance: number = limits.messageBurst;
  private allowanceAtMs: number;
  /** Messages that came while an earlier one was waiting for the database. */
  private deferred: ClientMessage[] | null = null;
  private quietChecks = 0;

  constructor(
    private readonly transport: Transport,
    readonly format: Connection['format'],
    private readonly roomId: string,
    private readonly services: SocketServices,
  ) {
    this.openedAtMs = this.allowanceAtMs = services.clock.nowMs();
    this.heartbeat = new Heartbeat(this.openedAtMs, (link) => {
      if (this.state.is === 'in-room') this.state.room.setLink(this.id, link);
    });
  }

  isBackedUp(): boolean {
    return this.transport.bufferedBytes > limits.backedUpBytes;
  }

  send(data: Uint8Array | string): void {
    if (this.isClosed || this.transport.bufferedBytes > limits.stalledBytes) return;
    this.quietChecks = 0;
    this.services.metrics.sentBytes += data.length;
    this.transport.send(data);
  }

  close(code: number, reason: string): void {
    if (this.isClosed) return;
    this.ended();
    this.transport.close(code, reason);
  }

  /** `text` is null for a binary frame. */
  received(text: string | null): void {
    const nowMs = this.services.clock.nowMs();
    if (!this.spendAllowance(nowMs)) return;
    this.heartbeat.heard(nowMs);
    this.services.metrics.receivedBytes += text?.length ?? 0;
    try {
      this.handle(parseMessage(text), nowMs);
    } catch (error) {
      this.refuse(error);
    }
  }

  /** Pings and pongs cost as much as messages, and count like them. */
  receivedControl(kind: 'ping' | 'pong'): void {
    const nowMs = this.services.clock.nowMs();
    if (this.spendAllowance(nowMs) && kind === 'pong') this.heartbeat.ponged(nowMs);
  }

  /** The socket is gone, or is about to be. */
  ended(): void {
    const { state } = this;
    this.state = { is: 'closed' };
    if (state.is === 'in-room') state.room.disconnect(this.id);
  }

  /** Call four times a second. */
  check(nowMs: number): void {
    const { transport } = this;
    if (this.state.is === 'new' && nowMs - this.openedAtMs >= limits.helloMs) {
      this.refuse(new Refused('bad-message', `Send {"type":"hello","token":…} within ${limits.helloMs} ms.`));
    }
    const needs = this.heartbeat.check(nowMs);
    if (needs === 'end' || transport.bufferedBytes > limits.stalledBytes) {
      this.ended();
      transport.terminate();
    }
    if (this.isClosed) return;
    if (needs === 'ping') transport.ping();
    if (++this.quietChecks >= quietChecksPerBeat) this.send(beat);
  }

  /** Each member that it plays for has the limits that one on their own would. */
  private get members(): number {
    return this.state.is === 'in-room' ? Math.max(1, this.state.room.countSeatedOn(this.id)) : 1;
  }

  private get isClosed(): boolean {
    return this.state.is === 'closed';
  }

  private handle(message: ClientMessage, nowMs: number): void {
    const { state } = this;
    if (this.deferred) {
      if (this.deferred.push(message) > limits.messageBurst * this.members) this.flooded();
    } else if (message.type === 'hello') {
      this.greet(message);
    } else if (state.is !== 'in-room') {
      throw new Refused('bad-message', 'The first message must be {"type":"hello","token":…}.');
    } else if (message.type === 'intent' || message.type === 'probe') {
      this.play(state.room, message, nowMs);
    } else if (message.type === 'press') {
      state.room.press(this.id, message.member, message.held);
    } else {
      const working = state.room.command(this.id, message);
      if (working) void this.waitFor(working);
    }
  }

  private greet(hello: Hello): void {
    if (this.state.is !== 'new') throw new Refused('bad-message', 'This socket has said hello already.');
    const room = this.services.directory.get(this.roomId);
    if (!room) {
      this.close(closeCodes.moved, 'The room is not here. Join again to find it.');
      return;
    }
    room.connect(this, hello);
    this.state = { is: 'in-room', room };
  }

  private play(room: LiveRoom, message: PlayMessage, nowMs: number): void {
    const refusal = room.play(this.id, message, nowMs);
    if (!refusal || message.type === 'probe') return;
    this.services.metrics.refused(refusal.code);
    sendMessage(this, { type: 'error', ...refusal, seq: message.seq, member: message.member });
  }

  /** Holds later messages back, so that a `start` cannot overtake the `choose` before it. */
  private async waitFor(working: Promise<void>): Promise<void> {
    const deferred: ClientMessage[] = [];
    this.deferred = deferred;
    await working.catch((error: unknown) => this.refuse(error));
    this.deferred = null;
    for (const message of deferred) {
      try {
        if (!this.isClosed) this.handle(message, this.services.clock.nowMs());
      } catch (error) {
        this.refuse(error);
      }
    }
  }

  /** A mistake before `hello` has worked closes the socket; after it, only the message is lost. */
  private refuse(error: unknown): void {
    if (!(error instanceof Refused)) this.services.log.error({ err: error, room: this.roomId }, 'a message failed');
    const { code, problem } = error instanceof Refused ? error : asFailure(error);
    this.services.metrics.refused(code);
    sendMessage(this, { type: 'error', ...problem });
    if (this.state.is === 'new') this.close(closeCodes.refused, code);
  }

  private spendAllowance(nowMs: number): boolean {
    if (this.isClosed) return false;
    const earned = ((nowMs - this.allowanceAtMs) * limits.messagesPerSecond) / 1000;
    this.allowance = Math.min(limits.messageBurst, this.allowance + earned) - 1 / this.members;
    this.allowanceAtMs = nowMs;
    if (this.allowance < 0) this.flooded();
    return !this.isClosed;
  }

  private flooded(): void {
    const message = `More than ${limits.messagesPerSecond * this.members} messages a second.`;
    this.services.metrics.refused('rate-limited');
    sendMessage(this, { type: 'error', code: 'rate-limited', message });
    this.close(closeCodes.flooding, message);
  }
}

function parseMessage(text: string | null): ClientMessage {
  if (text === null) throw new Refused('bad-message', 'Messages to the server are JSON in text frames, not binary.');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refused('bad-message', 'The message is not JSON.');
  }
  const parsed = messageSchema.safeParse(value);
  if (!parsed.success) throw new Refused('bad-message', describeIssues(parsed.error));
  return parsed.data;
}
