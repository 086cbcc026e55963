import { en } from '../i18n/translate';
import type { Command, Control, Emit, Game, GameTypes, Outcome, Refusal, Seat, Setup } from './game';
import type { Checkpoint, Entry } from './journal';
import type { Seed } from './rng';

export interface Announcement<T extends GameTypes = GameTypes> {
  event: T['event'];
  audience: Seat | 'all';
}

export function eventsFor<T extends GameTypes>(announcements: Announcement<T>[], target: Seat | 'all'): T['event'][] {
  if (announcements.length === 0) return announcements;
  return announcements.filter(({ audience }) => audience === target).map(({ event }) => event);
}

const tickCommand = { type: 'tick' } as const;
const matchOver: Refusal = { code: 'match-over', message: en('The match is over.') };

/** One play of one game, driven by commands. It knows no clock, socket or store. */
export class Match<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  tick: number;
  outcome: Outcome | null;
  /** Hears each entry of the journal, before it is applied. */
  onEntry: (entry: Entry<T>) => void = () => {};
  private readonly announcements: Announcement<T>[] = [];
  private shownView: T['publicView'] | undefined;

  constructor(
    readonly game: Game<T>,
    readonly setup: Setup<T>,
    readonly seed: Seed,
    from?: Checkpoint<T> | null,
  ) {
    this.state = from ? (game.restore?.(from.state, setup) ?? from.state) : game.create(setup, seed);
    this.tick = from?.tick ?? 0;
    this.outcome = this.judge();
  }

  step(): void {
    if (this.outcome) return;
    this.tick++;
    this.run(tickCommand);
  }

  submit(seat: Seat, intent: T['intent']): Refusal | null {
    const refusal = this.outcome ? matchOver : this.game.check(this.state, seat, intent);
    if (refusal) return refusal;
    this.onEntry({ tick: this.tick, seat, intent });
    this.run({ type: 'intent', seat, intent });
    return null;
  }

  setControl(seat: Seat, control: Control): void {
    if (this.outcome) return;
    this.onEntry({ tick: this.tick, seat, control });
    this.run({ type: 'control', seat, control });
  }

  /**
   * Plays a journal up to `endTick`, and throws if the rules would not have written it.
   * `onTick` is called after each tick, at the moment when a live match takes its snapshot.
   */
  replay(journal: Iterable<Entry<T>>, endTick: number, onTick: () => void = () => this.takeAnnouncements()): void {
    const stepTo = (tick: number): void => {
      if (tick < this.tick || tick > endTick) throw new Error(`The journal is out of order at tick ${tick}.`);
      while (this.tick < tick) {
        if (this.outcome) throw new Error(`The journal goes on after the match ended at tick ${this.tick}.`);
        this.step();
        onTick();
      }
    };
    for (const entry of journal) {
      stepTo(entry.tick);
      if (entry.seat >= this.setup.loadouts.length) throw new Error(`The journal names a seat ${entry.seat}.`);
      if ('control' in entry) {
        this.setControl(entry.seat, entry.control);
        continue;
      }
      const refusal = this.submit(entry.seat, entry.intent);
      if (refusal) throw new Error(`The rules refuse the journal's intent at tick ${entry.tick}: ${refusal.message}`);
    }
    stepTo(endTick);
  }

  /** Built once for each state, however many bots and viewers ask. */
  publicView(): T['publicView'] {
    this.shownView ??= this.game.publicView(this.state);
    return this.shownView;
  }

  seatView(seat: Seat): T['seatView'] {
    return this.game.seatView(this.state, seat);
  }

  /** The events since the last call. */
  takeAnnouncements(): Announcement<T>[] {
    return this.announcements.splice(0);
  }

  private readonly emit: Emit<T> = (event, audience) => {
    this.announcements.push({ event, audience });
  };

  private run(command: Command<T>): void {
    this.shownView = undefined;
    this.game.step(this.state, command, this.emit);
    this.outcome = this.judge();
  }

  private judge(): Outcome | null {
    const { game, setup, state } = this;
    const outcome = game.outcome(state);
    if (outcome || this.tick < (setup.limitSeconds ?? Infinity) * game.ticksPerSecond || !game.shortRounds)
      return outcome;
    const seats = game.shortRounds.standing(state).seats.map(({ progress: _progress, ...seat }) => seat);
    const isContest = game.modes.some((mode) => mode.id === setup.mode && mode.isContest);
    return { result: isContest ? 'finished' : 'lost', reason: en('Time was up.'), seats, record: null };
  }
}
