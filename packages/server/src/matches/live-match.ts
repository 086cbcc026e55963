import type { BotLevel, Control, Outcome, Refusal, Seat, Standing } from '@coinop/shared/engine/game';
import { type Policies, policiesOf } from '@coinop/shared/engine/policies';
import { en } from '@coinop/shared/i18n/translate';
import { MatchHost } from '@coinop/shared/netcode/match-host';
import type { Subscriber, Subscription } from '@coinop/shared/netcode/subscriber';
import type { PlayMessage } from '@coinop/shared/protocol/client-messages';
import { limits } from '@coinop/shared/protocol/limits';
import type { Logger } from 'pino';
import type { Batch } from '../store/batch';
import type { Clock } from '../system/clock';
import type { Metrics } from '../system/metrics';
import { CrashCount } from './crash-count';
import type { Ending } from './ending';
import { JournalBudget } from './journal-budget';
import { JournalWriter, type MatchStart } from './journal-writer';
import { type MatchClock, matchClock } from './match-clock';
import type { RoomCost } from './room-cost';
import type { Scheduled, Scheduler } from './scheduler';

/** No closing banner is longer. */
const maxBannerSeconds = 60;
/** So many spectators get a match's last snapshot at once. Of more, those who have not had it yet see only the result. */
const lastSnapshotBytes = 256 * 1024;

export interface MatchServices {
  clock: Clock;
  log: Logger;
  metrics: Pick<Metrics, 'tickRan'>;
  scheduler: Scheduler;
}

/** What a match needs of the room that it is played in. */
export interface MatchOwner {
  cost: RoomCost;
  /** Resolves when all that the match has done so far is stored, or cannot be just now. */
  stored(): Promise<unknown>;
  /** The rules refused an intent when its tick came. */
  refused(seat: Seat, refusal: Refusal, seq: number | undefined): void;
  /** A person keeps missing their turns. */
  idled(seat: Seat): void;
  /** Called once. The owner gives the journal the result, and closes the match when that has been told. */
  ended(ending: Ending): void;
}

/** A match on a server: scheduled and journalled. Its room says who works each seat, and whether it may run. */
export class LiveMatch implements Scheduled {
  readonly id: string;
  readonly cost: RoomCost;
  readonly journal: JournalWriter;
  private state: 'running' | 'ended' | 'failed' | 'closed' = 'running';
  private readonly host: MatchHost;
  private readonly policies: Policies;
  private readonly clock: MatchClock;
  private readonly budget: JournalBudget;
  private readonly crashCount: CrashCount;
  private turnsToStore = 0;

  /** It starts paused. */
  constructor(
    start: MatchStart,
    bots: readonly (BotLevel | null)[],
    private readonly owner: MatchOwner,
    private readonly services: MatchServices,
  ) {
    const { record, match, row } = start;
    this.id = record.id;
    this.cost = owner.cost;
    this.journal = new JournalWriter(start);
    this.policies = policiesOf(match.game);
    this.clock = matchClock(services.clock, this.policies);
    this.host = new MatchHost(match, row.epoch, bots);
    this.budget = new JournalBudget(() => this.durationMs, start.journalBytes);
    this.crashCount = new CrashCount(row.epoch > 1 ? row.attempts : null, this.durationMs, (attempts) => {
      this.journal.changeRow({ attempts });
      void owner.stored();
    });

    if (this.policies.streamsSnapshots) this.host.onTick = services.metrics.tickRan;
    // The scheduler serves them.
    this.host.onSpectatorsDue = () => {};
    this.host.onRefusal = (seat, refusal, seq) => owner.refused(seat, refusal, seq);
    this.host.bots.onIdle = (seat) => owner.idled(seat);
    match.onEntry = (entry) => {
      this.budget.spend(entry.seat, this.journal.add(entry));
      if (this.policies.storesBeforeShowing) void this.storeTurn();
    };
    services.scheduler.add(this);
  }

  /** How long it has been played for, in real time. */
  get playedMs(): number {
    return this.clock.toReal(this.durationMs);
  }

  /** In match time. Null if it has no limit of its own. */
  get secondsLeft(): number | null {
    const { limitSeconds } = this.host.match.setup;
    return limitSeconds === undefined ? null : Math.ceil(limitSeconds - this.durationMs / 1000);
  }

  get standing(): Standing | undefined {
    const { game, state } = this.host.match;
    return game.shortRounds?.standing(state);
  }

  get hasSpectatorsDue(): boolean {
    return this.host.spectators.isDue;
  }

  get isSaturated(): boolean {
    return this.host.spectators.isSaturated;
  }

  isDecided(seat: Seat): boolean {
    const { game, state, outcome } = this.host.match;
    return outcome !== null || (this.state === 'running' && (game.isDecided?.(state, seat) ?? false));
  }

  attach(subscriber: Subscriber, subscription: Subscription): void {
    this.host.attach(subscriber, subscription);
  }

