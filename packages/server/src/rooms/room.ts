import type { Refusal } from '@coinop/shared/engine/game';
import { Match } from '@coinop/shared/engine/match';
import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { Result } from '@coinop/shared/protocol/room';
import type { Program } from '../matches/catalog';
import { LiveMatch, type MatchStart, type Venue } from '../matches/live-match';
import { type MatchRecord, setupOf } from '../matches/match-record';
import { unratedFromStart } from '../matches/results';
import { randomId, randomSecret } from '../secrets';
import type { Services } from '../services';
import type { Batch } from '../store/batch';
import type { Source } from '../store/scribe';
import { Audience, type Client, type Identity, post, type Visitor } from './audience';
import { Chat } from './chat';
import { describeRoom, listRoom } from './descriptions';
import { notSaving } from './notices';
import { type Member, type RoomRecord, shownName } from './room-record';
import { awardPoints, nextHost, playersOf, seatQueued } from './roster';

/** Changes are told together, and less often in a crowd, where each telling costs a send for everyone. */
const announceMsPerVisitor = 2;

/** A room that this process holds: its record, the sockets open to it, and its running match. */
export class Room implements Venue, Source {
  readonly audience = new Audience();
  readonly chat = new Chat();
  live: LiveMatch | null = null;
  /** Why the room is no longer held here. It decides what the last write does. */
  private closed: 'expired' | 'parked' | 'handed-over' | null = null;
  private cancelAnnouncement: (() => void) | null = null;
  /** False while the last result is in the record but not known to be in the database. */
  private resultStored = true;

  constructor(
    readonly record: RoomRecord,
    public program: Program,
    readonly services: Services,
  ) {}

  get isOccupied(): boolean {
    return this.record.members.some(({ id }) => this.audience.of(id));
  }

  get isClosed(): boolean {
    return this.closed !== null;
  }

  isPresent(member: string): boolean {
    return this.audience.linkOf(member) !== 'away';
  }

  enter(identity: Identity, client: Client): Visitor {
    const { audience, record, live } = this;
    const { member } = identity;
    const earlier = member && audience.of(member.id);
    if (!earlier && member?.role !== 'player' && audience.viewers >= limits.spectators) {
      throw new Refused('room-full', `This room has its ${limits.spectators} spectators.`);
    }
    if (earlier) this.forget(earlier)?.close(closeCodes.replaced, 'This place is now open in another tab.');
    const visitor = { ...identity, client };
    audience.add(visitor);
    if (member) this.takeAttendance();
    audience.describe(describeRoom(this, this.services.build), record.code, [visitor]);
    if (identity.kind !== 'watcher') for (const line of this.chat.history) post(client, line);
    if (!this.services.scribe.healthy) post(client, notSaving);
    if (live) live.attach(client, member?.id);
    else if (record.result) post(client, { ...record.result, saved: this.resultStored });
    this.changed();
    return visitor;
  }

  /** The visitor's socket has closed. A member keeps their place. */
  exit(visitor: Visitor): void {
    if (!this.forget(visitor)) return;
    if (visitor.member) this.takeAttendance();
    this.changed();
  }

  dismiss(visitor: Visitor | undefined, code: number, reason: string): void {
    if (!visitor) return;
    this.exit(visitor);
    visitor.client.close(code, reason);
  }

  /** Takes a member out of the room for good. */
  remove(member: Member, code: number, reason: string): void {
    const { record } = this;
    this.quit(member);
    record.members = record.members.filter((other) => other !== member);
    if (record.host === member.id) record.host = nextHost(record, (id) => this.isPresent(id))?.id ?? null;
    this.dismiss(this.audience.of(member.id), code, reason);
    this.takeAttendance();
    this.changed();
  }

  /** Gives up the member's seat in the running match, which they then watch. */
  quit(member: Member): void {
    const { live, record } = this;
    if (!live || live.seatOf(member.id) === null) return;
    if (record.match) record.match.players = record.match.players.filter((id) => id !== member.id);
    live.quit(member.id);
    const visitor = this.audience.of(member.id);
    if (visitor) live.attach(visitor.client, undefined);
  }

  takeAttendance(): void {
    if (seatQueued(this.record, this.program.mode, (id) => this.isPresent(id))) this.changed();
    this.live?.takeAttendance();
  }

