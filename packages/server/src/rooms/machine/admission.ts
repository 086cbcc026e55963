import { en } from '@coinop/shared/i18n/translate';
import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import type { JoinRoom } from '@coinop/shared/protocol/routes';
import { sha256 } from '../../system/secrets';
import type { Member, RoomRecord } from '../room-record';
import { disconnectMember, refuseIfFull } from './connections';
import type { RoomEvent } from './events';
import { isOpener } from './host-role';
import { removeMember } from './membership';
import { distinctName } from './names';
import { addMember, setRole } from './roster';
import { findMute, marksShown, refuseBanned, rememberMute } from './sanctions';
import { runnersOf } from './saved-runs';
import { findMember, type RoomState, type Step } from './state';
import { identify, repeatableToken, retireToken, tokenFor } from './tokens';

type Join = Extract<RoomEvent, { type: 'join' }>;

export function noSuchRoom(): Refused {
  return new Refused(
    'room-not-found',
    en('There is no such room. Check the code; a room closes when it has been empty for a while.'),
  );
}

export function noSuchRun(): Refused {
  return new Refused('not-found', en('This profile has no such saved run.'));
}

/** Lets someone in, or back in, and returns their token. */
export function admit(step: Step, join: Join): string {
  return join.request.screen ? admitScreen(step.record, join) : admitMember(step, join);
}

function admitMember(step: Step, join: Join): string {
  const { record, inputs } = step;
  const { request, profile } = join;
  const repeatable = request.requestId && repeatableToken(record, `join ${request.requestId}`);
  for (const token of [request.token, repeatable]) {
    const member = token && identify(record, token)?.member;
    if (!member) continue;
    welcomeBack(record, member, request, profile);
    return token;
  }
  const marks = marksShown([request.token, repeatable], profile);
  refuseBanned(record, marks);
  refuseNewcomer(record, join, isOpener(record, { profile }));
  if (repeatable && record.retired.includes(sha256(repeatable))) {
    throw new Refused('conflict', 'requestId: its member has left this room. Join with a new one.');
  }

  const token = repeatable || tokenFor(record, inputs.newSecret());
  // Whoever looks for a match again is not to be matched with themselves.
  for (const earlier of record.members.filter(
    (each) => record.policy.matchmaking && profile && each.profile === profile,
  ))
    removeMember(step, earlier, closeCodes.replaced, en('You are looking for a match in another tab.'));
  const mute = findMute(record, marks);
  const { role = 'player', queue } = request;
  const wish = { name: mute?.name ?? request.name, tokenHash: sha256(token), profile };
  const member = addMember(step, { ...wish, role: queue ? 'spectator' : role });
  if (queue) setRole(step, member, role);
  member.muted = mute !== undefined;
  rememberMute(record, member, marks);
  if (!record.opener && !record.policy.matchmaking)
    [record.opener, record.host] = [{ member: member.id, profile }, member.id];
  return token;
}

/** A browser may have another name or another profile by now. */
function welcomeBack(record: RoomRecord, member: Member, { name }: JoinRoom, profile: string | null): void {
  if (name !== member.joinedAs && !member.muted) {
    member.joinedAs = name;
    member.name = distinctName(record, member.id, name);
  }
  member.profile = profile ?? member.profile;
  if (record.opener?.member === member.id) record.opener.profile = member.profile;
  rememberMute(record, member);
}

/** The host can always open a big screen, and hand its token to another device. */
function admitScreen(record: RoomRecord, join: Join): string {
  const { request, profile } = join;
  const known = request.token ? identify(record, request.token) : null;
  const host = findMember(record, record.host);
  const hasHostsToken = host !== undefined && known?.member === host;
  if (!hasHostsToken) refuseBanned(record, marksShown([request.token], profile));
  if (!hasHostsToken && known?.kind !== 'screen') {
    refuseNewcomer(record, join, profile !== null && profile === host?.profile);
  }
  return tokenFor(record, record.screenKey);
}

function refuseNewcomer(record: RoomRecord, { request, hasCode }: Join, passesLock: boolean): void {
  if (!hasCode) throw noSuchRoom();
  if (request.token && identify(record, request.token)?.kind === 'watcher') {
    throw new Refused('bad-token', 'token: a token from the watch link cannot take a place.');
  }
  if (record.policy.locked && !passesLock) throw new Refused('room-locked', en('The host has locked this room.'));
}

/** The token is as good as the watch key and no better, so nothing need be kept of it. */
export function watchToken(state: RoomState, token: string | undefined, profile: string | null): string {
  refuseBanned(state.record, marksShown([token], profile));
  refuseIfFull(state);
  return tokenFor(state.record, state.record.watch);
}

/** Gives a token to a device that has only the profile. The member's last token stops working. */
export function continueRun(step: Step, profile: string, deviceKey: string): string {
  const { record } = step;
  const [member] = runnersOf(record, profile);
  if (!member) throw noSuchRun();
  const token = repeatableToken(record, `run ${member.id} ${deviceKey}`);
  if (member.tokenHash === sha256(token)) return token;
  retireToken(record, member);
  member.tokenHash = sha256(token);
  rememberMute(record, member);
  disconnectMember(step, member.id, closeCodes.replaced, en('This run has been continued elsewhere.'));
  return token;
}

export function giveUpRun(step: Step, profile: string): void {
  const members = runnersOf(step.record, profile);
  if (members.length === 0) throw noSuchRun();
  for (const member of members) removeMember(step, member, closeCodes.left, en('This run has been given up.'));
}
