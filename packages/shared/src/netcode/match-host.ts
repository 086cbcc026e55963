import { Bots } from '../engine/bots';
import { type BotLevel, type Control, type GameTypes, type Refusal, type Seat, ticksPerSnapshot } from '../engine/game';
import { at } from '../engine/lists';
import type { Match } from '../engine/match';
import { type Policies, policiesOf } from '../engine/policies';
import { en } from '../i18n/translate';
import type { PlayMessage } from '../protocol/client-messages';
import { describeIssues } from '../protocol/errors';
import { limits } from '../protocol/limits';
import { codecFor, type Phase, type SeatPart } from '../snapshot/frames';
import { Broadcast } from './broadcast';
import type { SpectatorFeed } from './spectator-feed';
import type { Subscriber, Subscription } from './subscriber';

/** After a longer hitch the match clock slips, so that players do not see a burst of play they could not answer. */
const maxCatchUpMs = 250;
/** How often a match whose clock is not running looks for something to send. */
const idleMs = 50;
/** A match that would send a player more than this sends fewer snapshots. It takes well over 1,000 moving things. */
const budgetBytesPerMs = 54;

interface IntentQueue<T extends GameTypes> {
  /** Stamped intents that wait for their tick, in the order they came. */
  waiting: { tick: number; seq: number | undefined; intent: T['intent'] }[];
  ack: number;
  timed: number;
  earlyMs: number;
  /** `timed` has not been sent yet. */
  fresh: boolean;
}

/** The server's end of a match: runs it against a clock, applies intents on their tick, and sends snapshots. No I/O. */
export class MatchHost<T extends GameTypes = GameTypes> {
  phase: Phase = 'paused';
  /** While set, nothing is sent. A turn game holds its snapshots until the turn is stored. */
  holding = false;
  /** Hears how long after its time each tick ran. */
  onTick: (lateMs: number) => void = () => {};
  /** Hears of a stamped intent that the rules refused when its tick came. */
  onRefusal: (seat: Seat, refusal: Refusal, seq: number | undefined) => void = () => {};
  /** Hears that spectators have a snapshot waiting. A server serves them when it has time to spare. */
  onSpectatorsDue: () => void = () => this.spectators.serve(() => true);
  readonly bots: Bots<T>;
  private readonly policies: Policies;
  private readonly broadcast: Broadcast<T>;
  private readonly queues: IntentQueue<T>[];
  private readonly tickMs: number;
  /** The time at which tick 0 ran, had there been no pause. */
  private originMs = 0;
  private changed = true;
  private botsHaveThought = true;

  /** `botLevels` has one for each seat that a bot owns. The epoch must be new at each start or rebuild. */
  constructor(
    readonly match: Match<T>,
    readonly epoch: number,
    botLevels: readonly (BotLevel | null)[],
  ) {
    this.bots = new Bots(match, botLevels);
    this.policies = policiesOf(match.game);
    this.broadcast = new Broadcast(codecFor(match.game));
    this.queues = match.setup.loadouts.map(emptyQueue<T>);
    this.tickMs = 1000 / match.game.ticksPerSecond;
  }

  get spectators(): SpectatorFeed<T> {
    return this.broadcast.spectators;
  }

  /** The subscriber gets a keyframe with the next snapshot. A seat that it did not have starts its numbering anew. */
  attach(subscriber: Subscriber, subscription: Subscription): void {
    const kept = this.broadcast.seatsOf(subscriber);
    for (const seat of subscription.seats) if (!kept.includes(seat)) this.queues[seat] = emptyQueue();
    this.broadcast.add(subscriber, subscription);
  }

  detach(subscriber: Subscriber): void {
    this.broadcast.remove(subscriber);
  }

  setControl(seat: Seat, control: Control): void {
    const queue = at(this.queues, seat);
    queue.ack = queue.waiting.at(-1)?.seq ?? queue.ack;
    queue.waiting = [];
    this.match.setControl(seat, control);
    this.bots.setControl(seat, control);
    this.changed = true;
  }

  pause(): void {
    if (this.phase === 'over') return;
    this.phase = 'paused';
    this.changed = true;
  }

  resume(nowMs: number, countdownMs: number): void {
    if (this.phase !== 'paused') return;
    // Matches of one tick rate share a grid, so that a process wakes once for all of them.
    this.originMs = (Math.ceil((nowMs + countdownMs) / this.tickMs) - this.match.tick) * this.tickMs;
    this.phase = countdownMs > 0 ? 'countdown' : 'playing';
    this.changed = true;
  }

  receive(seat: Seat, message: PlayMessage, nowMs: number): Refusal | null {
    const queue = at(this.queues, seat);
    this.bots.noteActive(seat);
    if (message.type === 'probe') {
      this.time(queue, message.tick, message.seq, nowMs);
      return null;
    }
    if (message.epoch !== undefined && message.epoch !== this.epoch) {
      return { code: 'stale-epoch', message: `The intent is for epoch ${message.epoch}, not ${this.epoch}.` };
    }
    const parsed = this.match.game.schemas.intent.safeParse(message.intent);
    if (!parsed.success) return { code: 'bad-intent', message: describeIssues(parsed.error, 'intent') };
    const { tick, seq } = message;
    if (tick === undefined) {
      if (this.phase === 'paused' && !this.policies.takesIntentsInPause) return paused;
      queue.ack = seq ?? queue.ack;
      this.changed = true;
      return this.match.submit(seat, parsed.data);
    }
    if (seq !== undefined) this.time(queue, tick, seq, nowMs);
    if ((tick - this.match.tick) * this.tickMs > limits.intentLeadMs) return this.refuseIntent(queue, seq, tooEarly);
    if (queue.waiting.length >= limits.waitingIntents) return this.refuseIntent(queue, seq, tooMany);
    queue.waiting.push({ tick, seq, intent: parsed.data });
    return null;
  }

