import { Refused } from '@coinop/shared/protocol/errors';
import type { Logger } from 'pino';
import { Moderator } from '../../moderation/moderator';
import { sameSecret } from '../../system/secrets';
import { type Api, textOfHeader } from '../api';
import type { Rates } from '../rate-limits';
import type { Act } from './act';
import { type ModerationParts, moderationRoutes } from './moderation-routes';
import { askAll, refreshQuestion } from './processes';
import { type ServerParts, serverRoutes } from './server-routes';

export type AdminParts = ServerParts & ModerationParts & { log: Logger };

/** Everything under `/admin`. One hook guards it all, so no route can be added without the guard. */
export function adminRoutes(api: Api, parts: AdminParts, rates: Rates, password: string): void {
  const moderator = new Moderator(parts.db, parts.library, 'console', () => parts.clock.dateMs());
  const act: Act = async (action) => {
    const done = await action(moderator);
    // Its words are players' names, which stay out of the server's log.
    parts.log.info('the operator has acted');
    await askAll(parts, refreshQuestion, {});
    return { done };
  };
  void api.register(
    async (admin: Api) => {
      admin.addHook('onRoute', (route) => {
        route.schema = { ...route.schema, security: [{ operator: [] }] };
      });
      admin.addHook('onRequest', async (request) => {
        const given = /^Bearer +(.+)$/is.exec(textOfHeader(request.headers.authorization) ?? '')?.[1];
        const isRight = sameSecret(given ?? '', password);
        if (given !== undefined) await rates.adminGuess(request, isRight);
        if (!isRight)
          throw new Refused('bad-password', 'This needs the operator\'s password, as "Authorization: Bearer …".');
      });
      serverRoutes(admin, parts, act);
      moderationRoutes(admin, parts, act);
    },
    { prefix: '/admin' },
  );
}
