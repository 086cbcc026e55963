import { en } from '@coinop/shared/i18n/translate';
import { passwordHeader } from '@coinop/shared/protocol/arcade';
import { Refused } from '@coinop/shared/protocol/errors';
import type { FastifyRequest } from 'fastify';
import type { Moderation } from '../moderation/moderation';
import { sameSecret } from '../system/secrets';
import type { Settings } from '../system/settings';
import { textOfHeader } from './api';
import type { Rates } from './rate-limits';

export interface GalleryParts {
  moderation: Pick<Moderation, 'restrictions'>;
  settings: Pick<Settings, 'password'>;
}

/** Throws `Refused` unless the request may see what players have published, or add to it. */
export async function requireGallery(parts: GalleryParts, rates: Rates, request: FastifyRequest): Promise<void> {
  const { gallery } = parts.moderation.restrictions.policy;
  if (gallery === 'closed')
    throw new Refused('not-allowed', en("This arcade's gallery is closed. A room's shelf takes games all the same."));
  if (gallery !== 'password') return;
  const given = textOfHeader(request.headers[passwordHeader]);
  const isRight = given !== undefined && sameSecret(given, parts.settings.password?.trim() ?? '');
  if (given !== undefined) await (isRight ? rates.checkGuesses(request) : rates.wrongGuess(request));
  if (!isRight)
    throw new Refused('bad-password', en('The gallery here takes the password. Ask whoever runs this arcade.'));
}

/** For an answer that leaves made games out, in place of being refused. */
export function seesGallery(parts: GalleryParts, rates: Rates, request: FastifyRequest): Promise<boolean> {
  return requireGallery(parts, rates, request).then(
    () => true,
    () => false,
  );
}
