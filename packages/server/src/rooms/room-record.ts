import { choiceSchema, idSchema, memberSchema, policySchema } from '@coinop/shared/protocol/room';
import { resultMessageSchema } from '@coinop/shared/protocol/server-messages';
import * as z from 'zod';

const memberRecordSchema = memberSchema.omit({ link: true }).extend({
  /** The name that is shown while the room allows only generated ones. */
  alias: z.string(),
  /** Null for the server's own bots. */
  tokenHash: z.string().nullable(),
  profile: idSchema.nullable(),
});
export type Member = z.infer<typeof memberRecordSchema>;

/** All of a room that outlives its process, as it is stored. */
export const roomRecordSchema = z.object({
  version: z.literal(1),
  id: idSchema,
  code: z.string(),
  watch: z.string(),
  /** Lets a big screen back in. It changes with the code, which a big screen shows. */
  screenKey: z.string(),
  host: idSchema.nullable(),
  choice: choiceSchema,
  policy: policySchema,
  members: z.array(memberRecordSchema),
  /** The token hashes and profiles of those who were kicked. */
  banned: z.array(z.string()),
  /** The running match. `players` are the members who can go back to it. */
  match: z.object({ id: idSchema, saved: z.boolean(), players: z.array(idSchema) }).nullable(),
  result: resultMessageSchema.nullable(),
});
export type RoomRecord = z.infer<typeof roomRecordSchema>;

export function shownName(room: RoomRecord, member: Member): string {
  return room.policy.generatedNames && member.tokenHash ? member.alias : member.name;
}
