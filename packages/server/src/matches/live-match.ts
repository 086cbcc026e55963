import type { Refusal, Seat } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import type { Match } from '@coinop/shared/engine/match';
import type { Outlet } from '@coinop/shared/netcode/broadcast';
import { MatchHost } from '@coinop/shared/netcode/match-host';
import type { PlayMessage } from '@coinop/shared/protocol/client-messages';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { MatchInfo, Result } from '@coinop/shared/protocol/room';
import type { Services } from '../services';
import { Attendance } from './attendance';
import { JournalKeeper } from './journal-keeper';
import { isRemote, type MatchRecord } from './match-record';
import { abandoned, resultOf, unratedBecause } from './results';
import type { Scheduled } from './scheduler';

const countdownMs = 3000;

/** What a match needs of the room that it is played in. */
export interface Venue {
  isPresent(member: string): boolean;
  refuse(member: string, refusal: Refusal, seq: number | undefined): void;
  /** What `LiveMatch.info` returns has changed. */
  changed(): void;
  /** The result is ready for the next write. The room commits it, and then closes the match. */
  ended(result: Result): void;
}

/** A match at the point from which it is to run: new, or rebuilt from the database. */
export interface MatchStart {
  record: MatchRecord;
  match: Match;
  epoch: number;
  /** The number of the next journal row. */
  seq: number;
}

/** A match on a server: scheduled, journalled, and paused or stood in for as its players come and go. */
export class LiveMatch implements Scheduled {
  readonly record: MatchRecord;
  readonly keeper: JournalKeeper;
  private readonly host: MatchHost;
  private readonly attendance: Attendance;
  private readonly pausesBy = new Map<string, number>();
  /** The test flag that hurries matches leaves seat timing alone, since there the clients keep the time. */
  private readonly speed: number;
  private turnsToStore = 0;
  private over = false;

  constructor(
    { record, match, epoch, seq }: MatchStart,
    private readonly venue: Venue,
    private readonly services: Services,
  ) {
    const { clock, metrics, scribe, testing } = services;
    const { timing } = match.game;
    this.record = record;
    this.speed = timing === 'seat' ? 1 : testing.speed;
    this.keeper = new JournalKeeper(record, match, epoch, seq, clock);
    this.attendance = new Attendance(record.seats, timing !== 'turn', epoch > 1, clock.nowMs());
    if (record.pause) this.attendance.pause = record.pause;
    this.host = new MatchHost(
      match,
      epoch,
      record.seats.map(({ bot }) => (bot === 'outside' ? null : bot)),
    );
    if (timing !== 'turn') this.host.onTick = metrics.tickRan;
    this.host.onRefusal = (seat, refusal, refused) => venue.refuse(at(record.seats, seat).member, refusal, refused);
    match.onEntry = (entry) => {
      this.keeper.add(entry);
      if (timing === 'turn') void this.storeTurn();
    };
    if (epoch > 1) this.keeper.noteRecordChanged();
    scribe.mark(this.keeper);
  }

  get isOver(): boolean {
    return this.over;
  }

  /** A turn game can wait for its players for as long as they like. */
  get canBeSaved(): boolean {
    return this.host.match.game.timing === 'turn' && this.attendance.held.length > 0 && !this.over;
  }

  info(): MatchInfo {
    const seats = this.record.seats.map(({ member, name, bot, loadout, quit }, seat) => {
      return { member, name, bot, loadout, quit, control: at(this.attendance.controls, seat) };
    });
    return { ...this.record.choice, id: this.record.id, seats, pause: this.attendance.pause };
  }

  seatOf(member: string | undefined): Seat | null {
    const seat = this.record.seats.findIndex((record) => record.member === member && !record.quit);
    return seat < 0 ? null : seat;
  }

  begin(): void {
    this.services.scheduler.add(this);
    this.takeAttendance();
  }

  attach(outlet: Outlet, member: string | undefined): void {
    const seat = this.seatOf(member);
    // What the seat's last socket held down is not held on this one.
    if (seat !== null && this.host.match.tick > 0) this.guard(() => this.host.setControl(seat, 'player'));
    this.host.attach(outlet, seat);
  }

  detach(outlet: Outlet): void {
    this.host.detach(outlet);
  }

  /** A seat's player turned out to be a program. */
  markOutsideBot(member: string): void {
    const seat = this.seatOf(member);
    if (seat === null) return;
    at(this.record.seats, seat).bot = 'outside';
    this.unrate(unratedBecause.bots);
  }

  receive(seat: Seat, message: PlayMessage, nowMs: number): Refusal | null {
    if (this.over) return { code: 'match-over', message: 'The match is over.' };
    if (this.attendance.controls[seat] !== 'player') this.takeAttendance();
    try {
      return this.host.receive(seat, message, nowMs * this.speed);
    } catch (error) {
      this.fail(error);
      return null;
    }
  }

