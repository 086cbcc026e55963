import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Refused } from '@coinop/shared/protocol/errors';
import fastifyStatic from '@fastify/static';
import type { Api } from './api';

/** Serves the built client. Every address that is not the API's or a file's gets the page, which routes by itself. */
export async function servePage(app: Api, basePath: string, publicDir: URL): Promise<void> {
  const index = new URL('index.html', publicDir);
  // The server's own image has no page, since nginx serves it there.
  const page = existsSync(index)
    ? readFileSync(index, 'utf8').replace('<base href="/"', `<base href="${basePath}/"`)
    : null;
  if (page) {
    await app.register(fastifyStatic, {
      root: fileURLToPath(new URL('assets', publicDir)),
      prefix: `${basePath}/assets/`,
      preCompressed: true,
      immutable: true,
      maxAge: '365d',
      index: false,
    });
  }

  app.setNotFoundHandler((request, reply) => {
    const [path = ''] = request.url.split('?');
    const reads = request.method === 'GET' || request.method === 'HEAD';
    if (reads && basePath && path === basePath) return reply.redirect(`${basePath}/`);
    if (!path.startsWith(`${basePath}/`)) {
      throw new Refused(
        'not-found',
        `Coinop is served under ${basePath}/. A proxy must pass that part of the path on, not strip it.`,
      );
    }
    if (!reads || /^\/(api|ws|assets)\//.test(path.slice(basePath.length)) || !page) {
      throw new Refused('not-found', `There is no such route. See ${basePath}/api/v1/openapi.json.`);
    }
    // A proxy that passes a sub-path on to a server without a base path makes the page ask here for its own files.
    if (/\/(api\/v1|assets)\//.test(path))
      throw new Refused('not-found', 'Set --base-path to the path that the proxy serves Coinop under.');
    return reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page);
  });
}
