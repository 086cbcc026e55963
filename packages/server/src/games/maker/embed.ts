import { readFile } from 'node:fs/promises';
import { designOf, gameFrom } from '@coinop/shared/games/maker/file';
import { pageWith } from '@coinop/shared/games/maker/page';
import { Refused } from '@coinop/shared/protocol/errors';
import { idSchema } from '@coinop/shared/protocol/room';
import * as z from 'zod';
import type { Api } from '../../http/api';
import { readContent } from '../../store/contents';
import type { RouteTools } from '../module';
import { readShown } from './publications';

/**
 * The one page that another site may frame. It is the exported page, whose own policy lets it reach nothing, and the
 * sandbox keeps it from the arcade's storage, where the profile's secret is.
 */
export function embedRoute(api: Api, { db, builtDir, moderation, requireGallery }: RouteTools): void {
  const schema = { summary: 'A published game as a page that any site may frame', params: z.object({ id: idSchema }) };
  api.get('/maker/games/:id/embed', { schema }, async (request, reply) => {
    reply.raw.removeHeader('x-frame-options');
    reply.header('content-security-policy', 'frame-ancestors *;sandbox allow-scripts allow-forms');
    await requireGallery(request);
    const { restrictions } = moderation;
    const published = await readShown(db, request.params.id, null, restrictions);
    const content = published && (await readContent(db, published.hash));
    if (!published || !content) throw new Refused('not-found', 'There is no such game. It may have been removed.');
    const game = designOf(gameFrom(JSON.parse(content.data)));
    const { remixOf } = published;
    const credit = remixOf
      ? { title: remixOf.title, author: remixOf.author }
      : game.credit && { ...game.credit, author: restrictions.maskName(game.credit.author) };
    const page = pageWith(await readFile(new URL('maker-page.html', builtDir), 'utf8'), { ...game, credit });
    return reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page);
  });
}
