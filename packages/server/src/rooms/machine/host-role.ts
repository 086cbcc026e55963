import { Refused } from '@coinop/shared/protocol/errors';
import type { Member, RoomRecord } from '../room-record';
import { hasBeenAway, keptForMs } from './membership';
import { findMember, isPresent, type Step } from './state';

/** By their place or, if that is lost, by their profile. */
export function isOpener({ opener }: RoomRecord, { id, profile }: Partial<Pick<Member, 'id' | 'profile'>>): boolean {
  return opener !== null && (opener.member === id || (opener.profile !== null && opener.profile === profile));
}

/** From the opener, the claim to the room goes along with the role. */
export function makeHost({ record, state }: Step, host: Member, id: string): void {
  const member = findMember(record, id);
  if (member?.bot !== null || !isPresent(state, id)) throw new Refused('not-found', 'member: no such person is here.');
  if (isOpener(record, host)) record.opener = { member: id, profile: member.profile };
  record.host = id;
}

/** The opener is host whenever they are there. While they are not, the role goes to someone who is. */
export function reviewHost(step: Step): void {
  const { record, state } = step;
  if (record.policy.matchmaking) return;
  const present = record.members.filter(({ id }) => isPresent(state, id));
  const host = findMember(record, record.host);
  const opener =
    present.find(({ id }) => id === record.opener?.member) ?? present.find((each) => isOpener(record, each));
  if (opener) {
    record.host = opener.id;
  } else if (!host || hasBeenAway(step, host.id, keptForMs.hostRole)) {
    const people = present.filter(({ bot }) => bot === null);
    record.host =
      (
        people.find(({ cohost }) => cohost) ??
        people.find(({ role }) => role === 'player') ??
        people[0] ??
        present[0] ??
        host
      )?.id ?? null;
  } else if (host.bot !== null && !isOpener(record, host)) {
    // A program only keeps the room going until there is a person.
    record.host = (present.find(({ bot }) => bot === null) ?? host).id;
  }
}
