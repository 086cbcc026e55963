import { type SetupReport, setupReportSchema } from '@coinop/shared/protocol/setup';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { probeRoom, socketPath } from '../system/addresses';
import { addressesFor } from '../system/network';
import { allowsOrigin } from '../system/origins';
import type { Settings } from '../system/settings';
import type { Api } from './api';

export const setupRoute = '/api/v1/setup';
const querystring = z.object({ origin: z.string().max(512).optional() });

export function setupRoutes(api: Api, settings: Settings): void {
  const schema = { summary: 'How this request reached the server', querystring, response: { 200: setupReportSchema } };
  api.get('/setup', { schema }, (request) => reportOn(request, settings));
}

export function reportOn(request: FastifyRequest, settings: Settings): SetupReport {
  return {
    basePath: settings.basePath,
    askedPath: request.url.slice(0, request.url.indexOf(setupRoute)),
    socket: socketPath(settings, probeRoom),
    host: request.host,
    originAllowed: allowsOrigin(settings, request, querystring.safeParse(request.query).data?.origin),
    peer: request.socket.remoteAddress ?? '',
    client: request.ip,
    forwarded: request.headers['x-forwarded-for'] !== undefined,
    expectsProxy: settings.trustedProxies.length > 0,
    believed: (request.ips?.length ?? 0) > 1,
    ...addressesFor(request, settings),
  };
}
