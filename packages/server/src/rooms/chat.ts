import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { ChatMessage } from '@coinop/shared/protocol/server-messages';
import { randomId } from '../secrets';
import { type Member, type RoomRecord, shownName } from './room-record';

/** A room's recent chat. It is never stored. */
export class Chat {
  history: ChatMessage[] = [];
  private readonly spokeAtMs = new WeakMap<Member, number[]>();

  say(room: RoomRecord, member: Member, text: string, nowMs: number): ChatMessage {
    if (!room.policy.chat) throw new Refused('not-allowed', 'The host has turned chat off.');
    if (member.muted) throw new Refused('not-allowed', 'The host has muted you.');
    const recent = (this.spokeAtMs.get(member) ?? []).filter((atMs) => nowMs - atMs < 10_000);
    if (recent.length >= limits.chatLinesPerTenSeconds) {
      throw new Refused(
        'rate-limited',
        `Chat takes ${limits.chatLinesPerTenSeconds} lines in ten seconds. Wait a moment.`,
      );
    }
    this.spokeAtMs.set(member, [...recent, nowMs]);
    const line: ChatMessage = { type: 'chat', id: randomId(), member: member.id, name: shownName(room, member), text };
    this.history = [...this.history, line].slice(-limits.chatHistory);
    return line;
  }

  /** Newcomers should not be shown what got someone muted or kicked. */
  forget(member: Member): void {
    this.history = this.history.filter((line) => line.member !== member.id);
  }
}
