import { dailySchema, progressSchema } from '@coinop/shared/protocol/routes';
import { listAchievements } from '../matches/achievements';
import type { Openings } from '../matches/openings';
import { dayMs, readStreak } from '../store/dailies';
import { readAwards, readBestSteps } from '../store/progress';
import { type Api, requireProfile, security } from './api';
import { type RecordParts, verified } from './record-routes';

export interface ProgressParts extends RecordParts {
  openings: Pick<Openings, 'choose' | 'today'>;
}

export function progressRoutes(api: Api, parts: ProgressParts): void {
  const { db, catalog, openings, moderation } = parts;

  api.get('/daily', { schema: { summary: "Today's challenges", response: { 200: dailySchema } } }, async () => {
    const day = openings.today;
    const games = catalog.games.filter(({ id }) => !moderation.restrictions.policy.hiddenCabinets.includes(id));
    const chosen = await Promise.all(games.map(({ id }) => openings.choose(null, { game: id, daily: true })));
    return { day, endsAt: Date.parse(day) + dayMs, challenges: chosen.map(({ choice }) => choice) };
  });

  api.get(
    '/profile/progress',
    {
      schema: { summary: 'Your bests over time, streak and achievements', security, response: { 200: progressSchema } },
    },
    async (request) => {
      const profile = await requireProfile(db, request);
      await verified(parts);
      const [bests, awards] = [await readBestSteps(db, profile), await readAwards(db, profile)];
      return {
        bests: bests.filter(({ content }) => !content || !moderation.restrictions.hides(content)),
        streak: await readStreak(db, profile, openings.today),
        achievements: listAchievements(catalog.games).map((each) => ({ ...each, earned: awards.get(each.id) ?? null })),
      };
    },
  );
}
