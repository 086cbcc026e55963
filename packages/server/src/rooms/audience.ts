import { en, phrase } from '@coinop/shared/i18n/translate';
import type { ClientMessage } from '@coinop/shared/protocol/client-messages';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { AudienceMessage } from '@coinop/shared/protocol/server-messages';
import type { ConnectionId } from './machine/events';
import type { Room } from './machine/room';

const tellEveryMs = 500;
const mostBacked = 9;

type AudienceRoom = Pick<Room, 'personOn' | 'round' | 'takesAudience'>;

/** Counts a room's reactions and predictions, and tells only the totals. None of it is stored, or changes play. */
export class Audience {
  /** By person, in the current ten seconds. */
  private sent = new Map<string, number>();
  private sentSinceMs = -Infinity;
  private reactions: AudienceMessage['reactions'] = {};
  /** By person. */
  private predictions = new Map<string, string>();
  private round = new Set<string>();
  private takesPredictions = false;
  private hasNews = false;
  private toldAtMs = -Infinity;

  constructor(
    private readonly room: AudienceRoom,
    private readonly playedMs: (match: string) => number,
  ) {}

  /** Throws `Refused` once a person has sent too many of the messages that anyone who watches may send. */
  spend(connection: ConnectionId, nowMs: number): void {
    if (nowMs - this.sentSinceMs >= 10_000) [this.sent, this.sentSinceMs] = [new Map(), nowMs];
    const { key } = this.room.personOn(connection);
    const count = (this.sent.get(key) ?? 0) + 1;
    this.sent.set(key, count);
    const most = limits.spectatorMessagesPerTenSeconds;
    if (count > most)
      throw new Refused(
        'rate-limited',
        phrase('That can be done {most} times in ten seconds. Wait a moment.', { most }),
      );
  }

  /** Throws `Refused`. */
  hear(connection: ConnectionId, message: Extract<ClientMessage, { type: 'react' | 'predict' }>): void {
    const { key, isMuted, playing } = this.room.personOn(connection);
    if (!this.room.takesAudience)
      throw new Refused('not-allowed', en('The host has turned reactions and predictions off.'));
    if (isMuted) throw new Refused('not-allowed', en('The host has muted you.'));
    if (message.type === 'react') {
      const most = (limits.reactionsPerSecond * tellEveryMs) / 1000;
      this.reactions[message.reaction] = Math.min(most, (this.reactions[message.reaction] ?? 0) + 1);
    } else {
      this.followRound();
      if (playing.length > 0) throw new Refused('not-allowed', en('Only those who watch can predict the winner.'));
      if (!this.takesPredictions) throw new Refused('not-allowed', en('Predictions are closed until the next round.'));
      if (!this.room.round.some(({ seats }) => seats.some(({ member }) => member === message.winner))) {
        throw new Refused('not-found', 'winner: nobody with that id is playing.');
      }
      this.predictions.set(key, message.winner);
    }
    this.hasNews = true;
  }

  /** A watcher who reloads is someone new, and must not be counted twice. */
  forget(connection: ConnectionId): void {
    if (this.takesPredictions && this.predictions.delete(this.room.personOn(connection).key)) this.hasNews = true;
  }

  /** For someone who has just arrived. */
  tellAgain(): void {
    this.hasNews ||= this.takesPredictions || this.predictions.size > 0;
  }

  /** Call a few times a second. */
  takeNews(nowMs: number): AudienceMessage | null {
    this.followRound();
    if (!this.hasNews || nowMs - this.toldAtMs < tellEveryMs) return null;
    const backers = new Map<string, number>();
    for (const winner of this.predictions.values()) backers.set(winner, (backers.get(winner) ?? 0) + 1);
    const predictions = Object.fromEntries([...backers].sort(([, one], [, other]) => other - one).slice(0, mostBacked));
    const { reactions, takesPredictions } = this;
    [this.reactions, this.hasNews, this.toldAtMs] = [{}, false, nowMs];
    return { type: 'audience', reactions, predictions, takesPredictions };
  }

  private followRound(): void {
    const { round, takesAudience } = this.room;
    const [first] = round;
    if (first && !this.round.has(first.id)) {
      this.hasNews ||= this.predictions.size > 0;
      [this.round, this.predictions] = [new Set(round.map(({ id }) => id)), new Map()];
    }
    const isOpen =
      takesAudience &&
      first !== undefined &&
      (this.round.size > 1 || first.seats.length > 1) &&
      round.every(({ id }) => this.playedMs(id) < 1000 * limits.predictionSeconds);
    this.hasNews ||= isOpen !== this.takesPredictions;
    this.takesPredictions = isOpen;
  }
}
