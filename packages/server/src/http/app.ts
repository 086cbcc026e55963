import { en } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import helmet from '@fastify/helmet';
import swagger from '@fastify/swagger';
import Fastify from 'fastify';
import { jsonSchemaTransform, serializerCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Logger } from 'pino';
import { healthSchema } from '../cluster/health';
import type { ShelfParts } from '../rooms/shelf';
import type { Metrics } from '../system/metrics';
import type { Settings } from '../system/settings';
import { type AdminParts, adminRoutes } from './admin/admin';
import { peerRoutes } from './admin/processes';
import type { Api } from './api';
import { type CatalogParts, catalogRoutes } from './catalog-routes';
import { answerErrors, zodValidator } from './errors';
import { servePage } from './page';
import { previewRoutes, previewTags } from './preview-tags';
import type { PreviewParts } from './previews';
import { profileKeyRoutes } from './profile-keys';
import { type ProfileParts, profileRoutes } from './profile-routes';
import { type ProgressParts, progressRoutes } from './progress-routes';
import { limitRates, type Rates } from './rate-limits';
import { recordRoutes } from './record-routes';
import { type ReportParts, reportRoutes } from './report-routes';
import { type RoomParts, roomRoutes } from './room-routes';
import { setupRoutes } from './setup-routes';
import { shelfRoutes } from './shelf-routes';
import { type TakeoverParts, takeoverRoutes } from './takeover-routes';
import { UpgradeAwareRequest } from './upgrades';

/** `deploy/nginx/nginx.conf` sends the same with the page when nginx serves it. */
const contentPolicy = {
  'default-src': ["'self'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'object-src': ["'none'"],
  'base-uri': ["'self'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

export type AppParts = CatalogParts &
  RoomParts &
  ProfileParts &
  PreviewParts &
  ShelfParts &
  ProgressParts &
  TakeoverParts &
  ReportParts &
  AdminParts & {
    settings: Settings;
    log: Logger;
    metrics: Pick<Metrics, 'refused'>;
    /** Holds the built page. */
    publicDir: URL;
    /** `started` is what a request that comes too early waits for. */
    status(): { state: 'starting' | 'running' | 'stopping'; started: Promise<void> };
    isSaving(): boolean;
    isDamaged(): boolean;
    addGameRoutes(api: Api, rates: Rates): void;
  };

const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description }) as const;

/** The page and the API, all under the base path. */
export async function createApp(parts: AppParts): Promise<Api> {
  const { settings, status } = parts;
  const { basePath, trustedProxies } = settings;
  const app: Api = Fastify({
    http: { IncomingMessage: UpgradeAwareRequest },
    trustProxy: trustedProxies.length > 0 ? trustedProxies : false,
    bodyLimit: limits.requestBytes,
    forceCloseConnections: true,
    requestTimeout: 30_000,
    routerOptions: { maxParamLength: 512 },
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(zodValidator);
  app.setSerializerCompiler(serializerCompiler);
  answerErrors(app, parts.log, parts.metrics);
  app.addHook('onRequest', () => status().started);

  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: contentPolicy },
    // These are for whoever ends TLS to decide, and a plain-HTTP arcade on a local network must work too.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    xFrameOptions: { action: 'deny' },
    // These are for Internet Explorer, Flash and filters that no supported browser has, and go with every answer.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Coinop', version: '1' },
      components: {
        securitySchemes: {
          profile: bearer("A profile's secret"),
          member: bearer("A member's token"),
          operator: bearer('The value of --admin-password'),
        },
      },
    },
    transform: jsonSchemaTransform,
  });

  // Also outside the base path, so that a container's health check need not know it.
  for (const path of new Set(['/healthz', `${basePath}/healthz`])) {
    app.get(
      path,
      {
        schema: {
          summary: 'Whether the server is up',
          response: { 200: healthSchema },
        },
      },
      () => {
        if (status().state !== 'running') throw new Refused('unavailable', `The server is ${status().state}.`);
        if (parts.isDamaged()) throw new Refused('unavailable', 'The database file is damaged. Restore a backup.');
        return { status: 'ok' as const, saving: parts.isSaving() };
      },
    );
  }

  const rates = await limitRates(app, settings, parts.lease);
  await app.register(
    async (api: Api) => {
      api.addHook('onRequest', rates.request);
      api.addHook('onRequest', async (_request, reply) => {
        reply.header('cache-control', 'no-store');
        if (status().state !== 'running')
          throw new Refused('unavailable', en('The server is restarting. Try again in a moment.'));
      });
      api.get('/openapi.json', { schema: { summary: 'This description' } }, () => app.swagger());
      catalogRoutes(api, parts);
      roomRoutes(api, parts, rates);
      profileRoutes(api, parts, rates);
      profileKeyRoutes(api, parts, rates);
      void api.register(async (stored: Api) => {
        // What a command has just hidden is gone for the very next request.
        stored.addHook('onRequest', () => parts.moderation.refresh());
        recordRoutes(stored, parts, rates);
        progressRoutes(stored, parts);
        void stored.register(async (takesBytes: Api) => takeoverRoutes(takesBytes, parts, rates));
        parts.addGameRoutes(stored, rates);
      });
      setupRoutes(api, settings);
      previewRoutes(api, parts, rates);
      shelfRoutes(api, parts, rates);
      peerRoutes(api, parts);
      if (settings.adminPassword === undefined) return;
      adminRoutes(api, parts, rates, settings.adminPassword);
      // With no console, nobody would read them.
      reportRoutes(api, parts, rates);
    },
    { prefix: `${basePath}/api/v1` },
  );
  await servePage(app, settings, parts.publicDir, (request, path) => previewTags(parts, rates, request, path));
  return app;
}
