import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import type { Member, RoomRecord } from '../room-record';
import { releaseKeys } from './attendance';
import { addConnection, disconnectMember, refuseIfFull } from './connections';
import type { RoomEvent } from './events';
import { isOpener } from './host-role';
import { removeMember } from './membership';
import type { Step } from './state';
import { type Identity, identify } from './tokens';

/** Takes a new connection, which from now on speaks for the members that it has tokens for. */
export function connect(step: Step, { connection, hello, isProgram }: Extract<RoomEvent, { type: 'connect' }>): void {
  const { state, record, emit } = step;
  const first = requireIdentity(record, hello.token, 'token');
  const further = (hello.tokens ?? []).map((token, index) => requireMember(record, token, `tokens.${index}`));
  const members = [...new Set([...(first.member ? [first.member] : []), ...further])];
  if (!members.some(({ id, role }) => role === 'player' || state.connectionOf.has(id))) refuseIfFull(state);

  const isUnwanted = (member: Member): boolean => member.id !== record.host && !isOpener(record, member);
  if (isProgram && !record.policy.outsideBots && members.some(isUnwanted)) {
    const problem = { code: 'not-allowed', message: 'The host does not allow outside bots in this room.' };
    for (const member of members.filter(isUnwanted)) removeMember(step, member, closeCodes.refused, problem.code);
    emit({ type: 'disconnect', connection, code: closeCodes.refused, reason: problem.code, problem });
    return;
  }
  for (const member of members) {
    if (isProgram) member.bot = 'outside';
    disconnectMember(step, member.id, closeCodes.replaced, 'This place is now open in another tab.');
    releaseKeys(step, member.id);
  }
  const kind = first.kind === 'watcher' && members.length > 0 ? 'member' : first.kind;
  addConnection(state, { id: connection, kind, members: members.map(({ id }) => id), link: 'good' });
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