  /** Runs what is due, and returns when to call again. */
  advance(nowMs: number): number {
    const { match, tickMs } = this;
    if (this.phase === 'countdown' && nowMs >= this.timeOf(match.tick)) this.phase = 'playing';
    if (this.phase === 'playing') {
      const lateMs = nowMs - this.timeOf(match.tick + 1);
      if (lateMs >= 0) this.onTick(lateMs);
      if (lateMs > maxCatchUpMs + tickMs) this.originMs += Math.floor((lateMs - maxCatchUpMs) / tickMs) * tickMs;
      while (!match.outcome && nowMs >= this.timeOf(match.tick + 1)) this.step(nowMs);
    }
    if (match.outcome && this.phase !== 'over') [this.phase, this.changed] = ['over', true];
    const flowing = this.phase === 'playing' && this.policies.streamsSnapshots;
    if (flowing) return this.timeOf(match.tick + 1);
    if (this.changed || this.phase === 'countdown' || this.broadcast.isOwed) this.sendSnapshot(nowMs);
    const wakeMs = (Math.floor(nowMs / idleMs) + 1) * idleMs;
    if (this.phase === 'paused' || this.phase === 'over') return wakeMs;
    return Math.min(wakeMs, this.timeOf(match.tick + (this.phase === 'playing' ? 1 : 0)));
  }

  /** Lets the bots answer the last tick. It is done before the next at the latest, and sooner if there is time to spare. */
  think(): void {
    if (this.botsHaveThought) return;
    this.botsHaveThought = true;
    this.bots.think();
    this.changed = true;
  }

  private step(nowMs: number): void {
    const { match } = this;
    this.think();
    for (let seat = 0; seat < this.queues.length; seat++) {
      const queue = at(this.queues, seat);
      const due = queue.waiting[0];
      // One a tick, so that each of a burst that a stall held up still has its effect.
      if (!due || due.tick > match.tick + 1) continue;
      queue.waiting.shift();
      queue.ack = due.seq ?? queue.ack;
      const refusal = match.submit(seat, due.intent);
      if (refusal) this.onRefusal(seat, refusal, due.seq);
    }
    match.step();
    this.changed = true;
    const everyTicks = ticksPerSnapshot(match.game);
    const snapshotDue = this.policies.streamsSnapshots && match.tick % everyTicks === 0 && !match.outcome;
    if (snapshotDue && this.broadcast.fitsBudget(budgetBytesPerMs * everyTicks * this.tickMs)) this.sendSnapshot(nowMs);
    this.botsHaveThought = false;
  }

  private sendSnapshot(nowMs: number): void {
    if (this.holding) return;
    const { match, epoch, phase } = this;
    const announcements = match.takeAnnouncements();
    this.changed = false;
    if (this.broadcast.isEmpty) return;
    const countdownMs = phase === 'countdown' ? Math.round(this.timeOf(match.tick) - nowMs) : 0;
    const shared = { epoch, tick: match.tick, phase, countdownMs, view: match.publicView() };
    this.broadcast.send(shared, this.seatPart, announcements);
    if (this.spectators.isDue) this.onSpectatorsDue();
  }

  private readonly seatPart = (seat: Seat): SeatPart<T> => {
    const queue = at(this.queues, seat);
    queue.fresh = false;
    return { seat, ack: queue.ack, timed: queue.timed, earlyMs: queue.earlyMs, view: this.match.seatView(seat) };
  };

  private time(queue: IntentQueue<T>, tick: number, seq: number, nowMs: number): void {
    const earlyMs = Math.floor(this.timeOf(tick) - nowMs);
    if (this.phase === 'paused' || (queue.fresh && queue.earlyMs <= earlyMs)) return;
    queue.timed = seq;
    queue.earlyMs = earlyMs;
    queue.fresh = true;
  }

  /** Acknowledges an intent that will never be applied, so that its sender stops predicting with it. */
  private refuseIntent(queue: IntentQueue<T>, seq: number | undefined, refusal: Refusal): Refusal {
    const last = queue.waiting.at(-1);
    if (last) last.seq = seq ?? last.seq;
    else queue.ack = seq ?? queue.ack;
    return refusal;
  }

  private timeOf(tick: number): number {
    return this.originMs + tick * this.tickMs;
  }
}

function emptyQueue<T extends GameTypes>(): IntentQueue<T> {
  return { waiting: [], ack: 0, timed: 0, earlyMs: 0, fresh: false };
}

const paused: Refusal = { code: 'paused', message: en('The match is paused.') };
const tooEarly: Refusal = {
  code: 'too-early',
  message: `The intent's tick is more than ${limits.intentLeadMs} ms ahead of the match.`,
};
const tooMany: Refusal = {
  code: 'too-many-intents',
  message: `More than ${limits.waitingIntents} intents are waiting for their tick.`,
};
