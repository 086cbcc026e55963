import type { BotLevel, Refusal } from '@coinop/shared/engine/game';
import { policiesOf } from '@coinop/shared/engine/policies';
import { en } from '@coinop/shared/i18n/translate';
import type { Hello, PlayMessage } from '@coinop/shared/protocol/client-messages';
import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import type { Choice } from '@coinop/shared/protocol/room';
import type { ListedRoom } from '@coinop/shared/protocol/routes';
import { tryAgain } from '../cluster/forward';
import type { Selection } from '../matches/catalog';
import type { MatchStart } from '../matches/journal-writer';
import { type Connection, sendMessage } from './connection';
import type { ConnectionId, Effect, Link, RoomEvent, RoomMessageIn } from './machine/events';
import { Room } from './machine/room';
import type { RoomInputs } from './machine/state';
import { restarting } from './notices';
import { submitCommand } from './room-commands';
import { RoomMatches } from './room-matches';
import { RoomOutbox } from './room-outbox';
import type { RoomRecord } from './room-record';
import { RoomWriter } from './room-writer';
import { RoundFeed } from './round-feed';
import type { RoomServices } from './services';

export interface RoomOwner {
  freshCode(): Promise<string>;
  /** The room is no longer held here. */
  closed(room: LiveRoom): void;
}

/** What became of a stored room's matches. Those that are `dropped` are lost, and not worth keeping. */
export type Restored = Omit<Extract<RoomEvent, { type: 'restored' }>, 'type'> & {
  rebuilt: { start: MatchStart; bots: (BotLevel | null)[] }[];
  dropped: string[];
};

type Admitting = Extract<RoomEvent, { type: 'join' | 'continue-run' }>;

/**
 * The shell around a `Room`: it turns sockets, timers and matches into events, and carries out the effects. It stores
 * before it tells, and a failure in it ends at this one room.
 */
export class LiveRoom {
  private readonly room: Room;
  private readonly writer: RoomWriter;
  private readonly outbox: RoomOutbox;
  private readonly feed: RoundFeed;
  private readonly matches: RoomMatches;
  /** An effect can cause an event, whose effects then wait their turn here. */
  private effects: Effect[] | null = null;
  private timerMs = Infinity;

  constructor(
    record: RoomRecord,
    selection: Selection,
    private readonly services: RoomServices,
    private readonly owner: RoomOwner,
  ) {
    const { clock, random, catalog, moderation } = services;
    const inputs: RoomInputs = {
      ...random,
      progressOf: (id) => this.matches.get(id),
      stockInstead: (choice) => catalog.stockInstead(choice),
    };
    this.room = new Room({ record, selection, restrictions: moderation.restrictions }, inputs, clock.nowMs());
    this.writer = new RoomWriter(this.room, () => this.matches.all(), clock);
    this.outbox = new RoomOutbox(this.room, this.writer, services, {
      matchById: (id) => this.matches.get(id),
      resultStored: (match) => this.notify({ type: 'result-stored', match }),
      failed: (error) => this.fail(error),
    });
    this.feed = new RoundFeed(this.room, this.outbox.publisher, (id) => this.matches.get(id));
    const { room, writer, outbox } = this;
    this.matches = new RoomMatches({ room, writer, outbox, notify: (event) => this.notify(event) }, services);
  }

  get keys(): Room['keys'] {
    return this.room.keys;
  }

  get isClosed(): boolean {
    return this.writer.closedAs !== null;
  }

  get connections(): number {
    return this.outbox.publisher.size;
  }

  listing(): ListedRoom | null {
    return this.room.listing();
  }

  appealFor(choice: Choice): number {
    return this.room.appealFor(choice);
  }

  summary(): ReturnType<Room['summary']> {
    return this.room.summary();
  }

  /** Of the running matches, those that would not outlast a change of rules. */
  get unsavedMatches(): number {
    return this.room.round.filter((match) => !policiesOf(match).canBeSaved).length;
  }

