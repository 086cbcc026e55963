import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { JoinRoom } from '@coinop/shared/protocol/routes';
import { randomSecret, sameSecret, sha256 } from '../secrets';
import type { Identity } from './audience';
import type { Room } from './room';
import type { Member, RoomRecord } from './room-record';
import { addMember } from './roster';

/** A token starts with its room's id, so that it still finds the room after the code has changed. */
export function roomIdOf(token: string): string {
  return token.split('.', 1)[0] ?? '';
}

function tokenFor(record: RoomRecord, secret: string): string {
  return `${record.id}.${secret}`;
}

export function identify(record: RoomRecord, token: string): Identity | null {
  const hash = sha256(token);
  const member = record.members.find(({ tokenHash }) => tokenHash === hash);
  if (member) return { kind: 'member', member };
  if (sameSecret(token, tokenFor(record, record.screenKey))) return { kind: 'screen' };
  return token === tokenFor(record, record.watch) ? { kind: 'watcher' } : null;
}

/** Lets someone in, or back in, and returns their token. `hasCode` is false if only the token led here. */
export function admit(room: Room, request: JoinRoom, profile: string | null, hasCode: boolean): string {
  const { record } = room;
  const known = request.token ? identify(record, request.token) : null;
  if (request.token && known?.kind === (request.screen ? 'screen' : 'member')) return request.token;
  if ([request.token && sha256(request.token), profile].some((mark) => mark && record.banned.includes(mark))) {
    throw new Refused('kicked', 'The host has removed you from this room.');
  }
  if (!hasCode) throw noSuchRoom();
  if (known?.kind === 'watcher')
    throw new Refused('bad-token', 'token: a token from the watch link cannot take a place.');
  const hostProfile = record.members.find(({ id }) => id === record.host)?.profile;
  const hostsScreen = request.screen && profile !== null && profile === hostProfile;
  if (record.policy.locked && !hostsScreen) throw new Refused('room-locked', 'The host has locked this room.');
  if (request.screen) return tokenFor(record, record.screenKey);

  const token = tokenFor(record, randomSecret());
  const member = addMember(record, room.program.mode, {
    name: request.name,
    role: request.role ?? 'player',
    tokenHash: sha256(token),
    profile,
  });
  record.host ??= member.id;
  room.changed();
  return token;
}

/** The token is as good as the watch key and no better, so nothing need be kept of it. */
export function admitWatcher({ record, audience }: Room): string {
  if (audience.viewers >= limits.spectators)
    throw new Refused('room-full', `This room has its ${limits.spectators} spectators.`);
  return tokenFor(record, record.watch);
}

/** The member through whom a profile has a saved run in this room. */
export function runnerOf({ match, members }: RoomRecord, profile: string): Member | undefined {
  return match?.saved
    ? members.find((member) => member.profile === profile && match.players.includes(member.id))
    : undefined;
}

/** Gives a member a new token, for a device that has only their profile. */
export function readmit(room: Room, member: Member): string {
  const token = tokenFor(room.record, randomSecret());
  member.tokenHash = sha256(token);
  room.dismiss(room.audience.of(member.id), closeCodes.replaced, 'This run has been continued elsewhere.');
  room.changed();
  return token;
}

export function noSuchRoom(): Refused {
  return new Refused(
    'room-not-found',
    'There is no such room. Check the code; a room closes when it has been empty for a while.',
  );
}