  start(): void {
    const { record, services } = this;
    const { game, mode, choice, document } = this.program;
    const seats = playersOf(record).map((member) => {
      const { id, bot, loadout, profile } = member;
      return { member: id, name: shownName(record, member), bot, loadout, profile, quit: false };
    });
    if (seats.length < mode.minSeats) {
      const needs = mode.minSeats === 1 ? 'a player' : `${mode.minSeats} players`;
      throw new Refused('not-allowed', `${mode.title} needs ${needs}. Invite a friend or add a bot.`);
    }
    const match: MatchRecord = {
      version: 1,
      id: randomId(),
      room: record.id,
      choice,
      rulesVersion: game.rulesVersion,
      document,
      seed: services.testing.seed ?? randomSecret(),
      seats,
      unrated: unratedFromStart(mode, choice, seats),
      pause: null,
      start: null,
    };
    const begun = new Match(game, setupOf(match), match.seed);
    record.match = { id: match.id, saved: game.timing === 'turn', players: seats.map(({ member }) => member) };
    record.result = null;
    for (const member of record.members) member.ready = !member.tokenHash;
    this.run({ record: match, match: begun, epoch: 1, seq: 0 });
  }

  /** Runs a match that is new, or that was rebuilt. */
  run(start: MatchStart): void {
    const live = new LiveMatch(start, this, this.services);
    this.live = live;
    live.begin();
    this.changed();
    this.announce();
    for (const { client, member } of this.audience.visitors) live.attach(client, member?.id);
  }

  /** The result, the evening's points and the end of the match go into one write, and are told only after it. */
  ended(result: Result): void {
    const { record, live, services } = this;
    const members = result.seats.length > 0 ? (live?.record.seats.map(({ member }) => member) ?? []) : [];
    awardPoints(record, members, result);
    record.match = null;
    record.result = { ...result, type: 'result', saved: true, members };
    this.resultStored = false;
    services.scribe.mark(this);
    services.log.info(
      { room: record.id, match: result.match, game: result.game, result: result.result },
      'match ended',
    );
    // In a busy process results come all the time, and a transaction for each would cost more than the wait is worth.
    void (services.scheduler.isCrowded ? services.scribe.nextCommit() : services.scribe.commit()).then(() => {
      // A room that was restored without its match is free to start another meanwhile.
      if (this.closed || this.live !== live) return;
      live?.close();
      this.live = null;
      this.tellResult();
      this.announce();
    });
  }

  /** The database has taken the end of a match. Visitors who were told that it was not saved now hear that it is. */
  private stored(match: string): void {
    if (this.resultStored || this.record.result?.match !== match) return;
    this.resultStored = true;
    if (!this.live) this.tellResult();
  }

  refuse(member: string, refusal: Refusal, seq: number | undefined): void {
    const visitor = this.audience.of(member);
    this.services.metrics.refused(refusal.code);
    if (visitor) post(visitor.client, { type: 'error', ...refusal, seq });
  }

  /** Something that visitors are shown has changed: it is told shortly, and stored with the next write. */
  changed(): void {
    if (this.closed) return;
    const delayMs = this.audience.visitors.size * announceMsPerVisitor;
    this.cancelAnnouncement ??= this.services.clock.after(delayMs, () => this.announce());
    this.services.scribe.mark(this);
  }

  collect(batch: Batch): void {
    const { id, code, watch } = this.record;
    const listing = this.closed ? null : listRoom(this);
    const row = {
      id,
      code,
      watch,
      parked: Number(this.closed === 'parked'),
      listing: listing && JSON.stringify(listing),
      data: JSON.stringify(this.record),
      updated_at: this.services.clock.dateMs(),
    };
    batch.rooms.set(id, this.closed === 'expired' ? null : row);
    // A room and its match go into the same write, so that neither is ever stored ahead of the other.
    this.live?.keeper.collect(batch);
    const { result } = this.record;
    if (result && !this.resultStored) batch.afterwards.push(() => this.stored(result.match));
  }

  /** Lets go of the room, and leaves its last state for the next write. */
  close(why: NonNullable<Room['closed']>, code: number, reason: string): void {
    const { live, services } = this;
    if (why === 'expired') live?.abandon(reason);
    this.closed = why;
    this.cancelAnnouncement?.();
    for (const visitor of [...this.audience.visitors]) this.forget(visitor)?.close(code, reason);
    live?.close();
    services.scribe.mark(this);
  }

  private tellResult(): void {
    if (this.record.result) this.audience.tell({ ...this.record.result, saved: this.resultStored });
  }

  private announce(): void {
    this.cancelAnnouncement?.();
    this.cancelAnnouncement = null;
    this.audience.describe(describeRoom(this, this.services.build), this.record.code, this.audience.visitors);
  }

  private forget(visitor: Visitor): Client | null {
    this.live?.detach(visitor.client);
    return this.audience.remove(visitor) ? visitor.client : null;
  }
}
