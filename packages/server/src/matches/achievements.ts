import type { Game, Outcome, Seat, Setup } from '@coinop/shared/engine/game';
import type { Entry } from '@coinop/shared/engine/journal';
import { areStandard, findMode } from '@coinop/shared/engine/options';
import { en } from '@coinop/shared/i18n/translate';
import type { Result } from '@coinop/shared/protocol/room';
import type { Progress } from '@coinop/shared/protocol/routes';
import { insertNew } from '../store/bulk';
import { extendStreak } from '../store/dailies';
import type { Db } from '../store/tables';

/** The arcade's own. `streak` is 0 for a match that is no daily challenge. */
const ownAchievements: { id: string; title: string; blurb: string; holds(facts: Facts): boolean }[] = [
  {
    id: 'company',
    title: en('Good company'),
    blurb: en('Finish a match of four people.'),
    holds: ({ people }) => people >= 4,
  },
  {
    id: 'daily',
    title: en('Today’s special'),
    blurb: en('Play a daily challenge.'),
    holds: ({ streak }) => streak >= 1,
  },
  {
    id: 'three-days',
    title: en('Regular'),
    blurb: en('Play one on three days in a row.'),
    holds: ({ streak }) => streak >= 3,
  },
  {
    id: 'week',
    title: en('Part of the furniture'),
    blurb: en('Play one on seven days in a row.'),
    holds: ({ streak }) => streak >= 7,
  },
];

interface Facts {
  people: number;
  streak: number;
}

export function listAchievements(games: readonly Game[]): Omit<Progress['achievements'][number], 'earned'>[] {
  return [...games, { id: null, achievements: ownAchievements }].flatMap(({ id: game, achievements = [] }) =>
    achievements.map(({ id, title, blurb }) => ({ id: `${game ?? 'arcade'}/${id}`, game, title, blurb })),
  );
}

/** By seat: the ids of the game's achievements that it has met, or null if the play was not its person's own. */
export type Earned = (string[] | null)[];

interface Ended {
  state: unknown;
  setup: Setup;
  outcome: Outcome | null;
  result: Result;
  journal: readonly Entry[];
}

/** Bots may be rivals. A seat earns nothing if a bot played it or its side, for however short a time. */
export function judgeAchievements(game: Game, { state, setup, outcome, result, journal }: Ended): Earned {
  const { seats } = result;
  const mode = findMode(game, setup.mode);
  const isFair = mode && areStandard(mode, result.options) && !setup.handicaps && !result.takeover;
  if (!outcome || outcome.unrated || !isFair) return seats.map(() => null);
  const stoodIn = new Set(
    journal.flatMap((entry) => ('control' in entry && entry.control === 'stand-in' ? entry.seat : [])),
  );
  const sideOf = (seat: Seat): number => (outcome.result === 'finished' ? (seats[seat]?.team ?? -1 - seat) : 0);
  const helped = seats.flatMap(({ bot, scripted }, seat) => (bot || scripted || stoodIn.has(seat) ? sideOf(seat) : []));
  return seats.map(({ forfeited }, seat) => {
    if (forfeited || helped.includes(sideOf(seat))) return null;
    const met = game.achievements?.filter(({ holds }) => holds({ state, setup, outcome, seat })) ?? [];
    return met.map(({ id }) => `${game.id}/${id}`);
  });
}

/** Counts a verified match toward its players' streaks, and awards what they have not had before. */
export async function award(db: Db, result: Result, earned: Earned, at: number): Promise<void> {
  const people = result.seats.filter(({ bot, forfeited }) => bot === null && !forfeited).length;
  const players = db.selectFrom('participants').select(['profile_id', 'seat']).where('match_id', '=', result.match);
  for (const { profile_id, seat } of earned.some(Boolean) ? await players.execute() : []) {
    const ofGame = earned[seat];
    if (!ofGame) continue;
    const streak = result.daily ? await extendStreak(db, profile_id, result.daily) : 0;
    const own = ownAchievements.filter(({ holds }) => holds({ people, streak })).map(({ id }) => `arcade/${id}`);
    const rows = [...ofGame, ...own].map((achievement) => ({ profile_id, achievement, match_id: result.match, at }));
    await insertNew(db, 'awards', rows);
  }
}
