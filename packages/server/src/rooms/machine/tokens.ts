import { limits } from '@coinop/shared/protocol/limits';
import { sameSecret, sha256 } from '../../system/secrets';
import type { Member, RoomRecord } from '../room-record';

/** Whom a token stands for. */
export type Identity = { kind: 'member'; member: Member } | { kind: 'screen' | 'watcher'; member?: undefined };

/** A token starts with its room's id, so that it still finds the room after the code has changed. */
export function roomIdOf(token: string): string {
  return token.split('.', 1)[0] ?? '';
}

export function tokenFor({ id }: RoomRecord, secret: string): string {
  return `${id}.${secret}`;
}

/** The same for the same key, so that a repeated request can be answered although only hashes of tokens are kept. */
export function repeatableToken(record: RoomRecord, key: string): string {
  return tokenFor(record, sha256(`${record.salt} ${key}`).slice(0, 32));
}

export function identify(record: RoomRecord, token: string): Identity | null {
  const hash = sha256(token);
  const member = record.members.find(({ tokenHash }) => tokenHash === hash);
  if (member) return { kind: 'member', member };
  if (sameSecret(token, tokenFor(record, record.screenKey))) return { kind: 'screen' };
  return token === tokenFor(record, record.watch) ? { kind: 'watcher' } : null;
}

export function retireToken(record: RoomRecord, { tokenHash }: Member): void {
  if (tokenHash) record.retired = [...record.retired, tokenHash].slice(-limits.members);
}