  detach(subscriber: Subscriber): void {
    this.host.detach(subscriber);
  }

  setControl(seat: Seat, control: Control): void {
    if (this.state === 'running') this.guard(() => this.host.setControl(seat, control));
  }

  /** A countdown can only be made shorter. */
  setRunning(isRunning: boolean, countdownMs = Infinity): void {
    if (this.state !== 'running') return;
    if (isRunning) {
      this.crashCount.resumed();
      this.host.resume(this.clock.nowMs(), Math.min(countdownMs, this.clock.countdownMs));
    } else {
      this.crashCount.halted();
      this.host.pause();
    }
  }

  receive(seat: Seat, message: PlayMessage, nowMs: number): Refusal | null {
    if (this.state !== 'running') return { code: 'match-over', message: en('The match is over.') };
    try {
      const overBudget = message.type === 'intent' ? this.budget.refusalFor(seat) : null;
      return overBudget ?? this.host.receive(seat, message, this.clock.fromReal(nowMs));
    } catch (error) {
      this.fail(error);
      return null;
    }
  }

  advance(nowMs: number): number {
    if (this.state === 'failed' || this.state === 'closed') return Infinity;
    try {
      const dueMs = this.clock.toReal(this.host.advance(this.clock.fromReal(nowMs)));
      if (this.state === 'running') this.checkProgress();
      return dueMs;
    } catch (error) {
      this.fail(error);
      return Infinity;
    }
  }

  think(): void {
    if (this.state === 'running') this.guard(() => this.host.think());
  }

  serveSpectators(goOn: (sentBytes: number) => boolean): void {
    this.guard(() => this.host.spectators.serve(goOn));
  }

  /** Ends it now. If only a closing banner is left, that is skipped and the result stands. */
  stop(reason: string): void {
    if (this.state !== 'running') return;
    const { match } = this.host;
    this.guard(() => {
      if (!match.setup.loadouts.every((_, seat) => this.isDecided(seat))) return;
      for (let left = maxBannerSeconds * match.game.ticksPerSecond; left > 0 && !match.outcome; left--) match.step();
    });
    const { durationMs } = this;
    if (match.outcome) this.guard(() => match.outcome && this.endWith(match.outcome));
    else this.end({ is: 'abandoned', reason, durationMs });
  }

  collect(batch: Batch): void {
    const collect = (): void => this.journal.collect(batch, this.services.clock.dateMs());
    // A failure abandons the match, which is then what there is to store.
    if (!this.guard(collect)) this.guard(collect);
  }

  /** Stops running it here. If it was played to its end, viewers first get the last snapshot. */
  close(): void {
    if (this.state === 'running') this.crashCount.halted();
    if (this.state === 'ended' && this.host.match.outcome) {
      let leftBytes = lastSnapshotBytes;
      this.host.holding = false;
      this.advance(this.services.clock.nowMs());
      this.serveSpectators((sentBytes) => {
        leftBytes -= sentBytes;
        return leftBytes > 0;
      });
    }
    this.state = 'closed';
    this.services.scheduler.remove(this);
  }

  private get durationMs(): number {
    return Math.round((1000 * this.host.match.tick) / this.host.match.game.ticksPerSecond);
  }

  private checkProgress(): void {
    const { durationMs } = this;
    const { outcome } = this.host.match;
    this.crashCount.played(durationMs);
    if (outcome) {
      this.endWith(outcome);
    } else if (this.policies.hasTimeLimit && durationMs >= limits.matchMinutes * 60_000) {
      this.end({ is: 'timeout', reason: en('The match has reached the time limit.'), durationMs });
    } else if (this.budget.isSpent) {
      this.end({ is: 'timeout', reason: en('The match has reached the limit of what can be stored.'), durationMs });
    }
  }

  private endWith(outcome: Outcome): void {
    this.end({ is: 'played', outcome, standing: this.standing, durationMs: this.durationMs });
  }

  private end(ending: Ending): void {
    if (this.state !== 'running') return;
    this.state = 'ended';
    this.host.pause();
    this.owner.ended(ending);
  }

  private async storeTurn(): Promise<void> {
    this.host.holding = true;
    this.turnsToStore++;
    await this.owner.stored();
    if (--this.turnsToStore > 0 || this.state !== 'running') return;
    // The last snapshot waits for the result too.
    this.host.holding = this.host.match.outcome !== null;
    this.advance(this.services.clock.nowMs());
  }

  /** Says whether it went well. */
  private guard(run: () => void): boolean {
    try {
      run();
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  private fail(error: unknown): void {
    const { id, durationMs } = this;
    const wasRunning = this.state === 'running';
    this.services.log.error({ err: error, match: id, game: this.host.match.game.id }, 'a game threw');
    this.state = 'failed';
    this.services.scheduler.remove(this);
    if (wasRunning)
      this.owner.ended({ is: 'abandoned', reason: en('The game ran into an error and had to stop.'), durationMs });
  }
}
