import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { takeoverSchema } from '@coinop/shared/protocol/room';
import { takeoverQuerySchema } from '@coinop/shared/protocol/routes';
import type { ReplayQueue } from '../matches/replay-queue';
import type { Quota } from '../moderation/quota';
import { addTakeover } from '../store/takeovers';
import { randomId } from '../system/secrets';
import type { Api } from './api';
import type { Rates } from './rate-limits';
import { findReplayed, noSuchReplay, type RecordParts } from './record-routes';

export interface TakeoverParts extends RecordParts {
  replays: RecordParts['replays'] & Pick<ReplayQueue, 'rewind'>;
  quota: Pick<Quota, 'admit'>;
}

/** Register it in a scope of its own: no other route takes bytes. */
export function takeoverRoutes(api: Api, parts: TakeoverParts, rates: Rates): void {
  const { db, clock, replays, quota } = parts;
  api.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );

  async function ownFile(match: string): Promise<Uint8Array> {
    await findReplayed(parts, match);
    const file = await replays.read(match);
    if (!file) throw noSuchReplay();
    return file;
  }

  api.post(
    '/takeovers',
    {
      bodyLimit: limits.takeoverFileBytes,
      schema: {
        summary: 'Keep a moment of a replay, for a room to play on from',
        querystring: takeoverQuerySchema,
        response: { 201: takeoverSchema },
      },
    },
    async (request, reply) => {
      await rates.creation(request);
      const { match, tick, seat } = request.query;
      const file = match ? await ownFile(match) : request.body;
      if (!(file instanceof Uint8Array))
        throw new Refused('bad-request', 'match: name one, or send a replay file as application/octet-stream.');
      const moment = await replays.rewind({ file, isOwn: match !== undefined, tick });
      const seats = moment.loadouts.length;
      if (seat >= seats) throw new Refused('bad-request', `seat: this match has seats 0 to ${seats - 1}.`);
      const [id, data] = [randomId(), JSON.stringify(moment)];
      quota.admit(data.length);
      await addTakeover(db, { id, seat, at: clock.dateMs(), data });
      const atMs = Math.round((1000 * moment.checkpoint.tick) / parts.catalog.game(moment.game).ticksPerSecond);
      return reply.code(201).send({ id, seats, seat, atMs });
    },
  );
}
