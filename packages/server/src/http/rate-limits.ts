import { phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import rateLimit from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { isFromPeer } from '../cluster/forward';
import type { Lease } from '../cluster/lease';
import type { Settings } from '../system/settings';
import type { Api } from './api';

/** Each throws `Refused` for an address that is past its limit. */
export interface Rates {
  request(request: FastifyRequest): Promise<void>;
  /** Counts a room, a profile or anything else that is stored. */
  creation(request: FastifyRequest): Promise<void>;
  /** Refuses an address that has been guessing codes, whether or not this guess is right. */
  checkGuesses(request: FastifyRequest): Promise<void>;
  wrongGuess(request: FastifyRequest): Promise<void>;
  /** Counts a wrong guess at the operator's password. Past the limit it refuses a right one too. No setting turns it off. */
  adminGuess(request: FastifyRequest, isRight: boolean): Promise<void>;
  report(request: FastifyRequest): Promise<void>;
}

type Limiter = (request: FastifyRequest, increment?: boolean) => Promise<void>;

/** The limits for each address, which the API and the page share. */
export async function limitRates(
  api: Api,
  { noRateLimit }: Pick<Settings, 'noRateLimit'>,
  lease: Pick<Lease, 'secret'>,
): Promise<Rates> {
  await api.register(rateLimit, { global: false });

  function limiter(max: number, what: string, timeWindow = 60_000, isOn = !noRateLimit): Limiter {
    const count = api.createRateLimit({ max, timeWindow });
    return async (request, increment = true) => {
      // The process that passed a request on has counted it.
      if (!isOn || isFromPeer(request, lease)) return;
      const state = await count(request, { increment });
      if (state.isAllowed || !state.isExceeded) return;
      throw new Refused(
        'rate-limited',
        phrase('Too many tries from your address. Try again in {seconds} s.', { seconds: state.ttlInSeconds }),
        `More than ${max} ${what} from your address. Try again in ${state.ttlInSeconds} s.`,
      );
    };
  }

  const requests = limiter(limits.requestsPerMinute, 'requests a minute');
  const creations = limiter(limits.creationsPerMinute, 'creations a minute');
  const guesses = limiter(limits.wrongCodesPerMinute, 'wrong codes or passwords a minute');
  const adminGuesses = limiter(limits.wrongAdminPasswordsPerMinute, 'wrong passwords a minute', 60_000, true);
  const reports = limiter(limits.reportsPerHour, 'reports an hour', 3_600_000);
  return {
    request: (request) => requests(request),
    creation: (request) => creations(request),
    checkGuesses: (request) => guesses(request, false),
    wrongGuess: (request) => guesses(request),
    adminGuess: (request, isRight) => adminGuesses(request, !isRight),
    report: (request) => reports(request),
  };
}
