import { type ClientMessage, clientMessageSchema, type PlayMessage } from '@coinop/shared/protocol/client-messages';
import { closeCodes, describeIssues, Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { MemberInfo } from '@coinop/shared/protocol/room';
import * as z from 'zod';
import { identify } from '../rooms/admission';
import { type Client, post, type Visitor } from '../rooms/audience';
import { obey } from '../rooms/commands';
import type { Directory } from '../rooms/directory';
import type { Room } from '../rooms/room';
import type { Services } from '../services';
import { Pulse } from './pulse';
import type { Wire } from './wire';

/** The same schema, as code made for it. */
const messageSchema = z.compile(clientMessageSchema, { strict: true });
const beat = JSON.stringify({ type: 'beat' });
/** Checks come four times a second, and a beat is due after a second with nothing sent. */
const quietChecksPerBeat = 4;

/** One socket, from its `hello` to its close: parses and limits what comes in, and hands it to the room. */
export class Connection implements Client {
  private readonly pulse: Pulse;
  private readonly openedAtMs: number;
  private place: { room: Room; visitor: Visitor } | null = null;
  private allowance: number = limits.messageBurst;
  private allowanceAtMs: number;
  /** Messages that came while an earlier one was waiting for the database. */
  private deferred: ClientMessage[] | null = null;
  private quietChecks = 0;
  private closed = false;

  constructor(
    private readonly wire: Wire,
    readonly format: Client['format'],
    private readonly roomId: string,
    private readonly directory: Directory,
    private readonly services: Services,
  ) {
    this.openedAtMs = this.allowanceAtMs = services.clock.nowMs();
    this.pulse = new Pulse(this.openedAtMs);
  }

  get link(): MemberInfo['link'] {
    return this.pulse.link;
  }

  isBackedUp(): boolean {
    return this.wire.bufferedBytes > limits.backedUpBytes;
  }

  send(data: Uint8Array | string): void {
    if (this.closed || this.wire.bufferedBytes > limits.stalledBytes) return;
    this.quietChecks = 0;
    this.services.metrics.sentBytes += data.length;
    this.wire.send(data);
  }

  close(code: number, reason: string): void {
    if (this.closed) return;
    this.ended();
    this.wire.close(code, reason);
  }

  /** `text` is null for a binary frame. */
  received(text: string | null): void {
    const nowMs = this.services.clock.nowMs();
    if (!this.spendAllowance(nowMs)) return;
    this.pulse.heard(nowMs);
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
    if (this.spendAllowance(nowMs) && kind === 'pong') this.pulse.ponged(nowMs);
  }

  /** The socket is gone, or is about to be. */
  ended(): void {
    this.closed = true;
    this.place?.room.exit(this.place.visitor);
    this.place = null;
  }

  /** Call four times a second. */
  check(nowMs: number): void {
    const { pulse, place, wire } = this;
    if (!place && !this.closed && nowMs - this.openedAtMs >= limits.helloMs) {
      this.refuse(new Refused('bad-message', `Send {"type":"hello","token":…} within ${limits.helloMs} ms.`));
    }
    const before = pulse.link;
    const needs = pulse.check(nowMs);
    if (needs === 'end' || wire.bufferedBytes > limits.stalledBytes) {
      this.ended();
      wire.terminate();
    }
    if (this.closed) return;
    if (needs === 'ping') wire.ping();
    if (++this.quietChecks >= quietChecksPerBeat) this.send(beat);
    if (pulse.link !== before && place?.visitor.member) place.room.changed();
  }

  private handle(message: ClientMessage, nowMs: number): void {
    const { place } = this;
    if (this.deferred) {
      if (this.deferred.push(message) > limits.messageBurst) this.flooded();
    } else if (message.type === 'hello') {
      this.greet(message);
    } else if (!place) {
      throw new Refused('bad-message', 'The first message must be {"type":"hello","token":…}.');
    } else if (message.type === 'intent' || message.type === 'probe') {
      this.play(place.room, place.visitor, message, nowMs);
    } else if (place.visitor.member) {
      const working = obey(place.room, place.visitor.member, message, this.directory.freshCode);
      if (working) void this.waitFor(working);
    } else {
      throw new Refused('not-allowed', `A watcher cannot send "${message.type}". Join with the code to take part.`);
    }
  }

  private greet({ token, person }: Extract<ClientMessage, { type: 'hello' }>): void {
    if (this.place) throw new Refused('bad-message', 'This socket has said hello already.');
    const room = this.directory.get(this.roomId);
    if (!room) {
      this.close(closeCodes.moved, 'The room is not here. Join again to find it.');
      return;
    }
    const identity = identify(room.record, token);
    if (!identity) throw new Refused('bad-token', 'token: it is not one for this room. Join again for a new one.');
    if (identity.member && this.format === 'json' && !person) {
      if (!room.record.policy.outsideBots && room.record.host !== identity.member.id) {
        room.remove(identity.member, closeCodes.refused, '');
        throw new Refused('not-allowed', 'The host does not allow outside bots in this room.');
      }
      identity.member.bot = 'outside';
      room.live?.markOutsideBot(identity.member.id);
    }
    this.place = { room, visitor: room.enter(identity, this) };
  }

  private play(room: Room, { member }: Visitor, message: PlayMessage, nowMs: number): void {
    const seat = room.live?.seatOf(member?.id) ?? null;
    const refusal = room.live && seat !== null ? room.live.receive(seat, message, nowMs) : room.live ? noSeat : noMatch;
    if (!refusal || message.type === 'probe') return;
    this.services.metrics.refused(refusal.code);
    post(this, { type: 'error', ...refusal, seq: message.seq });
  }

  /** Holds later messages back, so that a `start` cannot overtake the `choose` before it. */
  private async waitFor(working: Promise<void>): Promise<void> {
    const deferred: ClientMessage[] = [];
    this.deferred = deferred;
    await working.catch((error: unknown) => this.refuse(error));
    this.deferred = null;
    for (const message of deferred) {
      try {
        if (!this.closed) this.handle(message, this.services.clock.nowMs());
      } catch (error) {
        this.refuse(error);
      }
    }
  }

  /** A mistake before `hello` has worked closes the socket; after it, only the message is lost. */
  private refuse(error: unknown): void {
    if (!(error instanceof Refused)) this.services.log.error({ err: error, room: this.roomId }, 'a message failed');
    const { code, message } =
      error instanceof Refused ? error : new Refused('internal', 'The server could not do that.');
    this.services.metrics.refused(code);
    post(this, { type: 'error', code, message });
    if (!this.place) this.close(closeCodes.refused, code);
  }

  private spendAllowance(nowMs: number): boolean {
    if (this.closed) return false;
    const earned = ((nowMs - this.allowanceAtMs) * limits.messagesPerSecond) / 1000;
    this.allowance = Math.min(limits.messageBurst, this.allowance + earned) - 1;
    this.allowanceAtMs = nowMs;
    if (this.allowance < 0) this.flooded();
    return !this.closed;
  }

  private flooded(): void {
    const message = `More than ${limits.messagesPerSecond} messages a second.`;
    this.services.metrics.refused('rate-limited');
    post(this, { type: 'error', code: 'rate-limited', message });
    this.close(closeCodes.flooding, message);
  }
}

const noMatch = { code: 'not-allowed', message: 'No match is running.' };
const noSeat = { code: 'not-allowed', message: 'You have no seat in this match.' };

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
