import { at } from '@coinop/shared/engine/lists';
import { limits } from '@coinop/shared/protocol/limits';
import type { Result } from '@coinop/shared/protocol/room';
import type { Ratings } from '@coinop/shared/protocol/routes';
import { sql } from 'kysely';
import { rating as newcomer, ordinal, type Rating, rate } from 'openskill';
import type { Db } from './tables';

type Ladder = Pick<Result, 'game' | 'mode'>;

/** A newcomer has 1000. It is a cautious estimate, so it rises as the skill behind it gets more certain. */
function shown(skill: Rating): number {
  return Math.round(1000 + 40 * ordinal(skill));
}

/** Moves the rating of each player of a verified match. One whose profile has been deleted since counts as a newcomer. */
export async function rateMatch(db: Db, { game, mode, match, seats }: Result): Promise<void> {
  const rows = await db
    .selectFrom('participants')
    .leftJoin('ratings', (join) =>
      join.onRef('ratings.profile_id', '=', 'participants.profile_id').on('game', '=', game).on('mode', '=', mode),
    )
    .select(['participants.profile_id', 'seat', 'mu', 'sigma', 'matches'])
    .where('participants.match_id', '=', match)
    .execute();
  const last = seats.length + 1;
  const players = seats.map(({ name, place, team, forfeited, scripted }, seat) => {
    const row = rows.find((each) => each.seat === seat);
    const before = row?.mu != null && row.sigma !== null ? { mu: row.mu, sigma: row.sigma } : newcomer();
    const side = team === undefined ? `seat ${seat}` : `team ${team}`;
    return { name, place: forfeited || scripted ? last : place, row, before, side };
  });
  const sides = [...new Set(players.map(({ side }) => side))].map((key) => players.filter(({ side }) => side === key));
  const skills = sides.map((side) => side.map(({ before }) => before));
  for (const [index, { name, row, before, side, place }] of sides.flat().entries()) {
    if (!row) continue;
    // To someone who quit, their whole team came last.
    const rank = sides.map((team) => (at(team, 0).side === side ? place : Math.min(...team.map((each) => each.place))));
    const after = at(rate(skills, { rank }).flat(), index);
    const [rating, matches] = [shown(after), (row.matches ?? 0) + 1];
    const changed = { ...after, name, rating, change: rating - shown(before), matches, match_id: match };
    await db
      .insertInto('ratings')
      .values({ profile_id: row.profile_id, game, mode, ...changed })
      .onConflict((conflict) => conflict.columns(['profile_id', 'game', 'mode']).doUpdateSet(changed))
      .execute();
  }
}

/** Barred profiles are left out. */
export async function readRatings(db: Db, { game, mode }: Ladder, profile: string | null): Promise<Ratings> {
  const ladder = db
    .selectFrom('ratings')
    .where('game', '=', game)
    .where('mode', '=', mode)
    .where(sql<boolean>`not exists (select 1 from hidden where kind = 'profile' and key = ratings.profile_id)`);
  const rows = ladder.select(['name', 'rating', 'matches']);
  const entries = await rows.orderBy('rating', 'desc').orderBy('profile_id').limit(limits.leaderboardEntries).execute();
  const own =
    profile &&
    (await rows.select(['match_id as match', 'change']).where('profile_id', '=', profile).executeTakeFirst());
  if (!own) return { entries, you: null };
  const { ahead } = await ladder
    .select(({ fn }) => fn.countAll<number>().as('ahead'))
    .where('rating', '>', own.rating)
    .executeTakeFirstOrThrow();
  return { entries, you: { ...own, place: ahead + 1 } };
}
