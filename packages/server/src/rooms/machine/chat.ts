import { en, phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { ChatMessage } from '@coinop/shared/protocol/server-messages';
import type { Member } from '../room-record';
import { maskedName } from './names';
import type { Step } from './state';

export function refuseMuted({ muted }: Member): void {
  if (muted) throw new Refused('not-allowed', en('The host has muted you.'));
}

export function say({ state, record, inputs, nowMs, emit }: Step, member: Member, text: string): void {
  if (!record.policy.chat) throw new Refused('not-allowed', en('The host has turned chat off.'));
  refuseMuted(member);
  const recent = (state.spokeAtMs.get(member.id) ?? []).filter((atMs) => nowMs - atMs < 10_000);
  if (recent.length >= limits.chatLinesPerTenSeconds) {
    throw new Refused(
      'rate-limited',
      phrase('Chat takes {most} lines in ten seconds. Wait a moment.', { most: limits.chatLinesPerTenSeconds }),
    );
  }
  state.spokeAtMs.set(member.id, [...recent, nowMs]);
  const message: ChatMessage = {
    type: 'chat',
    id: inputs.newId(),
    member: member.id,
    name: maskedName(state, member),
    text: state.restrictions.maskChat(text),
  };
  state.chat = [...state.chat, message].slice(-limits.chatHistory);
  // A line may hold the code.
  const readers = [...state.connections.values()].filter(({ kind }) => kind !== 'watcher');
  emit({ type: 'tell', to: readers.map(({ id }) => id), message });
}

/** What got someone muted or kicked leaves the screens, and newcomers are not shown it. */
export function silence({ state, emit }: Step, { id }: Pick<Member, 'id'>): void {
  state.chat = state.chat.filter(({ member }) => member !== id);
  emit({ type: 'silence', member: id });
}
