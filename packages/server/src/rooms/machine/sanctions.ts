import { en } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { sha256 } from '../../system/secrets';
import type { Member, RoomRecord } from '../room-record';
import { findMember } from './state';

const maxMarksPerMute = 8;

/** What a request shows of who is asking. */
export function marksShown(tokens: readonly (string | undefined)[], profile: string | null): string[] {
  return [...tokens.flatMap((token) => (token ? sha256(token) : [])), ...(profile ? [profile] : [])];
}

/** The host's profile is no mark of anyone else, since everyone who plays at the host's screen has it. */
function marksOf(record: RoomRecord, { id, tokenHash, profile }: Member): string[] {
  const isHosts = id !== record.host && profile === findMember(record, record.host)?.profile;
  return [tokenHash, isHosts ? null : profile].filter((mark) => mark !== null);
}

export function ban(record: RoomRecord, member: Member): void {
  const marks = new Set([...record.banned, ...marksOf(record, member), ...(muteOf(record, member)?.marks ?? [])]);
  record.banned = [...marks].slice(-2 * limits.members);
}

export function refuseBanned({ banned }: RoomRecord, marks: readonly string[]): void {
  if (marks.some((mark) => banned.includes(mark)))
    throw new Refused('kicked', en('The host has removed you from this room.'));
}

export function findMute({ mutes }: RoomRecord, marks: readonly string[]): RoomRecord['mutes'][number] | undefined {
  return mutes.find((mute) => mute.marks.some((mark) => marks.includes(mark)));
}

function muteOf(record: RoomRecord, member: Member): RoomRecord['mutes'][number] | undefined {
  return findMute(record, marksOf(record, member));
}

/** Call whenever a member is muted, leaves, or gets another token or profile. `shown` are further marks of theirs. */
export function rememberMute(record: RoomRecord, member: Member, shown: readonly string[] = []): void {
  if (!member.muted) return;
  const marks = [...shown, ...marksOf(record, member)];
  const known = findMute(record, marks);
  const older = known?.marks.filter((mark) => !marks.includes(mark)) ?? [];
  const mute = { name: known?.name ?? member.name, marks: [...new Set([...older, ...marks])].slice(-maxMarksPerMute) };
  record.mutes = [...record.mutes.filter((other) => other !== known), mute].slice(-limits.members);
}

export function forgetMute(record: RoomRecord, { tokenHash, profile }: Member): void {
  record.mutes = record.mutes.filter(({ marks }) => !marks.some((mark) => mark === tokenHash || mark === profile));
}
