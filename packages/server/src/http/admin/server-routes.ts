import {
  arcadePolicySchema,
  pageOf,
  pageQuerySchema,
  roomRowSchema,
  rowsPerPage,
  statusSchema,
} from '@coinop/shared/protocol/admin';
import { Refused } from '@coinop/shared/protocol/errors';
import { idSchema } from '@coinop/shared/protocol/room';
import * as z from 'zod';
import type { Catalog } from '../../matches/catalog';
import type { Library } from '../../moderation/library';
import type { Quota } from '../../moderation/quota';
import { openBackup } from '../../store/backups';
import { readPolicy } from '../../store/policy';
import { countReported } from '../../store/reports';
import type { Db, Engine } from '../../store/tables';
import { within } from '../../system/clock';
import { Failure } from '../../system/failure';
import type { Settings } from '../../system/settings';
import type { Api } from '../api';
import { type Act, response } from './act';
import { askAll, busiestFirst, closeQuestion, type ProcessParts, roomsQuestion, statusQuestion } from './processes';

export interface ServerParts extends ProcessParts {
  db: Db;
  engine: Engine;
  builtDir: URL;
  catalog: Catalog;
  library: Library;
  quota: Pick<Quota, 'status'>;
  settings: ProcessParts['settings'] & Pick<Settings, 'data' | 'password'>;
}

/** The state of the server is needed most when the database is away. */
const countingMs = 1000;
const shownPolicySchema = z.object(arcadePolicySchema.shape);

/** How the server is doing, and what the operator sets for all of it. */
export function serverRoutes(api: Api, parts: ServerParts, act: Act): void {
  const { db, engine, clock, catalog, library, lease, quota, settings } = parts;

  api.get(
    '/status',
    { schema: { summary: 'Each process, and storage', response: { 200: statusSchema } } },
    async () => {
      const counting = Promise.all([countReported(db), library.countWaiting(db)]);
      const [answers, [reports, waiting]] = await Promise.all([
        askAll(parts, statusQuestion, {}),
        within<[number, number]>(clock, countingMs, counting, [0, 0]).catch(() => [0, 0] as const),
      ]);
      const processes = answers.map(({ name, answer }) => ({ name, status: answer ?? null }));
      return {
        processes: processes.sort((a, b) => a.name.localeCompare(b.name)),
        storage: quota.status,
        engine,
        reports,
        waiting,
      };
    },
  );

  api.get(
    '/rooms',
    { schema: { summary: 'The open rooms', querystring: pageQuerySchema, response: { 200: pageOf(roomRowSchema) } } },
    async ({ query }) => {
      const all = (await askAll(parts, roomsQuestion, query)).flatMap(({ answer }) => answer ?? []).sort(busiestFirst);
      const end = query.page * rowsPerPage;
      return { rows: all.slice(end - rowsPerPage, end), more: all.length > end };
    },
  );

  api.delete(
    '/rooms/:id',
    { schema: { summary: 'Close a room', params: z.object({ id: idSchema }), response } },
    async ({ params }) => {
      const answers = await askAll(parts, closeQuestion, params);
      if (answers.some(({ answer }) => answer))
        return act((moderator) => moderator.note(`Closed the room ${params.id}.`));
      throw answers.some(({ answer }) => answer === undefined)
        ? new Refused('unavailable', 'A process does not answer, and may have the room. Try again in a moment.')
        : new Refused('not-found', 'There is no such room. It may have closed.');
    },
  );

  api.get('/policy', { schema: { summary: 'The policy', response: { 200: shownPolicySchema } } }, () => readPolicy(db));

  api.patch(
    '/policy',
    { schema: { summary: 'Change fields of the policy', body: arcadePolicySchema.partial(), response } },
    ({ body }) => {
      if (body.gallery === 'password' && !settings.password)
        throw new Refused('bad-request', 'gallery: there is no room password. Start the server with --password first.');
      const hidden = body.hiddenCabinets?.map((id) => catalog.game(id)) ?? [];
      if (catalog.games.every((game) => hidden.includes(game)))
        throw new Refused('bad-request', 'hiddenCabinets: at least one game must stay.');
      return act((moderator) => moderator.setPolicy(body));
    },
  );

  api.put(
    '/drain',
    {
      schema: {
        summary: 'Have the running processes start nothing new, until each restarts',
        body: z.object({ draining: z.boolean() }),
        response,
      },
    },
    async ({ body }) => {
      const leases = body.draining ? [lease, ...(await lease.readOthers())].map(({ id }) => id) : [];
      return act((moderator) => moderator.drain(leases));
    },
  );

  let isBackingUp = false;
  api.post('/backup', { schema: { summary: 'Download a backup of a SQLite database' } }, async (_request, reply) => {
    if (engine === 'postgres') throw new Refused('not-allowed', 'Back PostgreSQL up with pg_dump.');
    if (isBackingUp) throw new Refused('conflict', 'A backup is being made already. Try again in a moment.');
    isBackingUp = true;
    try {
      await act((moderator) => moderator.note('Asked for a backup.'));
      const file = await openBackup({ data: settings.data, builtDir: parts.builtDir });
      const day = new Date(clock.dateMs()).toISOString().slice(0, 10);
      reply.type('application/vnd.sqlite3').header('content-disposition', `attachment; filename="coinop-${day}.db"`);
      reply.header('content-length', (await file.stat()).size).send(file.createReadStream());
    } catch (error) {
      throw error instanceof Failure ? new Refused('unavailable', error.message) : error;
    } finally {
      isBackingUp = false;
    }
    return reply;
  });
}
