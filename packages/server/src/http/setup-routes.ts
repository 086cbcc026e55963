import { setupReportSchema } from '@coinop/shared/protocol/setup';
import * as z from 'zod';
import type { Arcade } from '../arcade';
import { probePath } from '../socket/sockets';
import type { Api } from './api';
import { allowsOrigin } from './origin';

export function setupRoutes(api: Api, { settings }: Arcade): void {
  const querystring = z.object({ origin: z.string().max(512).optional() });
  api.get(
    '/setup',
    { schema: { summary: 'How this request reached the server', querystring, response: { 200: setupReportSchema } } },
    (request) => ({
      basePath: settings.basePath,
      socket: probePath(settings),
      host: request.host,
      originAllowed: allowsOrigin(settings, request, request.query.origin),
      peer: request.socket.remoteAddress ?? '',
      client: request.ip,
      forwarded: request.headers['x-forwarded-for'] !== undefined,
      expectsProxy: settings.trustedProxies.length > 0,
      believed: (request.ips?.length ?? 0) > 1,
    }),
  );
}
