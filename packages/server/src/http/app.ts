import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import helmet from '@fastify/helmet';
import swagger from '@fastify/swagger';
import Fastify from 'fastify';
import { jsonSchemaTransform, serializerCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Arcade } from '../arcade';
import { healthSchema } from '../cluster/health';
import { galleryRoutes } from '../gallery/routes';
import { serveSockets } from '../socket/sockets';
import type { Api } from './api';
import { catalogRoutes } from './catalog-routes';
import { answerErrors, zodValidator } from './errors';
import { servePage } from './page';
import { profileRoutes } from './profile-routes';
import { limitRates } from './rate-limits';
import { recordRoutes } from './record-routes';
import { roomRoutes } from './room-routes';
import { setupRoutes } from './setup-routes';

/** `deploy/nginx/nginx.conf` sends the same with the page when nginx serves it. */
export const contentPolicy = {
  'default-src': ["'self'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'object-src': ["'none'"],
  'base-uri': ["'self'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

/** The page, the API and the sockets, all under the base path. `publicDir` holds the built page. */
export async function createApp(arcade: Arcade, publicDir: URL): Promise<Api> {
  const { basePath, trustedProxies } = arcade.settings;
  const app: Api = Fastify({
    trustProxy: trustedProxies.length > 0 ? trustedProxies : false,
    bodyLimit: limits.requestBytes,
    forceCloseConnections: true,
    requestTimeout: 30_000,
    routerOptions: { maxParamLength: 512 },
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(zodValidator);
  app.setSerializerCompiler(serializerCompiler);
  answerErrors(app, arcade.services);
  app.addHook('onRequest', () => arcade.started);
  app.server.on('request', (_request, response) => {
    arcade.openRequests++;
    response.once('close', () => arcade.openRequests--);
  });

  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: contentPolicy },
    // These are for whoever ends TLS to decide, and a plain-HTTP arcade on a local network must work too.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    xFrameOptions: { action: 'deny' },
  });
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Coinop', version: '1' },
      components: { securitySchemes: { profile: { type: 'http', scheme: 'bearer' } } },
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
        if (arcade.state !== 'running') throw new Refused('unavailable', `The server is ${arcade.state}.`);
        return { status: 'ok' as const, saving: arcade.services.scribe.healthy && arcade.lease.isInContact };
      },
    );
  }

  await app.register(
    async (api: Api) => {
      const rates = await limitRates(api, arcade);
      api.addHook('onRequest', async (_request, reply) => {
        reply.header('cache-control', 'no-store');
        if (arcade.state !== 'running')
          throw new Refused('unavailable', 'The server is restarting. Try again in a moment.');
      });
      api.get('/openapi.json', { schema: { summary: 'This description' } }, () => app.swagger());
      catalogRoutes(api, arcade);
      roomRoutes(api, arcade, rates);
      recordRoutes(api, arcade);
      profileRoutes(api, arcade, rates);
      galleryRoutes(api, arcade, rates);
      setupRoutes(api, arcade);
    },
    { prefix: `${basePath}/api/v1` },
  );
  await serveSockets(app, arcade);
  await servePage(app, arcade.settings, publicDir);
  return app;
}
