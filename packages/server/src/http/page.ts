import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Refused } from '@coinop/shared/protocol/errors';
import fastifyStatic from '@fastify/static';
import type { FastifyRequest } from 'fastify';
import type { Settings } from '../system/settings';
import type { Api } from './api';
import { reportOn, setupRoute } from './setup-routes';

/** The set-up page answers under any path, since a wrong base path is one of the faults that it looks for. */
const setupFiles = new Map([
  ['setup', 'setup.html'],
  ['setup.js', 'setup.js'],
  ['setup.css', 'setup.css'],
]);

/** Serves the built client. Every address that is not the API's or a file's gets the page, which routes by itself. */
export async function servePage(
  app: Api,
  settings: Settings,
  publicDir: URL,
  tagsFor: (request: FastifyRequest, path: string) => Promise<string>,
): Promise<void> {
  const { basePath } = settings;
  const index = new URL('index.html', publicDir);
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
      setHeaders(reply, file) {
        // A chat that runs in a browser may load a preview's picture from its own page.
        if (file.endsWith('.png')) reply.header('cross-origin-resource-policy', 'cross-origin');
      },
    });
  }

  app.setNotFoundHandler(async (request, reply) => {
    const [path = ''] = request.url.split('?');
    const reads = request.method === 'GET' || request.method === 'HEAD';
    const setupFile = setupFiles.get(path.slice(path.lastIndexOf('/') + 1));
    if (reads && path.endsWith(setupRoute)) return reply.send(reportOn(request, settings));
    if (reads && page && setupFile)
      return reply.sendFile(setupFile, fileURLToPath(publicDir), { maxAge: 0, immutable: false });
    if (reads && basePath && path === basePath) return reply.redirect(`${basePath}/`);
    if (!path.startsWith(`${basePath}/`)) {
      throw new Refused(
        'not-found',
        `Coinop is served under ${basePath}/. If a proxy has changed the path, open its /setup.`,
      );
    }
    if (!reads || !page || /^\/ws\/|\/(api|assets)\//.test(path.slice(basePath.length))) {
      throw new Refused('not-found', `There is no such route. See ${basePath}/api/v1/openapi.json.`);
    }
    if (settings.adminPassword === undefined && /^\/admin(\/|$)/.test(path.slice(basePath.length)))
      throw new Refused('not-found', 'This arcade has no console. Its operator can turn one on with --admin-password.');
    const tags = await tagsFor(request, path.slice(basePath.length));
    const html = page.replace('</head>', (end) => tags + end);
    return reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(html);
  });
}
