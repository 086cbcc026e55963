import { clamp } from '@coinop/shared/engine/fixed';
import type { ServerMessage } from '@coinop/shared/protocol/server-messages';
import type { LiveMatch } from '../matches/live-match';
import type { Told } from './machine/events';
import type { Room } from './machine/room';
import { notSaving, savingAgain } from './notices';
import { type News, RoomPublisher } from './room-publisher';
import type { RoomWriter } from './room-writer';
import type { RoomServices } from './services';

/** Changes are told together, and less often in a room where telling them costs much. */
const pace = { minGapMs: 20, maxGapMs: 1000, bytesPerMs: 4000 };

interface OutboxPorts {
  matchById(id: string): LiveMatch | undefined;
  /** A result that was told as not saved has been stored since. */
  resultStored(match: string): void;
  failed(error: unknown): void;
}

/** Holds back what a room has to tell until the database has it, or is known not to be taking it. */
export class RoomOutbox {
  readonly publisher: RoomPublisher;
  private state: { is: 'idle' | 'closed' } | { is: 'waiting'; cancel(): void } | { is: 'storing'; news: News[] } = {
    is: 'idle',
  };
  private hasChanges = false;
  private nextAtMs = 0;
  private news: News[] = [];
  private ended: LiveMatch[] = [];
  /** Results that are not stored yet, and whether each has been told all the same. */
  private readonly unstored = new Map<string, { wasTold: boolean }>();
  private closing: { code: number; reason: string } | null = null;
  private isSaving: boolean;
  private arcadeText: string;

  constructor(
    private readonly room: Room,
    private readonly writer: RoomWriter,
    private readonly services: Pick<RoomServices, 'build' | 'clock' | 'writes' | 'moderation'>,
    private readonly ports: OutboxPorts,
  ) {
    this.isSaving = services.writes.isSaving(writer);
    this.arcadeText = JSON.stringify(this.arcade);
    this.publisher = new RoomPublisher({
      build: services.build,
      matchById: ports.matchById,
      finish: (message) => this.finish(message),
      notices: (takesPatches) => {
        const { arcade } = this;
        const hasNews = takesPatches && (arcade.notice !== null || arcade.draining);
        return [...(this.isSaving ? [] : [notSaving]), ...(hasNews ? [arcade] : [])];
      },
    });
  }

  add(news: News): void {
    this.news.push(news);
  }

  /** Its last snapshot goes out just ahead of its result. */
  addEnded(match: LiveMatch): void {
    const entry = { wasTold: false };
    this.ended.push(match);
    this.unstored.set(match.id, entry);
    this.writer.afterNextWrite(() => {
      this.unstored.delete(match.id);
      if (entry.wasTold) this.ports.resultStored(match.id);
    });
  }

  /** Call after every event. What has changed is found by comparing. */
  schedule(): void {
    const { clock } = this.services;
    this.hasChanges = true;
    if (this.state.is !== 'idle') return;
    const cancel = clock.after(Math.max(0, this.nextAtMs - clock.nowMs()), () =>
      this.publish().catch(this.ports.failed),
    );
    this.state = { is: 'waiting', cancel };
  }

  savingChanged(): void {
    const isSaving = this.services.writes.isSaving(this.writer);
    if (isSaving !== this.isSaving) this.publisher.tellAll(isSaving ? savingAgain : notSaving);
    this.isSaving = isSaving;
  }

  arcadeChanged(): void {
    const text = JSON.stringify(this.arcade);
    if (text !== this.arcadeText) this.publisher.tellEach(() => text, 'lasting');
    this.arcadeText = text;
  }

  closeWhenTold(code: number, reason: string): void {
    this.closing = { code, reason };
    this.services.writes.mark(this.writer);
  }

  /** What has not been told yet is found in the room when it has been restored. */
  closeNow(code: number, reason: string): void {
    const { state } = this;
    if (state.is === 'waiting') state.cancel();
    this.state = { is: 'closed' };
    for (const match of this.ended) match.close();
    const news = [...(state.is === 'storing' ? state.news : []), ...this.news];
    this.publisher.deliver(news.filter(({ type }) => type === 'disconnect'));
    this.publisher.closeAll(code, reason);
  }

  private get arcade(): Extract<ServerMessage, { type: 'arcade' }> {
    return { type: 'arcade', ...this.services.moderation.info };
  }

  private async publish(): Promise<void> {
    const { writer, services, closing } = this;
    const [view, news, ended] = [this.room.describe(), this.news.splice(0), [...this.ended]];
    const storing = { is: 'storing', news } as const;
    [this.state, this.hasChanges] = [storing, false];
    if (writer.hasNewListing) services.writes.mark(writer);
    if (!writer.isUpToDate) await services.writes.stored(writer);
    if (this.state !== storing) return;

    for (const match of this.ended.splice(0, ended.length)) match.close();
    const sentBytes = this.publisher.publish(view, news);
    this.nextAtMs = services.clock.nowMs() + clamp(sentBytes / pace.bytesPerMs, pace.minGapMs, pace.maxGapMs);
    this.state = { is: 'idle' };
    if (closing) this.closeNow(closing.code, closing.reason);
    else if (this.hasChanges) this.schedule();
  }

  private finish(message: Told): Told {
    const entry = message.type === 'result' ? this.unstored.get(message.match) : undefined;
    if (!entry || message.type !== 'result') return message;
    entry.wasTold = true;
    return { ...message, saved: false };
  }
}
