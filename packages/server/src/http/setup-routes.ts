import { type SetupReport, setupReportSchema } from '@coinop/shared/protocol/setup';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Arcade } from '../arcade';
import type { Settings } from '../settings';
import { probePath } from '../socket/sockets';
import type { Api } from './api';
import { allowsOrigin } from './origin';

export const setupRoute = '/api/v1/setup';
const querystring = z.object({ origin: z.string().max(512).optional() });

export function setupRoutes(api: Api, { settings }: Arcade): void {
  const schema = { summary: 'How this request reached the server', querystring, response: { 200: setupReportSchema } };
  api.get('/setup', { schema }, (request) => reportOn(request, settings));
}

export function reportOn(request: FastifyRequest, settings: Settings): SetupReport {
  return {
    basePath: settings.basePath,
    askedPath: request.url.slice(0, request.url.indexOf(setupRoute)),
    socket: probePath(settings),
    host: request.host,
    originAllowed: allowsOrigin(settings, request, querystring.safeParse(request.query).data?.origin),
    peer: request.socket.remoteAddress ?? '',
    client: request.ip,
    forwarded: request.headers['x-forwarded-for'] !== undefined,
    expectsProxy: settings.trustedProxies.length > 0,
    believed: (request.ips?.length ?? 0) > 1,
  };
}
