import {
  claimedSchema,
  type Profile,
  type Progress,
  profileSchema,
  progressSchema,
  type Ratings,
  ratingsSchema,
  recoverySchema,
  transferSchema,
} from '@coinop/shared/protocol/routes';
import { nameSchema } from '@coinop/shared/protocol/text';
import { playerName } from '../state/player';
import { hasProfile, isApiError, profileSecret, request } from './api';
import { publicUrlOf } from './reach';

const noProfile: Profile = { matches: [], bests: [], runs: [] };

/** Only looking makes no profile. */
export async function loadProfile(): Promise<Profile> {
  if (!(await hasProfile())) return noProfile;
  return request('GET', '/api/v1/profile', { schema: profileSchema }).catch((error) =>
    isApiError(error, 'bad-profile') ? noProfile : Promise.reject(error),
  );
}

/** It takes the player's name along. The key is in the fragment, which a browser sends to no server and no log. */
export async function createTransferLink(): Promise<string> {
  const { key } = await request('POST', '/api/v1/profile/transfer', { schema: transferSchema, profile: 'needed' });
  return publicUrlOf(`/profile#${new URLSearchParams({ key, name: playerName.get() })}`);
}

export async function createRecoveryCode(): Promise<string> {
  return (await request('POST', '/api/v1/profile/recovery', { schema: recoverySchema, profile: 'needed' })).code;
}

/** `key` is a transfer link's, or a recovery code. */
export async function claimProfile(key: string, name?: string | null): Promise<void> {
  const claimed = await request('POST', '/api/v1/profile/claim', { schema: claimedSchema, body: { key } });
  playerName.set(nameSchema.safeParse(name ?? claimed.name).data ?? playerName.get());
  profileSecret.set(claimed.secret);
}

export async function deleteProfile(): Promise<void> {
  await request('DELETE', '/api/v1/profile');
  profileSecret.set(null);
}

export function loadRatings({ game, mode }: { game: string; mode: string }): Promise<Ratings> {
  return request('GET', `/api/v1/ratings/${game}/${mode}`, { schema: ratingsSchema });
}

/** Null for a browser that has no profile yet. */
export async function loadProgress(): Promise<Progress | null> {
  return (await hasProfile()) ? request('GET', '/api/v1/profile/progress', { schema: progressSchema }) : null;
}
