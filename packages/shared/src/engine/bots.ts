import {
  type Bot,
  type BotLevel,
  type Control,
  type GameTypes,
  type Refusal,
  type Seat,
  ticksPerSnapshot,
} from './game';
import { at } from './lists';
import type { Match } from './match';
import { policiesOf } from './policies';
import { createRng } from './rng';

const missedTurnsUntilIdle = 2;

interface SeatState<T extends GameTypes> {
  /** Set for a seat that belongs to a bot. */
  owner: Bot<T> | null;
  /** Plays for a person who has gone or run out of time. */
  standIn: Bot<T> | null;
  control: Control;
  /** Turns in a row on which the person ran out of time. */
  missedTurns: number;
  wasOverdue: boolean;
}

/** The bots of one match. They are asked as often as a player gets a snapshot, and journalled like anyone else. */
export class Bots<T extends GameTypes = GameTypes> {
  /** Hears of each intent that the rules refused. */
  onRefusal: (seat: Seat, refusal: Refusal) => void = () => {};
  /** Hears of a person who has missed so many turns that the others should wait no more. */
  onIdle: (seat: Seat) => void = () => {};
  private readonly seats: SeatState<T>[];

  /** `levels` has one for each seat that a bot owns. */
  constructor(
    private readonly match: Match<T>,
    levels: readonly (BotLevel | null)[],
  ) {
    this.seats = match.setup.loadouts.map((_, seat) => {
      const level = levels[seat];
      const owner = level ? this.createBot(seat, level) : null;
      return { owner, standIn: null, control: 'player', missedTurns: 0, wasOverdue: false };
    });
  }

  setControl(seat: Seat, control: Control): void {
    Object.assign(at(this.seats, seat), { control, standIn: null });
    if (control === 'player') this.noteActive(seat);
  }

  /** The seat's own player has been heard from. */
  noteActive(seat: Seat): void {
    at(this.seats, seat).missedTurns = 0;
  }

  /** Call after every tick. */
  think(): void {
    const { match } = this;
    if (match.outcome || match.tick % ticksPerSnapshot(match.game) !== 0) return;
    // All look before any acts, so that no bot sees what another did in the same instant.
    const choices = this.seats.map((state, seat) => this.choose(state, seat));
    for (const [seat, intents] of choices.entries()) {
      for (const intent of intents) {
        const refusal = match.outcome ? null : match.submit(seat, intent);
        if (refusal) this.onRefusal(seat, refusal);
      }
    }
  }

  private choose(state: SeatState<T>, seat: Seat): T['intent'][] {
    const { match } = this;
    const { turns } = match.game;
    if (state.owner) return this.ask(state.owner, seat);
    if (!turns) return state.control === 'stand-in' ? this.askStandIn(state, seat) : [];
    // A stand-in never leads, so a run cannot play itself out while everyone is idle.
    if (state.control === 'stand-in') return turns.isAwaited(match.state, seat) ? this.askStandIn(state, seat) : [];
    const isOverdue = turns.isOverdue(match.state, seat);
    if (isOverdue && !state.wasOverdue && ++state.missedTurns >= missedTurnsUntilIdle) this.onIdle(seat);
    state.wasOverdue = isOverdue;
    if (isOverdue) return this.askStandIn(state, seat);
    const pass = state.control === 'player' ? turns.pass?.(match.state, seat) : null;
    return pass ? [pass] : [];
  }

  private askStandIn(state: SeatState<T>, seat: Seat): T['intent'][] {
    state.standIn ??= this.createBot(seat, policiesOf(this.match.game).standInLevel);
    return this.ask(state.standIn, seat);
  }

  private ask(bot: Bot<T>, seat: Seat): T['intent'][] {
    const { match } = this;
    return bot.think({ public: match.publicView(), own: match.seatView(seat) }, match.tick);
  }

  private createBot(seat: Seat, level: BotLevel): Bot<T> {
    const { game, seed, setup, tick } = this.match;
    const rng = createRng(seed, `bot ${seat} at ${tick}`);
    if (level !== 'expert') return game.createBot(level, rng, seat, setup);
    return game.createExpert?.(rng, seat, setup) ?? game.createBot('hard', rng, seat, setup);
  }
}

/** Plays a match with bots, as fast as possible, until it ends or reaches `maxTicks`. */
export function playOut<T extends GameTypes>(
  match: Match<T>,
  levels: readonly (BotLevel | null)[],
  maxTicks: number,
): Match<T> {
  const bots = new Bots(match, levels);
  while (!match.outcome && match.tick < maxTicks) {
    match.takeAnnouncements();
    match.step();
    bots.think();
  }
  return match;
}