  /** Call when the operator has decided something. */
  restrict(): void {
    this.outbox.arcadeChanged();
    this.notify({ type: 'restricted', restrictions: this.services.moderation.restrictions });
  }

  close(): void {
    this.notify({ type: 'close' });
  }

  memberOf(token: string): string | undefined {
    return this.room.memberOf(token);
  }

  countSeatedOn(connection: ConnectionId): number {
    return this.room.countSeatedOn(connection);
  }

  /** Carries on with a stored room's matches. */
  restore({ rebuilt, dropped, ...event }: Restored): void {
    for (const { start, bots } of rebuilt) this.matches.run(start, bots);
    for (const match of dropped) this.writer.addAbandoned(match);
    this.notify({ type: 'restored', ...event });
    // The operator may have acted while it was being read.
    this.restrict();
  }

  /** Returns the token. Hand it out only once `stored` has resolved, so that it outlives a crash. */
  admit(event: Admitting): string {
    const admitted = this.dispatch(event).find((effect) => effect.type === 'admitted');
    if (!admitted) throw tryAgain();
    return admitted.token;
  }

  watchToken(token: string | undefined, profile: string | null): string {
    if ([...this.matches.all()].some(({ isSaturated }) => isSaturated)) {
      throw new Refused('room-full', en('This room has as many spectators as the server can serve just now.'));
    }
    return this.room.watchToken(token, profile);
  }

  giveUpRun(profile: string): void {
    this.dispatch({ type: 'give-up-run', profile });
  }

  /** Says whether all that has happened so far is stored. */
  stored(): Promise<boolean> {
    return this.writer.isUpToDate ? Promise.resolve(true) : this.services.writes.stored(this.writer);
  }

  connect(connection: Connection, hello: Hello): void {
    const isProgram = connection.format === 'json' && !hello.person;
    this.dispatch({ type: 'connect', connection: connection.id, hello, isProgram });
    this.outbox.publisher.add(connection, hello.patches ?? false);
    this.feed.audience.tellAgain();
  }

  setLink(connection: ConnectionId, link: Link): void {
    this.notify({ type: 'link', connection, link });
  }

  disconnect(connection: ConnectionId): void {
    this.outbox.publisher.remove(connection);
    this.feed.audience.forget(connection);
    this.notify({ type: 'disconnect', connection });
  }

  /** Throws `Refused`. Some messages must ask the database, and return a promise. */
  command(connection: ConnectionId, message: RoomMessageIn): Promise<void> | undefined {
    const dispatch = (event: RoomEvent): void => void this.dispatch(event);
    const freshCode = (): Promise<string> => this.owner.freshCode();
    const {
      room,
      feed: { audience },
    } = this;
    return submitCommand({ ...this.services, room, audience, dispatch, freshCode }, connection, message);
  }

  /** An intent goes straight to its match: the room only says whose seat it is for. */
  play(connection: ConnectionId, message: PlayMessage, nowMs: number): Refusal | null {
    const place = this.room.seatOf(connection, message.member);
    if (place instanceof Refused) return place.problem;
    const { match, seat, isIdle } = place;
    if (isIdle) this.notify({ type: 'idle', match, seat, isIdle: false });
    return this.matches.get(match)?.receive(seat, message, nowMs) ?? null;
  }

  /** A press goes straight to its screen. One that is dropped is made good by the next, or by `limits.heldMs`. */
  press(connection: ConnectionId, named: string | undefined, held: string[]): void {
    const { screen, member } = this.room.relayOf(connection, named);
    const target = screen === undefined ? undefined : this.outbox.publisher.get(screen);
    if (target && !target.isBackedUp()) sendMessage(target, { type: 'press', member, held });
  }

  /** Call a few times a second. */
  check(nowMs: number): void {
    if (nowMs >= this.timerMs) this.notify({ type: 'timer' });
    try {
      this.feed.check(nowMs);
    } catch (error) {
      this.fail(error);
    }
    this.matches.check();
  }

