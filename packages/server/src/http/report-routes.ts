import { reportSchema } from '@coinop/shared/protocol/arcade';
import type { Library } from '../moderation/library';
import type { Moderation } from '../moderation/moderation';
import { identifySubject } from '../moderation/subjects';
import { findHidden } from '../store/hidden';
import { addReport } from '../store/reports';
import type { Db } from '../store/tables';
import type { Clock } from '../system/clock';
import { type Api, profileOf } from './api';
import type { Rates } from './rate-limits';

export interface ReportParts {
  db: Db;
  clock: Clock;
  library: Library;
  moderation: Pick<Moderation, 'restrictions'>;
}

export function reportRoutes(api: Api, { db, clock, library, moderation }: ReportParts, rates: Rates): void {
  const schema = { summary: 'Report a game, a record or a name to the operator', body: reportSchema };
  api.post('/reports', { schema }, async (request, reply) => {
    await rates.report(request);
    moderation.restrictions.refuseBarred(await profileOf(db, request));
    const subject = await identifySubject(db, library, request.body.subject);
    if (!(await findHidden(db, subject))) await addReport(db, subject, request.body.note ?? null, clock.dateMs());
    return reply.code(204).send();
  });
}
