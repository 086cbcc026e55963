import type { BotLevel } from '@coinop/shared/engine/game';
import { Match } from '@coinop/shared/engine/match';
import { en } from '@coinop/shared/i18n/translate';
import { keyOf } from '../matches/catalog';
import type { MatchStart } from '../matches/journal-writer';
import { LiveMatch, type MatchOwner } from '../matches/live-match';
import { setupOf } from '../matches/match-record';
import { RoomCost } from '../matches/room-cost';
import { sendMessage } from './connection';
import type { Effect, RoomEvent } from './machine/events';
import type { Room } from './machine/room';
import type { RoomOutbox } from './room-outbox';
import type { RoomWriter } from './room-writer';
import type { RoomServices } from './services';

/** A match's first moments say little about what it costs. */
const measuredAfterMs = 1500;

type EffectOf<Type> = Extract<Effect, { type: Type }>;

interface Parts {
  room: Room;
  writer: RoomWriter;
  outbox: RoomOutbox;
  /** Tells the room what a match has done. */
  notify(event: RoomEvent): void;
}

/** The matches that run in one room, from their start until the writer has their end, and what they cost. */
export class RoomMatches {
  private readonly running = new Map<string, LiveMatch>();
  private readonly cost: RoomCost;

  constructor(
    private readonly parts: Parts,
    private readonly services: RoomServices,
  ) {
    this.cost = new RoomCost(services.clock.nowMs());
  }

  get size(): number {
    return this.running.size;
  }

  get(id: string): LiveMatch | undefined {
    return this.running.get(id);
  }

  all(): Iterable<LiveMatch> {
    return this.running.values();
  }

  start({ record, round, bots }: EffectOf<'start-match'>): void {
    const { room, writer, notify } = this.parts;
    const row = { room_id: writer.id, round, epoch: 1, attempts: 0 };
    try {
      const checkpoint = structuredClone(record.start?.checkpoint);
      const match = new Match(room.selection.game, setupOf(record), record.seed, checkpoint);
      this.run({ record, match, row, seq: 0, journalBytes: 0 }, bots);
    } catch (error) {
      this.services.log.error({ err: error, match: record.id, game: record.choice.game }, 'a game threw');
      const reason = en('The game ran into an error and could not start.');
      notify({ type: 'match-ended', match: record.id, ending: { is: 'abandoned', reason, durationMs: 0 } });
    }
  }

  /** Runs a match that is new, or that has been rebuilt from the database. */
  run(start: MatchStart, bots: readonly (BotLevel | null)[]): void {
    const { room, writer, outbox, notify } = this.parts;
    const match = start.record.id;
    const owner: MatchOwner = {
      cost: this.cost,
      stored: () => this.services.writes.stored(writer),
      idled: (seat) => notify({ type: 'idle', match, seat, isIdle: true }),
      ended: (ending) => notify({ type: 'match-ended', match, ending }),
      refused: (seat, refusal, seq) => {
        const { id, member } = room.connectionAt(match, seat) ?? {};
        const connection = id === undefined ? undefined : outbox.publisher.get(id);
        this.services.metrics.refused(refusal.code);
        if (connection) sendMessage(connection, { type: 'error', ...refusal, seq, member });
      },
    };
    this.running.set(match, new LiveMatch(start, bots, owner, this.services));
  }

  finish({ result, profiles }: EffectOf<'store-result'>): void {
    const { writer, outbox } = this.parts;
    const match = this.running.get(result.match);
    if (!match) return;
    this.services.log.info(
      { room: writer.id, match: match.id, game: result.game, result: result.result },
      'match ended',
    );
    this.running.delete(match.id);
    match.journal.end(result);
    writer.addEnded(match, profiles);
    outbox.addEnded(match);
  }

  putAside({ match: id, room }: EffectOf<'put-aside'>): void {
    const match = this.running.get(id);
    if (!match) return;
    this.running.delete(id);
    match.close();
    match.journal.changeRow({ room_id: room.id, round: null });
    this.parts.writer.addParked(room);
    this.parts.writer.addEnded(match, []);
  }

  /** Call when matches have started, so that their load counts before it can be measured. */
  reserveLoad(): void {
    const { room, writer } = this.parts;
    this.services.load.reserve(writer.id, keyOf(room.choice), this.size);
  }

  /** Call a few times a second: their journals go into the next write, and their cost is noted. */
  check(): void {
    const [first] = this.running.values();
    if (!first) return;
    const { room, writer } = this.parts;
    this.services.writes.mark(writer);
    if (first.playedMs >= measuredAfterMs)
      this.services.load.noteCost(keyOf(room.choice), this.cost.playShare / this.size);
  }
}