  savingChanged(): void {
    this.outbox.savingChanged();
  }

  /** Lets go of the room at once, and leaves it as it stands for the next write and the next process. */
  handOver(code: number, reason: string): void {
    if (code === closeCodes.restarting) this.outbox.publisher.tellAll(restarting);
    this.release('handed-over');
    this.outbox.closeNow(code, reason);
    this.services.writes.mark(this.writer);
  }

  /** Runs once the room's last write has been stored. */
  afterLastWrite(then: () => void): void {
    this.writer.afterNextWrite(then);
  }

  /** For an event that nobody is waiting on an answer to. */
  private notify(event: RoomEvent): void {
    try {
      this.dispatch(event);
    } catch {
      // `dispatch` has dealt with it.
    }
  }

  private dispatch(event: RoomEvent): Effect[] {
    if (this.isClosed) return [];
    try {
      const effects = this.room.handle(event, this.services.clock.nowMs());
      this.writer.invalidate();
      this.carryOut(effects);
      this.outbox.schedule();
      return effects;
    } catch (error) {
      if (error instanceof Refused) throw error;
      this.fail(error);
      throw new Refused('internal', en('The room ran into an error.'));
    }
  }

  private carryOut(effects: readonly Effect[]): void {
    if (this.effects) {
      this.effects.push(...effects);
      return;
    }
    this.effects = [...effects];
    const matchesBefore = this.matches.size;
    try {
      for (const effect of this.effects) this.apply(effect);
    } finally {
      this.effects = null;
    }
    if (this.matches.size > matchesBefore) this.matches.reserveLoad();
  }

  private apply(effect: Effect): void {
    const match = 'match' in effect ? this.matches.get(effect.match) : undefined;
    switch (effect.type) {
      case 'admitted':
        break;
      case 'tell':
      case 'silence':
      case 'disconnect':
        this.outbox.add(effect);
        break;
      case 'start-match':
        this.matches.start(effect);
        break;
      case 'set-control':
        match?.setControl(effect.seat, effect.control);
        break;
      case 'set-running':
        match?.setRunning(effect.isRunning, effect.countdownMs);
        break;
      case 'stop-match':
        match?.stop(effect.reason);
        break;
      case 'store-result':
        this.matches.finish(effect);
        break;
      case 'put-aside':
        this.matches.putAside(effect);
        break;
      case 'round-ended':
        this.writer.afterNextWrite(() => {
          for (const id of effect.matches) void this.services.replays.add(id);
        });
        break;
      case 'check-content':
        void this.checkContent(effect.hashes);
        break;
      case 'set-timer':
        this.timerMs = effect.atMs;
        break;
      case 'close':
        this.release(effect.how);
        this.outbox.closeWhenTold(closeCodes.moved, en('The room has closed.'));
        break;
      default:
        effect satisfies never;
    }
  }

  private async checkContent(hashes: string[]): Promise<void> {
    const arePublished = await Promise.all(
      hashes.map((hash) => this.services.catalog.isPublished(hash, this.writer.id)),
    );
    const gone = hashes.filter((_, index) => !arePublished[index]);
    if (gone.length > 0) this.notify({ type: 'content-gone', hashes: gone });
  }

  private release(how: NonNullable<RoomWriter['closedAs']>): void {
    if (this.isClosed) return;
    this.writer.closedAs = how;
    this.writer.invalidate();
    for (const match of this.matches.all()) match.close();
    this.owner.closed(this);
  }

  /** The state may be half changed, so it is dropped. The next `join` restores the room from what was last stored. */
  private fail(error: unknown): void {
    this.services.log.error({ err: error, room: this.writer.id }, 'a room failed, and goes back to what was stored');
    this.writer.discard();
    this.handOver(closeCodes.moved, en('The room ran into an error. Join again to go on.'));
  }
}
