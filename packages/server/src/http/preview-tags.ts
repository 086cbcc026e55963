import escapeHtml from 'escape-html';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { within } from '../system/clock';
import type { Api } from './api';
import { findPreview, type Preview, type PreviewParts } from './previews';
import type { Rates } from './rate-limits';

/** A player's page waits for its tags too. */
const lookUpMs = 300;

/** `deploy/nginx/nginx.conf` has the same, for when it cannot ask a server. */
const arcadePreview = (name: string): Preview => ({
  title: `Play together on ${name}`,
  description: 'A multiplayer arcade in your browser, with no account and nothing to install.',
});

/** The Open Graph tags of the page at `path`, under the base path. There is no `og:url`, which would hold the code. */
export async function previewTags(
  parts: PreviewParts,
  rates: Rates,
  request: FastifyRequest,
  path: string,
): Promise<string> {
  const { publicUrl, basePath } = parts.settings;
  // Past a limit, or with the database away, the page is still served and says nothing of what the link leads to.
  const found = findPreview(parts, rates, request, path).catch(() => undefined);
  const name = parts.moderation.restrictions.policy.name ?? 'Coinop';
  const { title, description, game } = (await within(parts.clock, lookUpMs, found, undefined)) ?? arcadePreview(name);
  const origin = publicUrl?.origin ?? `${request.protocol}://${request.host}`;
  const properties = {
    type: 'website',
    site_name: name,
    title,
    description,
    image: `${origin}${basePath}/assets/preview${game ? `-${game}` : ''}.png`,
  };
  const tags = Object.entries(properties).map(
    ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
  );
  return `${tags.join('')}<meta name="twitter:card" content="summary_large_image" />`;
}

/** For a web server that serves the page itself, as the website container does. */
export function previewRoutes(api: Api, parts: PreviewParts, rates: Rates): void {
  const schema = {
    summary: 'The Open Graph tags of a page, as HTML',
    querystring: z.object({ path: z.string().max(512) }),
  };
  api.get('/preview', { schema }, async (request, reply) =>
    reply.type('text/html; charset=utf-8').send(await previewTags(parts, rates, request, request.query.path)),
  );
}
