import { limits } from '@coinop/shared/protocol/limits';
import { boardSchema, type Progress } from '@coinop/shared/protocol/routes';
import { insertNew } from './bulk';
import type { Db, Tables } from './tables';

/** Call when a profile has bettered its best. The first step of all stays, to show how far they have come. */
export async function addBestStep(db: Db, step: Tables['best_steps']): Promise<void> {
  await insertNew(db, 'best_steps', [step]);
  const [profile, board] = [step.profile_id, step.board];
  const steps = db
    .selectFrom('best_steps')
    .select('record')
    .where('profile_id', '=', profile)
    .where('board', '=', board);
  const [, second, ...rest] = await steps.orderBy('at').execute();
  if (!second || rest.length + 2 <= limits.bestsKept) return;
  await db
    .deleteFrom('best_steps')
    .where(({ and }) => and({ profile_id: profile, board, ...second }))
    .execute();
}

export async function readBestSteps(db: Db, profile: string): Promise<Progress['bests']> {
  const rows = await db
    .selectFrom('best_steps')
    .innerJoin('boards', 'boards.id', 'best_steps.board')
    .select(['board', 'data', 'at', 'record'])
    .where('profile_id', '=', profile)
    .orderBy('at')
    .execute();
  const boards = new Map<string, Progress['bests'][number]>();
  for (const { board, data, at, record } of rows) {
    const best = boards.get(board) ?? { ...boardSchema.parse(JSON.parse(data)), steps: [] };
    best.steps.push({ at, record });
    boards.set(board, best);
  }
  return [...boards.values()];
}

/** By id. */
export async function readAwards(db: Db, profile: string): Promise<Map<string, { match: string; at: number }>> {
  const rows = await db.selectFrom('awards').selectAll().where('profile_id', '=', profile).execute();
  return new Map(rows.map(({ achievement, match_id, at }) => [achievement, { match: match_id, at }]));
}
