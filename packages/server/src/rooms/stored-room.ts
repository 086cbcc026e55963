import { choiceSchema, idSchema, policySchema } from '@coinop/shared/protocol/room';
import { resultMessageSchema } from '@coinop/shared/protocol/server-messages';
import * as z from 'zod';
import { matchRecordV1Schema } from '../matches/match-record';
import { readJson } from '../store/json';
import { sha256 } from '../system/secrets';
import { memberRecordSchema, type RoomMatch, type RoomRecord, roomRecordSchema, usualPolicy } from './room-record';

const roomV1Schema = z.object({
  version: z.literal(1),
  id: idSchema,
  code: z.string(),
  watch: z.string(),
  screenKey: z.string(),
  host: idSchema.nullable(),
  choice: choiceSchema,
  policy: policySchema.omit({ seating: true, autoHandicaps: true, audience: true }),
  members: z.array(memberRecordSchema.omit({ joinedAs: true })),
  banned: z.array(z.string()),
  match: z.object({ id: idSchema, saved: z.boolean() }).nullable(),
  result: resultMessageSchema.nullable(),
});
type RoomV1 = z.infer<typeof roomV1Schema>;

/** Reads a room of any version so far. Version 1 kept its seats in its match's record, which `readMatch` must give. */
export async function readRoomRecord(
  data: string,
  readMatch: (id: string) => Promise<string | undefined>,
): Promise<RoomRecord | undefined> {
  const old = readJson(roomV1Schema, data);
  if (!old) return readJson(roomRecordSchema, data);
  const { match, result, ...room } = old;
  const host = room.members.find(({ id }) => id === room.host);
  return {
    ...room,
    version: 2,
    salt: sha256(room.screenKey),
    opener: host ? { member: host.id, profile: host.profile } : null,
    policy: { ...usualPolicy, ...room.policy },
    members: room.members.map((member) => ({ ...member, joinedAs: member.name })),
    mutes: [],
    retired: [],
    matches: match ? [upgradeMatch(old, match, await readMatch(match.id))] : [],
    results: result ? [result] : [],
    cup: null,
  };
}

function upgradeMatch(room: RoomV1, { id, saved }: NonNullable<RoomV1['match']>, data = ''): RoomMatch {
  // One that cannot be read does not rebuild either, and is ended with a message.
  const { seats = [], pause, unrated = null, choice = room.choice } = readJson(matchRecordV1Schema, data) ?? {};
  const pauser = seats.find(({ name, quit }) => name === pause?.by && !quit)?.member ?? room.host;
  return {
    id,
    heat: 0,
    choice,
    // Version 1 said only whether it was a turn game, and a room treats the other two timings alike.
    timing: saved ? 'turn' : 'world',
    seats: seats.map(({ quit, ...seat }) => ({
      ...seat,
      alias: room.members.find((member) => member.id === seat.member)?.alias ?? seat.name,
      status: quit ? 'forfeited' : 'held',
      pausesUsed: 0,
      standInMs: 0,
      standInSinceMs: null,
    })),
    pausedBy: pause ? pauser : null,
    unrated,
  };
}
