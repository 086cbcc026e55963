import { type Profile, profileSchema, profileSecretSchema, transferSchema } from '@coinop/shared/protocol/routes';
import { nameSchema } from '@coinop/shared/protocol/text';
import { playerName } from '../state/player';
import { isApiError, profileSecret, request } from './api';
import { publicUrlOf } from './catalogue';

const noProfile: Profile = { matches: [], bests: [], runs: [] };

/** Only looking makes no profile. */
export async function loadProfile(): Promise<Profile> {
  if (profileSecret.get() === null) return noProfile;
  return request('GET', '/api/v1/profile', { schema: profileSchema }).catch((error) =>
    isApiError(error, 'bad-profile') ? noProfile : Promise.reject(error),
  );
}

/** It takes the player's name along. The key is in the fragment, which a browser sends to no server and no log. */
export async function createTransferLink(): Promise<string> {
  const { key } = await request('POST', '/api/v1/profile/transfer', { schema: transferSchema, profile: 'needed' });
  return publicUrlOf(`/profile#${new URLSearchParams({ key, name: playerName.get() })}`);
}

export async function claimProfile(key: string, name: string | null): Promise<void> {
  const { secret } = await request('POST', '/api/v1/profile/claim', { schema: profileSecretSchema, body: { key } });
  playerName.set(nameSchema.safeParse(name).data ?? playerName.get());
  profileSecret.set(secret);
}

export async function deleteProfile(): Promise<void> {
  await request('DELETE', '/api/v1/profile');
  profileSecret.set(null);
}
