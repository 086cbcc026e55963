import { times } from '@coinop/shared/engine/lists';
import { readCode, recoveryGroups } from '@coinop/shared/protocol/codes';
import { limits } from '@coinop/shared/protocol/limits';
import { randomCode, randomId, randomSecret, sha256 } from '../system/secrets';
import type { Db } from './tables';

/** Each device has a secret of its own, since only hashes are kept and none could be handed out twice. */
async function addSecret(db: Db, profile_id: string, created_at: number): Promise<string> {
  const secret = randomSecret();
  await db
    .insertInto('profile_secrets')
    .values({ hash: sha256(secret), profile_id, created_at })
    .execute();
  const newest = db.selectFrom('profile_secrets').select('hash').where('profile_id', '=', profile_id);
  await db
    .deleteFrom('profile_secrets')
    .where('profile_id', '=', profile_id)
    .where('hash', '!=', sha256(secret))
    .where(
      'hash',
      'not in',
      newest
        .where('hash', '!=', sha256(secret))
        .orderBy('created_at', 'desc')
        .limit(limits.profileDevices - 1),
    )
    .execute();
  return secret;
}

/** Returns the new profile's secret. */
export function createProfile(db: Db, dateMs: number): Promise<string> {
  return db.transaction().execute(async (transaction) => {
    const id = randomId();
    await transaction.insertInto('profiles').values({ id, created_at: dateMs }).execute();
    return addSecret(transaction, id, dateMs);
  });
}

export async function findProfile(db: Db, secret: string): Promise<string | undefined> {
  const query = db.selectFrom('profile_secrets').select('profile_id').where('hash', '=', sha256(secret));
  return (await query.executeTakeFirst())?.profile_id;
}

/** Makes a single-use key, in place of any that the profile had. */
export async function offerTransfer(
  db: Db,
  profile_id: string,
  dateMs: number,
): Promise<{ key: string; expiresAt: number }> {
  const [key, expiresAt] = [randomSecret(), dateMs + limits.transferMinutes * 60_000];
  await db
    .deleteFrom('transfers')
    .where((where) => where.or([where('profile_id', '=', profile_id), where('expires_at', '<', dateMs)]))
    .execute();
  await db
    .insertInto('transfers')
    .values({ hash: sha256(key), profile_id, expires_at: expiresAt })
    .execute();
  return { key, expiresAt };
}

/** Uses a key up, and returns a secret for its profile. */
export function claimTransfer(db: Db, key: string, dateMs: number): Promise<string | undefined> {
  return db.transaction().execute(async (transaction) => {
    const used = await transaction
      .deleteFrom('transfers')
      .where('hash', '=', sha256(key))
      .returningAll()
      .executeTakeFirst();
    return used && used.expires_at > dateMs ? addSecret(transaction, used.profile_id, dateMs) : undefined;
  });
}

/** Makes a code that works until the profile gets another. */
export async function issueRecoveryCode(db: Db, profile_id: string): Promise<string> {
  const code = times(recoveryGroups, () => randomCode(5)).join('-');
  const hash = sha256(readCode(code));
  await db
    .insertInto('recovery_codes')
    .values({ profile_id, hash })
    .onConflict((conflict) => conflict.column('profile_id').doUpdateSet({ hash }))
    .execute();
  return code;
}

export async function hasRecoveryCode(db: Db, profile: string): Promise<boolean> {
  const query = db.selectFrom('recovery_codes').select('hash').where('profile_id', '=', profile);
  return (await query.executeTakeFirst()) !== undefined;
}

/** Returns a secret for the code's profile. */
export async function claimRecoveryCode(db: Db, code: string, dateMs: number): Promise<string | undefined> {
  const query = db.selectFrom('recovery_codes').select('profile_id').where('hash', '=', sha256(code));
  const found = await query.executeTakeFirst();
  return found && addSecret(db, found.profile_id, dateMs);
}
