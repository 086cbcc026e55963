import { en, phrase } from '@coinop/shared/i18n/translate';
import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { Member, RoomRecord } from '../room-record';
import { releaseKeys } from './attendance';
import { disconnectMember, refuseIfFull } from './connections';
import type { RoomEvent } from './events';
import { isOpener } from './host-role';
import { removeMember } from './membership';
import type { ConnectionState, Step } from './state';
import { type Identity, identify } from './tokens';

const noBots = { code: 'not-allowed', message: en('The host does not allow outside bots in this room.') } as const;

/** Takes a new connection, which from now on speaks for the members that it has tokens for. */
export function connect(
  step: Step,
  { connection: id, hello, isProgram }: Extract<RoomEvent, { type: 'connect' }>,
): void {
  const { state, record, emit } = step;
  const first = requireIdentity(record, hello.token, 'token');
  const further = (hello.tokens ?? []).map((token, index) => requireMember(record, token, `tokens.${index}`));
  const members = [...new Set([...(first.member ? [first.member] : []), ...further])];
  if (!members.some(({ id, role }) => role === 'player' || state.connectionOf.has(id))) refuseIfFull(state);

  const unwanted = isProgram ? members.filter((member) => !mayBeProgram(record, member)) : [];
  if (unwanted.length > 0) {
    for (const member of unwanted) removeMember(step, member, closeCodes.refused, noBots.code);
    emit({ type: 'disconnect', connection: id, code: closeCodes.refused, reason: noBots.code, problem: noBots });
    return;
  }
  const kind = first.kind === 'watcher' && members.length > 0 ? 'member' : first.kind;
  const connection: ConnectionState = {
    id,
    kind,
    members: [],
    namesMembers: false,
    isProgram,
    screen: null,
    controllers: [],
    watching: [],
    link: 'good',
  };
  state.connections.set(id, connection);
  for (const member of members) speakFor(step, connection, member);
}

/** One more member for an open connection. */
export function connectMember(step: Step, connection: ConnectionState, token: string): void {
  const member = requireMember(step.record, token, 'token');
  if (connection.members.includes(member.id)) return;
  if (connection.isProgram && !mayBeProgram(step.record, member)) throw new Refused(noBots.code, noBots.message);
  if (connection.members.length >= limits.membersPerConnection) {
    throw new Refused(
      'not-allowed',
      phrase('A connection speaks for at most {most} members.', { most: limits.membersPerConnection }),
    );
  }
  speakFor(step, connection, member);
}

function mayBeProgram(record: RoomRecord, member: Member): boolean {
  return record.policy.outsideBots || member.id === record.host || isOpener(record, member);
}

function speakFor(step: Step, connection: ConnectionState, member: Member): void {
  if (connection.isProgram) member.bot = 'outside';
  disconnectMember(step, member.id, closeCodes.replaced, en('This place is now open in another tab.'));
  releaseKeys(step, member.id);
  connection.members = [...connection.members, member.id];
  connection.namesMembers ||= connection.members.length > 1;
  step.state.connectionOf.set(member.id, connection);
}

function requireIdentity(record: RoomRecord, token: string, field: string): Identity {
  const identity = identify(record, token);
  if (!identity) throw new Refused('bad-token', `${field}: it is not one for this room. Join again for a new one.`);
  return identity;
}

function requireMember(record: RoomRecord, token: string, field: string): Member {
  const { member } = requireIdentity(record, token, field);
  if (!member) throw new Refused('bad-token', `${field}: it must be a member's token.`);
  return member;
}
