import type { Progress } from '@coinop/shared/protocol/routes';
import { insertNew } from './bulk';
import type { Db } from './tables';

export const dayMs = 86_400_000;

/** As in 2026-12-30. */
export function dateOf(dateMs: number): string {
  return new Date(dateMs).toISOString().slice(0, 10);
}

function dayBefore(day: string): string {
  return dateOf(Date.parse(day) - dayMs);
}

/** The day's first match draws its seed, so before then not even a copy of the database holds it. */
export async function seedOfDay(db: Db, day: string, fresh: string): Promise<string> {
  await insertNew(db, 'daily_seeds', [{ day, seed: fresh }]);
  return (await db.selectFrom('daily_seeds').select('seed').where('day', '=', day).executeTakeFirstOrThrow()).seed;
}

/** Counts a day on which the profile has played a challenge, and returns how many there are in a row. */
export async function extendStreak(db: Db, profile_id: string, day: string): Promise<number> {
  const before = await db.selectFrom('streaks').selectAll().where('profile_id', '=', profile_id).executeTakeFirst();
  if (before && before.last_day >= day) return before.days;
  const days = before?.last_day === dayBefore(day) ? before.days + 1 : 1;
  const row = { last_day: day, days, longest: Math.max(days, before?.longest ?? 0) };
  await db
    .insertInto('streaks')
    .values({ profile_id, ...row })
    .onConflict((conflict) => conflict.column('profile_id').doUpdateSet(row))
    .execute();
  return days;
}

export async function readStreak(db: Db, profile: string, today: string): Promise<Progress['streak']> {
  const row = await db.selectFrom('streaks').selectAll().where('profile_id', '=', profile).executeTakeFirst();
  if (!row) return { days: 0, longest: 0, lastDay: null };
  return { days: row.last_day >= dayBefore(today) ? row.days : 0, longest: row.longest, lastDay: row.last_day };
}
