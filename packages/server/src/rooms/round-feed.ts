import { times } from '@coinop/shared/engine/lists';
import type { ProgressMessage } from '@coinop/shared/protocol/server-messages';
import type { LiveMatch } from '../matches/live-match';
import { Audience } from './audience';
import type { Room } from './machine/room';
import type { RoomPublisher } from './room-publisher';

const progressEveryMs = 1000;

/** Tells at a steady pace what changes too often to be part of the room: how its heats stand, and what its audience does. */
export class RoundFeed {
  readonly audience: Audience;
  private progressAtMs = 0;

  constructor(
    private readonly room: Room,
    private readonly publisher: RoomPublisher,
    private readonly matchById: (id: string) => LiveMatch | undefined,
  ) {
    this.audience = new Audience(room, (id) => matchById(id)?.playedMs ?? 0);
  }

  /** Call a few times a second. */
  check(nowMs: number): void {
    const news = this.audience.takeNews(nowMs);
    const text = news && JSON.stringify(news);
    if (text) this.publisher.tellEach(() => text);
    if (nowMs < this.progressAtMs) return;
    this.progressAtMs = Math.max(this.progressAtMs, nowMs - progressEveryMs / 2) + progressEveryMs;
    const progress = this.progress();
    if (!progress) return;
    const [whole, brief] = [JSON.stringify(progress), JSON.stringify({ ...progress, heats: [] })];
    const hasRivals = (id: number): boolean => this.room.personOn(id).playing.some(({ seats }) => seats.length > 1);
    this.publisher.tellEach((id) => (hasRivals(id) ? brief : whole));
  }

  private progress(): ProgressMessage | null {
    const running = (this.room.isRace ? this.room.round : []).flatMap(({ id, heat }) => {
      const { standing, secondsLeft = null } = this.matchById(id) ?? {};
      return standing ? { heat, standing, secondsLeft } : [];
    });
    const last = running.at(-1);
    if (!last) return null;
    const heats = times(last.heat + 1, (): number[] => []);
    for (const { heat, standing } of running) heats[heat] = standing.seats.map(({ progress }) => progress);
    const secondsLeft = last.secondsLeft === null ? null : Math.max(...running.map((each) => each.secondsLeft ?? 0));
    return { type: 'progress', secondsLeft, unit: last.standing.unit, heats };
  }
}
