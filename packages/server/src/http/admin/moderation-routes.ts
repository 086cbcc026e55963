import {
  documentSchema,
  gameQuerySchema,
  gameRowSchema,
  hiddenSchema,
  logEntrySchema,
  pageOf,
  pageQuerySchema,
  recordRowSchema,
  reportedSchema,
  subjectSchema,
  verdictSchema,
} from '@coinop/shared/protocol/admin';
import { Refused } from '@coinop/shared/protocol/errors';
import { idSchema } from '@coinop/shared/protocol/room';
import * as z from 'zod';
import type { Library } from '../../moderation/library';
import { readActions } from '../../store/actions';
import { readContent } from '../../store/contents';
import { findHidden, listHidden } from '../../store/hidden';
import { listRecords } from '../../store/records';
import { listReported } from '../../store/reports';
import { readShelved } from '../../store/shelves';
import type { Api } from '../api';
import { eraseProfile, type ProfileParts } from '../profile-routes';
import { type RecordParts, sendReplay } from '../record-routes';
import { type Act, response } from './act';

export interface ModerationParts extends RecordParts, Pick<ProfileParts, 'cleanUp'> {
  library: Library;
}

const params = z.object({ id: idSchema });
/** As a list gives it. A name's key is folded, and so may be no name any more. */
const listedSubjectSchema = hiddenSchema.pick({ kind: true }).extend({ key: z.string().regex(/^[^\0]{1,8000}$/) });

/** What players have put in front of others, and what the operator does about it. */
export function moderationRoutes(api: Api, parts: ModerationParts, act: Act): void {
  const { db, library } = parts;
  const listing = <Row extends z.ZodType>(summary: string, row: Row) => ({
    schema: { summary, querystring: pageQuerySchema, response: { 200: pageOf(row) } },
  });

  api.get('/reports', listing('The reports that wait', reportedSchema), ({ query }) => listReported(db, query.page));
  api.get('/records', listing('The entries of all leaderboards', recordRowSchema), ({ query }) =>
    listRecords(db, query),
  );
  api.get('/hidden', listing('What is hidden or barred', hiddenSchema), ({ query }) => listHidden(db, query));
  api.get('/log', listing("The operator's actions", logEntrySchema), ({ query }) => readActions(db, query.page));

  api.get(
    '/games',
    { schema: { summary: 'Made games', querystring: gameQuerySchema, response: { 200: pageOf(gameRowSchema) } } },
    ({ query }) => library.list(db, query),
  );

  api.get(
    '/games/:id',
    { schema: { summary: "A made game's document, by its id or hash", params, response: { 200: documentSchema } } },
    async ({ params: { id } }) => {
      const found = (await readContent(db, id)) ?? (await readShelved(db, id)) ?? (await library.read(db, id));
      if (!found) throw new Refused('not-found', 'Its author has withdrawn this game, so only its replays show it.');
      return { game: found.game, document: JSON.parse(found.data) };
    },
  );

  api.get('/replays/:id', { schema: { summary: 'A replay, hidden or not', params } }, async (request, reply) => {
    await parts.replays.add(request.params.id);
    return sendReplay(parts, reply, request.params.id);
  });

  api.post(
    '/games/:id/review',
    { schema: { summary: 'Approve or decline a game that waits', params, body: verdictSchema, response } },
    (request) => act((moderator) => moderator.review(request.params.id, request.body)),
  );

  api.post(
    '/hide',
    { schema: { summary: 'Hide a game, a record or a name, or bar a profile', body: subjectSchema, response } },
    ({ body }) => act((moderator) => moderator.hide(body)),
  );

  api.post('/restore', { schema: { summary: 'Undo that', body: listedSubjectSchema, response } }, ({ body }) =>
    act((moderator) => moderator.restore(body)),
  );

  api.post(
    '/dismiss',
    { schema: { summary: "Drop a subject's reports", body: listedSubjectSchema, response } },
    ({ body }) => act((moderator) => moderator.dismiss(body)),
  );

  api.delete(
    '/profiles/:id',
    { schema: { summary: 'Delete a barred profile and all it owns, for good', params, response } },
    async ({ params: { id } }) => {
      const barred = await findHidden(db, { kind: 'profile', key: id });
      if (!barred) throw new Refused('not-allowed', 'Only a barred profile can be deleted. Bar it first.');
      await eraseProfile(parts, id);
      return act((moderator) => moderator.note(`Deleted the profile “${barred.label}” (${id}).`));
    },
  );
}
