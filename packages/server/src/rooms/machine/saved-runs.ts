import { policiesOf } from '@coinop/shared/engine/policies';
import { en } from '@coinop/shared/i18n/translate';
import { sha256 } from '../../system/secrets';
import { type Member, noCode, type RoomMatch, type RoomRecord } from '../room-record';
import { resultOf, unratedBecause } from './results';
import { closeMatch } from './rounds';
import { findMember, heldSeats, type Step } from './state';

/** It can wait for its players for as long as they like. */
export function isSavedRun(match: RoomMatch): boolean {
  return policiesOf(match).canBeSaved && heldSeats(match).length > 0;
}

/** The members through whom a profile has a saved run in this room. */
export function runnersOf(record: RoomRecord, profile: string): Member[] {
  const seats = record.matches.filter(isSavedRun).flatMap(heldSeats);
  return seats.flatMap(({ member }) => findMember(record, member) ?? []).filter((member) => member.profile === profile);
}

/** The host's role passes to whoever is there, and a run's players may be away for days. It is not that host's to end. */
export function isOthersRun(match: RoomMatch, host: Member): boolean {
  const held = heldSeats(match);
  const canBeFound = held.some(({ profile }) => profile !== null);
  return isSavedRun(match) && canBeFound && !held.some(({ member }) => member === host.id);
}

/** Moves a run into a room of its own, where its players' profiles find it. They stay members of this room too. */
export function putAside(step: Step, match: RoomMatch, by: 'host' | 'operator'): void {
  const { record, inputs, emit } = step;
  const members = match.seats.flatMap(({ member, status }) => (status === 'held' && findMember(record, member)) || []);
  const wasHeat = record.matches.length + record.results.length > 1;
  const opener = members.find(({ profile }) => profile !== null);
  const room: RoomRecord = {
    version: 2,
    id: inputs.newId(),
    code: noCode,
    watch: inputs.newId(),
    screenKey: inputs.newSecret(),
    salt: inputs.newSecret(),
    host: opener?.id ?? null,
    opener: opener ? { member: opener.id, profile: opener.profile } : null,
    choice: match.choice,
    policy: { ...record.policy, listed: false, open: false, seating: 'fixed' },
    // Their tokens are for this room. Each gets a new one on continuing.
    members: members.map((member) => ({
      ...member,
      tokenHash: member.tokenHash && sha256(inputs.newSecret()),
      muted: false,
      points: 0,
    })),
    banned: [],
    mutes: [],
    retired: [],
    matches: [{ ...match, heat: 0, unrated: match.unrated ?? (wasHeat ? unratedBecause.seedKnown : null) }],
    results: [],
    cup: null,
  };
  emit({ type: 'put-aside', match: match.id, room: structuredClone(room) });
  const reason =
    by === 'host'
      ? en('The host put the run aside. Its players can continue it from their saved runs.')
      : en('The operator put the run aside. Its players can continue it from their saved runs.');
  closeMatch(step, match, resultOf(record, match, { is: 'abandoned', reason, durationMs: 0 }, 0));
}