  advance(nowMs: number): number {
    try {
      const dueMs = this.host.advance(nowMs * this.speed) / this.speed;
      const { match } = this.host;
      const overtime = match.game.timing !== 'turn' && this.durationMs >= limits.matchMinutes * 60_000;
      if (!this.over && (match.outcome || overtime)) this.end(resultOf(this.record, match.outcome, this.durationMs));
      return dueMs;
    } catch (error) {
      this.fail(error);
      return Infinity;
    }
  }

  think(): void {
    if (!this.over) this.guard(() => this.host.think());
  }

  /** Call whenever someone comes or goes, and a few times a second. */
  takeAttendance(): void {
    const { attendance, host, record } = this;
    if (this.over) return;
    const nowMs = this.services.clock.nowMs();
    const causeBefore = attendance.pause?.cause;
    const isPresent = (seat: Seat): boolean => this.venue.isPresent(at(record.seats, seat).member);
    const changed = attendance.update(isPresent, host.phase === 'playing', nowMs);
    for (const seat of changed) {
      const control = at(attendance.controls, seat);
      this.guard(() => host.setControl(seat, control));
      if (control === 'stand-in') this.unrate(unratedBecause.standIn);
    }
    if (attendance.pause && host.phase !== 'paused') host.pause();
    if (!attendance.pause && host.phase === 'paused') {
      const waitMs = host.match.game.timing === 'turn' ? 0 : (countdownMs * this.speed) / this.services.testing.speed;
      host.resume(nowMs * this.speed, waitMs);
    }
    if (changed.length > 0 || causeBefore !== attendance.pause?.cause) this.venue.changed();
  }

  setPaused(paused: boolean, by: { id: string; name: string; isHost: boolean }): void {
    if (paused === (this.attendance.pause?.cause === 'player')) return;
    if (paused && !by.isHost && this.attendance.held.length > 1) {
      const used = this.pausesBy.get(by.id) ?? 0;
      if (used >= limits.pausesPerMatch) {
        throw new Refused('not-allowed', `You can pause a shared match ${limits.pausesPerMatch} times. Ask the host.`);
      }
      this.pausesBy.set(by.id, used + 1);
    }
    this.keepPause(paused ? { cause: 'player', by: by.name } : null);
    this.takeAttendance();
    this.venue.changed();
  }

  /** Changes the names that the result, the replay and the leaderboard will show. */
  rename(nameOf: (member: string) => string): void {
    const { seats, pause } = this.record;
    const pauser = seats.find(({ name }) => name === pause?.by);
    for (const seat of seats) seat.name = nameOf(seat.member);
    if (pause) this.keepPause({ ...pause, by: pauser?.name ?? null });
    this.keeper.noteRecordChanged();
  }

  /** Gives a seat up for good. The match is abandoned when no person is left in it. */
  quit(member: string): void {
    const seat = this.seatOf(member);
    if (seat === null || this.over || !isRemote(at(this.record.seats, seat))) return;
    at(this.record.seats, seat).quit = true;
    this.keeper.noteRecordChanged();
    if (this.attendance.held.length === 0) this.abandon('Everyone has left the match.');
    // Whoever paused to quit should not leave the others waiting.
    if (this.attendance.pause?.by === at(this.record.seats, seat).name) this.keepPause(null);
    this.takeAttendance();
    this.venue.changed();
  }

  abandon(reason: string): void {
    if (!this.over) this.end(abandoned(this.record.id, this.record.choice, reason, this.durationMs));
  }

  /** Stops running it here. If it has ended, viewers first get the last snapshot. */
  close(): void {
    this.host.holding = false;
    if (this.over && this.host.match.outcome) this.advance(this.services.clock.nowMs());
    this.over = true;
    this.services.scheduler.remove(this);
  }

  private get durationMs(): number {
    return Math.round((1000 * this.host.match.tick) / this.host.match.game.ticksPerSecond);
  }

  private end(result: Result): void {
    this.over = true;
    this.host.pause();
    this.keeper.end(result);
    this.services.scribe.mark(this.keeper);
    this.venue.ended(result);
  }

  private keepPause(pause: MatchInfo['pause']): void {
    this.attendance.pause = this.record.pause = pause;
    this.keeper.noteRecordChanged();
  }

  private unrate(reason: string): void {
    this.record.unrated ??= reason;
    this.keeper.noteRecordChanged();
  }

  /** Nobody sees a turn until it is stored, so that no restart can take it back or roll it again. */
  private async storeTurn(): Promise<void> {
    this.host.holding = true;
    this.turnsToStore++;
    this.services.scribe.mark(this.keeper);
    await this.services.scribe.commit();
    if (--this.turnsToStore > 0 || this.over) return;
    this.host.holding = this.host.match.outcome !== null;
    this.advance(this.services.clock.nowMs());
  }

  private guard(run: () => void): void {
    try {
      run();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.services.log.error({ err: error, match: this.record.id, game: this.record.choice.game }, 'a game threw');
    this.services.scheduler.remove(this);
    this.abandon('The game ran into an error and had to stop.');
  }
}
