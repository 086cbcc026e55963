import { designOf, gameFrom, type MadeGame } from '@coinop/shared/games/maker/file';
import { galleryLimits, type Revision, type Saved } from '@coinop/shared/games/maker/gallery';
import { en, phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { sql } from 'kysely';
import { Restrictions } from '../../moderation/restrictions';
import type { Db } from '../../store/tables';
import { randomId } from '../../system/secrets';
import { creditOf, isShown, readPublished, selectGames, sweepContents } from './publications';

function revisionOf({ revision, saved_at, data }: { revision: number; saved_at: number; data: string }): Revision {
  return { revision, savedAt: saved_at, game: gameFrom(JSON.parse(data)) };
}

/** All of a profile's games, the last saved first, or just the one with `id`. */
export async function readSaved(db: Db, profile: string, restrictions: Restrictions, id?: string): Promise<Saved[]> {
  const rows = await selectGames(db)
    .innerJoin('made_revisions', (join) =>
      join.onRef('made_revisions.game_id', '=', 'id').onRef('made_revisions.revision', '=', 'made_games.revision'),
    )
    .leftJoin('submissions', 'submissions.game_id', 'id')
    .select(['made_revisions.revision', 'saved_at', 'data', 'declined'])
    .where('profile_id', '=', profile)
    .$if(id !== undefined, (query) => query.where('id', '=', id ?? ''))
    .orderBy('saved_at', 'desc')
    .execute();
  const published = await readPublished(
    db,
    rows.map((row) => row.id),
    profile,
    restrictions,
  );
  return rows.map((row) => {
    const shown = published.find((other) => other.id === row.id) ?? null;
    const isHidden = !isShown(shown ?? { id: row.id, hash: '', title: '' }, restrictions);
    const submitted = row.declined === null ? undefined : row.declined ? 'declined' : 'waiting';
    const review = isHidden ? 'hidden' : submitted;
    return {
      ...revisionOf(row),
      id: row.id,
      remixOf: creditOf(row, restrictions),
      published: isHidden ? null : shown,
      review,
    };
  });
}

/** Someone else's game is refused just like one that does not exist, so its id gives nothing away. */
export async function requireSaved(db: Db, profile: string, restrictions: Restrictions, id: string): Promise<Saved> {
  const [saved] = await readSaved(db, profile, restrictions, id);
  if (!saved) throw new Refused('not-found', en('This profile has no such game.'));
  return saved;
}

export async function readRevisions(db: Db, id: string): Promise<Revision[]> {
  const query = db.selectFrom('made_revisions').selectAll().where('game_id', '=', id).orderBy('revision', 'desc');
  return (await query.execute()).map(revisionOf);
}

export async function readRevision(db: Db, id: string, revision: number): Promise<MadeGame | undefined> {
  const query = db.selectFrom('made_revisions').selectAll().where('game_id', '=', id).where('revision', '=', revision);
  const row = await query.executeTakeFirst();
  return row && revisionOf(row).game;
}

/** All that a profile's games take, with their revisions and the copies that they have published. */
export async function bytesOfProfile(db: Db, profile: string): Promise<number> {
  const own = db.selectFrom('made_games').select('id').where('profile_id', '=', profile);
  const bytes = sql<number | null>`sum(octet_length(data))`.as('bytes');
  const hashes = db.selectFrom('published_contents').select('hash').where('game_id', 'in', own);
  const saved = await db.selectFrom('made_revisions').select(bytes).where('game_id', 'in', own).executeTakeFirst();
  const published = await db.selectFrom('contents').select(bytes).where('hash', 'in', hashes).executeTakeFirst();
  return (saved?.bytes ?? 0) + (published?.bytes ?? 0);
}

async function addRevision(db: Db, game_id: string, revision: number, game: MadeGame, dateMs: number): Promise<void> {
  await db
    .insertInto('made_revisions')
    .values({ game_id, revision, saved_at: dateMs, data: JSON.stringify(game) })
    .execute();
  await db
    .deleteFrom('made_revisions')
    .where('game_id', '=', game_id)
    .where('revision', '<=', revision - galleryLimits.revisionsKept)
    .where('revision', 'not in', db.selectFrom('publications').select('revision').where('game_id', '=', game_id))
    .where('revision', 'not in', db.selectFrom('submissions').select('revision').where('game_id', '=', game_id))
    .execute();
}

/** Returns the new game's id. If the original of a remix has gone meanwhile, the credit is the file's own. */
export async function createGame(
  db: Db,
  profile_id: string,
  { game, remixOf }: { game: MadeGame; remixOf?: string },
  dateMs: number,
): Promise<string> {
  const owned = await db.selectFrom('made_games').select('id').where('profile_id', '=', profile_id).execute();
  if (owned.length >= galleryLimits.gamesPerProfile) {
    throw new Refused(
      'not-allowed',
      phrase('A profile can keep {most} games. Delete one first.', { most: galleryLimits.gamesPerProfile }),
    );
  }
  const id = randomId();
  // The credit is stored as it was typed, and masked when it is read.
  const [original] = await readPublished(db, remixOf ? [remixOf] : [], null, new Restrictions());
  const { title, author } = original ?? designOf(game).credit ?? {};
  const credit = { remix_id: original?.id, remix_title: title, remix_author: author };
  await db
    .insertInto('made_games')
    .values({ id, profile_id, revision: 1, ...credit })
    .execute();
  await addRevision(db, id, 1, game, dateMs);
  return id;
}

/** Of two saves after the same revision, the update lets exactly one through. */
export async function reviseGame(db: Db, id: string, game: MadeGame, after: number, dateMs: number): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('made_games')
    .set({ revision: after + 1 })
    .where('id', '=', id)
    .where('revision', '=', after)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) {
    throw new Refused('conflict', `Revision ${after} is not the newest: the game has been saved from somewhere else.`);
  }
  await addRevision(db, id, after + 1, game, dateMs);
}

export async function deleteGame(db: Db, id: string, dateMs: number): Promise<void> {
  await db.deleteFrom('made_games').where('id', '=', id).execute();
  await sweepContents(db, dateMs);
}
