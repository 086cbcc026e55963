import type { MadeGame } from '@coinop/shared/games/maker/file';
import {
  type Credit,
  type GalleryQuery,
  galleryLimits,
  type Publish,
  type Published,
} from '@coinop/shared/games/maker/gallery';
import { maker } from '@coinop/shared/games/maker/game';
import { phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { sql } from 'kysely';
import type { Restrictions } from '../../moderation/restrictions';
import { upsert } from '../../store/bulk';
import { type Content, contentOf, publishContents, withdrawContents } from '../../store/contents';
import { isHidden } from '../../store/hidden';
import { containing } from '../../store/pages';
import type { Db, Tables } from '../../store/tables';

interface RemixColumns {
  /** The original's id, if it is still in the gallery. One that is only shared by link stays that way. */
  original: string | null;
  remix_id: string | null;
  remix_title: string | null;
  remix_author: string | null;
}

/** A hidden original gets no credit, since its name may be the reason. */
export function creditOf(row: RemixColumns, restrictions: Restrictions): Credit | null {
  const { original, remix_id, remix_title: title, remix_author } = row;
  if (title === null || restrictions.hides({ hash: remix_id ?? '', title })) return null;
  return { id: original, title, author: restrictions.maskName(remix_author ?? '') };
}

export function selectGames(db: Db) {
  return db
    .selectFrom('made_games')
    .leftJoin('publications as originals', (join) =>
      join.onRef('originals.game_id', '=', 'made_games.remix_id').on('originals.listed', '=', 1),
    )
    .select(['id', 'profile_id', 'originals.game_id as original', 'remix_id', 'remix_title', 'remix_author']);
}

/** Of all the revisions that are still published. */
const playsOfGame = sql<number | string>`(
  select coalesce(sum(contents.plays), 0) from published_contents join contents on contents.hash = published_contents.hash
  where published_contents.game_id = made_games.id
)`;

function selectPublished(db: Db) {
  return selectGames(db)
    .innerJoin('publications', 'publications.game_id', 'made_games.id')
    .selectAll('publications')
    .select(playsOfGame.as('plays'));
}

async function describe(
  query: ReturnType<typeof selectPublished>,
  viewer: string | null,
  restrictions: Restrictions,
): Promise<Published[]> {
  return (await query.execute()).map((row) => ({
    id: row.id,
    title: row.title,
    author: restrictions.maskName(row.author),
    revision: row.revision,
    hash: row.hash,
    listed: row.listed === 1,
    publishedAt: row.published_at,
    plays: Number(row.plays),
    remixOf: creditOf(row, restrictions),
    mine: row.profile_id === viewer,
  }));
}

/** Hidden or not. */
export async function readPublished(
  db: Db,
  ids: string[],
  viewer: string | null,
  restrictions: Restrictions,
): Promise<Published[]> {
  return ids.length === 0 ? [] : describe(selectPublished(db).where('id', 'in', ids), viewer, restrictions);
}

export function isShown(
  { id, hash, title }: Pick<Published, 'id' | 'hash' | 'title'>,
  restrictions: Restrictions,
): boolean {
  return !restrictions.hides({ hash, title }) && !restrictions.hides({ hash: id, title });
}

export async function readShown(
  db: Db,
  id: string,
  viewer: string | null,
  restrictions: Restrictions,
): Promise<Published | undefined> {
  return (await readPublished(db, [id], viewer, restrictions)).find((game) => isShown(game, restrictions));
}

/** Neither database folds case the same way past ASCII, so it is done here. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cc}]/gu, '')
    .toLowerCase();
}

export async function readGallery(
  db: Db,
  { search, page, order }: GalleryQuery,
  viewer: string | null,
  restrictions: Restrictions,
): Promise<{ games: Published[]; more: boolean }> {
  const { gamesPerPage } = galleryLimits;
  const pattern = containing(folded(search.trim()));
  const query = selectPublished(db)
    .where('publications.listed', '=', 1)
    .where(sql<boolean>`publications.words like ${pattern} escape '!'`)
    .where(({ not, or }) => not(or([isHidden('publications.game_id'), isHidden('publications.hash')])))
    .$if(order === 'most-played', (listed) => listed.orderBy('plays', 'desc'))
    .orderBy('publications.published_at', 'desc')
    .orderBy('publications.game_id', 'desc')
    .limit(gamesPerPage + 1)
    .offset((page - 1) * gamesPerPage);
  const games = await describe(query, viewer, restrictions);
  // The word filter cannot be asked in a query, so it may leave a page short.
  return {
    games: games.slice(0, gamesPerPage).filter((game) => isShown(game, restrictions)),
    more: games.length > gamesPerPage,
  };
}

function rowOf(
  { hash, title }: Content,
  game: MadeGame,
  wish: Publish,
  dateMs: number,
): Omit<Tables['publications'], 'game_id'> {
  const { revision, author } = wish;
  const words = folded([title, author, game.about ?? ''].join(' '));
  return { revision, hash, title, author, words, listed: Number(wish.listed), published_at: dateMs };
}

/** Publishes as far as the operator allows: at once, once approved, or not at all. Throws `Refused`. */
export async function offer(
  db: Db,
  game_id: string,
  game: MadeGame,
  wish: Publish,
  dateMs: number,
  restrictions: Restrictions,
): Promise<void> {
  const content = contentOf(maker.id, game.name, game);
  for (const hash of [content.hash, game_id]) restrictions.refuseContent({ hash, title: content.title });
  restrictions.refuseName(wish.author, 'author');
  if (restrictions.isRude(game.about ?? ''))
    throw new Refused(
      'not-allowed',
      phrase('The description has a word that this arcade does not allow.'),
      'about: it has a word that this arcade does not allow.',
    );
  if (restrictions.policy.gallery !== 'approval') return publish(db, game_id, game, wish, dateMs);
  // What has been approved needs no second look to be listed or unlisted.
  const shown = await db
    .selectFrom('publications')
    .select(['hash', 'author'])
    .where('game_id', '=', game_id)
    .executeTakeFirst();
  if (shown?.hash === content.hash && shown.author === wish.author) return publish(db, game_id, game, wish, dateMs);
  await upsert(db, 'submissions', ['game_id'], [{ game_id, ...rowOf(content, game, wish, dateMs), declined: 0 }]);
}

/** Puts a revision into the content store, where a room on any process finds it. */
export async function publish(db: Db, game_id: string, game: MadeGame, wish: Publish, dateMs: number): Promise<void> {
  const content = contentOf(maker.id, game.name, game);
  const [{ hash }, row] = [content, rowOf(content, game, wish, dateMs)];
  await db.deleteFrom('submissions').where('game_id', '=', game_id).execute();
  await publishContents(db, [content]);
  await db.deleteFrom('published_contents').where('game_id', '=', game_id).where('hash', '=', hash).execute();
  await db.insertInto('published_contents').values({ game_id, hash, published_at: dateMs }).execute();
  await db
    .insertInto('publications')
    .values({ game_id, ...row })
    .onConflict((conflict) => conflict.column('game_id').doUpdateSet(row))
    .execute();
  await withdrawOldRevisions(db, game_id, hash, dateMs);
}

/** Earlier revisions can still be played by their hash and keep their leaderboards, but only so many. */
async function withdrawOldRevisions(db: Db, id: string, newest: string, dateMs: number): Promise<void> {
  const earlier = db
    .selectFrom('published_contents')
    .select('hash')
    .where('game_id', '=', id)
    .where('hash', '!=', newest);
  const old = (await earlier.orderBy('published_at', 'desc').execute()).slice(limits.publishedRevisions - 1);
  for (const { hash } of old) {
    await db
      .updateTable('published_contents')
      .set({ game_id: null })
      .where('game_id', '=', id)
      .where('hash', '=', hash)
      .execute();
  }
  if (old.length > 0) await sweepContents(db, dateMs);
}

export async function unpublish(db: Db, id: string, dateMs: number): Promise<void> {
  for (const table of ['publications', 'submissions'] as const)
    await db.deleteFrom(table).where('game_id', '=', id).execute();
  await db.updateTable('published_contents').set({ game_id: null }).where('game_id', '=', id).execute();
  await sweepContents(db, dateMs);
}

/** Withdraws the documents that no game publishes any more. Matches keep their own copy. */
export async function sweepContents(db: Db, dateMs: number): Promise<void> {
  const all = db.selectFrom('published_contents').select('hash');
  const unwanted = all
    .distinct()
    .where('game_id', 'is', null)
    .where('hash', 'not in', all.where('game_id', 'is not', null));
  const hashes = (await unwanted.execute()).map(({ hash }) => hash).filter((hash) => !isStock(hash));
  await withdrawContents(db, hashes, dateMs);
  await db.deleteFrom('published_contents').where('game_id', 'is', null).execute();
}

let stockHashes: Set<string> | undefined;

/** Anyone can publish an exact copy of a stock game, and must not take the original's leaderboards down with it. */
export function isStock(hash: string): boolean {
  stockHashes ??= new Set(Object.values(maker.content?.stock ?? {}).map((game) => contentOf(maker.id, '', game).hash));
  return stockHashes.has(hash);
}
