import { setImmediate } from 'node:timers/promises';
import { gameFrom } from '@coinop/shared/games/maker/file';
import { maker } from '@coinop/shared/games/maker/game';
import { Refused } from '@coinop/shared/protocol/errors';
import { idIn } from '@coinop/shared/protocol/links';
import { sql } from 'kysely';
import type { Library } from '../../moderation/library';
import { type Content, contentOf } from '../../store/contents';
import { isHidden } from '../../store/hidden';
import { containing, readPage } from '../../store/pages';
import { bytesOf } from '../../store/storage';
import type { Db } from '../../store/tables';
import { folded, isStock, publish } from './publications';
import { readRevision } from './saved-games';

const shownLargest = 5;

function contentIn({ data }: { data: string }): Content {
  const game = gameFrom(JSON.parse(data));
  return contentOf(maker.id, game.name, game);
}

/** What it was last offered as, or else its newest revision. */
async function readLatest(db: Db, id: string): Promise<(Content & { author?: string }) | undefined> {
  const offered = (table: 'publications' | 'submissions') =>
    db.selectFrom(table).select(['revision', 'author']).where('game_id', '=', id).executeTakeFirst();
  const offer = (await offered('publications')) ?? (await offered('submissions'));
  const revisions = db.selectFrom('made_revisions').select('data').where('game_id', '=', id);
  const chosen = offer ? revisions.where('revision', '=', offer.revision) : revisions.orderBy('revision', 'desc');
  const row = await chosen.limit(1).executeTakeFirst();
  return row && { ...contentIn(row), author: offer?.author };
}

export const library: Library = {
  isStock,

  async find(db, reference) {
    const publishers = db.selectFrom('published_contents').select('game_id').where('hash', '=', reference);
    const first = await publishers.where('game_id', 'is not', null).orderBy('published_at').executeTakeFirst();
    const id = first?.game_id ?? reference;
    const latest = await readLatest(db, id);
    return latest && { id, label: latest.author ? `${latest.title}, by ${latest.author}` : latest.title };
  },

  async itemsOf(db, id) {
    const hashesWhere = async (operator: '=' | '!=', among?: string[]): Promise<string[]> => {
      const query = db.selectFrom('published_contents').select('hash').where('game_id', operator, id);
      return (await (among ? query.where('hash', 'in', among) : query).execute()).map(({ hash }) => hash);
    };
    // What it has stopped publishing is still in replays, and only its revisions say what that was.
    const hashes = await hashesWhere('=');
    for (const row of await db.selectFrom('made_revisions').select('data').where('game_id', '=', id).execute()) {
      hashes.push(contentIn(row).hash);
      await setImmediate();
    }
    // It may have begun as a copy of someone else's game, which is not to go with it.
    const shown = await db.selectFrom('publications').select('hash').where('game_id', '=', id).executeTakeFirst();
    const others = await hashesWhere('!=', [id, ...hashes]);
    return [
      id,
      ...new Set(hashes.filter((hash) => !isStock(hash) && (hash === shown?.hash || !others.includes(hash)))),
    ];
  },

  async idsOwnedBy(db, profile) {
    return (await db.selectFrom('made_games').select('id').where('profile_id', '=', profile).execute()).map(
      ({ id }) => id,
    );
  },

  async read(db, reference) {
    const submitted = await db
      .selectFrom('submissions')
      .innerJoin('made_revisions', (join) =>
        join
          .onRef('made_revisions.game_id', '=', 'submissions.game_id')
          .onRef('made_revisions.revision', '=', 'submissions.revision'),
      )
      .select('data')
      .where('hash', '=', reference)
      .executeTakeFirst();
    return submitted ? contentIn(submitted) : readLatest(db, reference);
  },

  async list(db, { search, page, show }) {
    // Both tables have the columns that are read here.
    const table = (show === 'waiting' ? 'submissions' : 'publications') as 'submissions';
    const isSought = sql<boolean>`(words like ${containing(folded(search.trim()))} escape '!' or game_id = ${idIn(search)} or profile_id = ${idIn(search)})`;
    const query = db
      .selectFrom(table)
      .innerJoin('made_games', 'made_games.id', 'game_id')
      .select(['id', 'title', 'author', 'profile_id as profile', 'hash', 'listed', 'published_at as at'])
      .select(sql<number>`case when ${isHidden('made_games.id')} or ${isHidden('hash')} then 1 else 0 end`.as('hidden'))
      .where(isSought)
      .$if(show === 'waiting', (all) => all.where(isWaiting))
      .orderBy('published_at', show === 'waiting' ? 'asc' : 'desc')
      .orderBy('game_id', 'desc');
    const { rows, more } = await readPage(query, page);
    return { rows: rows.map((row) => ({ ...row, listed: row.listed === 1, hidden: row.hidden === 1 })), more };
  },

  async countWaiting(db) {
    const query = db.selectFrom('submissions').select(db.fn.countAll<number>().as('count')).where(isWaiting);
    return (await query.executeTakeFirstOrThrow()).count;
  },

  async review(db, id, { hash, approved }, dateMs) {
    const waiting = await db
      .selectFrom('submissions')
      .selectAll()
      .where('game_id', '=', id)
      .where('hash', '=', hash)
      .executeTakeFirst();
    const game = waiting && (await readRevision(db, id, waiting.revision));
    if (!waiting || !game)
      throw new Refused('conflict', 'Its author has changed or withdrawn the game since. Look at it again.');
    if (approved) await publish(db, id, game, { ...waiting, listed: waiting.listed === 1 }, dateMs);
    else await db.updateTable('submissions').set({ declined: 1 }).where('game_id', '=', id).execute();
    return `${waiting.title}, by ${waiting.author}`;
  },

  async measure(db) {
    const largest = await db
      .selectFrom('made_revisions')
      .innerJoin('made_games', 'made_games.id', 'game_id')
      .select(['profile_id as profile', sql<number>`sum(octet_length(data))`.as('bytes')])
      .groupBy('profile_id')
      .orderBy('bytes', 'desc')
      .limit(shownLargest)
      .execute();
    return { bytes: await bytesOf(db, 'made_revisions'), largest };
  },
};

const isWaiting = sql<boolean>`declined = 0 and not ${isHidden('submissions.game_id')}`;
