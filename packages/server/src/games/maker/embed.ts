import { readFile } from 'node:fs/promises';
import { designOf, gameFrom } from '@coinop/shared/games/maker/file';
import { pageWith } from '@coinop/shared/games/maker/page';
import { Refused } from '@coinop/shared/protocol/errors';
import { idSchema } from '@coinop/shared/protocol/room';
import * as z from 'zod';
import type { Api } from '../../http/api';
import { readContent } from '../../store/contents';
import type { Db } from '../../store/tables';
import { readPublished } from './publications';

/** The build puts it beside the server's bundle. */
const templateUrl = new URL('maker-page.html', import.meta.url);

/**
 * The one page that another site may frame. It is the exported page, whose own policy lets it reach nothing, and the
 * sandbox keeps it from the arcade's storage, where the profile's secret is.
 */
export function embedRoute(api: Api, db: Db): void {
  const schema = { summary: 'A published game as a page that any site may frame', params: z.object({ id: idSchema }) };
  api.get('/maker/games/:id/embed', { schema }, async (request, reply) => {
    reply.raw.removeHeader('x-frame-options');
    reply.header('content-security-policy', 'frame-ancestors *;sandbox allow-scripts allow-forms');
    const [published] = await readPublished(db, [request.params.id], null);
    const content = published && (await readContent(db, published.hash));
    if (!content) throw new Refused('not-found', 'There is no such game. It may have been removed.');
    const game = designOf(gameFrom(JSON.parse(content.data)));
    const credit =
      game.credit ?? (published.remixOf && { title: published.remixOf.title, author: published.remixOf.author });
    const page = pageWith(await readFile(templateUrl, 'utf8'), { ...game, credit });
    return reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page);
  });
}
