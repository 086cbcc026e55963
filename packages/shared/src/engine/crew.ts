import { type Bot, type BotLevel, type GameTypes, type Refusal, type Seat, ticksPerSnapshot } from './game';
import type { Match } from './match';
import { createRng } from './rng';

/** The bots of one match. They are asked as often as a player gets a snapshot, and journalled like anyone else. */
export class Crew<T extends GameTypes = GameTypes> {
  /** Hears of each intent that the rules refused. */
  onRefusal: (seat: Seat, refusal: Refusal) => void = () => {};
  private readonly bots = new Map<Seat, Bot<T>>();
  /** Hard bots that choose for people who ran out of time. */
  private readonly deputies = new Map<Seat, Bot<T>>();

  constructor(
    private readonly match: Match<T>,
    levels: readonly (BotLevel | null)[],
  ) {
    for (const [seat, level] of levels.entries()) this.assign(seat, level);
  }

  assign(seat: Seat, level: BotLevel | null): void {
    if (level) this.bots.set(seat, this.createBot(seat, level));
    else this.bots.delete(seat);
  }

  /** Call after every tick. */
  think(): void {
    const { match } = this;
    const { game } = match;
    if ((this.bots.size === 0 && !game.overdue) || match.outcome || match.tick % ticksPerSnapshot(game) !== 0) return;
    // All look before any acts, so that no bot sees what another did in the same instant.
    const choices = match.setup.loadouts.map((_, seat) => {
      const bot = this.bots.get(seat) ?? (game.overdue?.(match.state, seat) ? this.deputy(seat) : undefined);
      return bot?.think({ public: match.publicView(), own: match.seatView(seat) }, match.tick) ?? [];
    });
    for (const [seat, intents] of choices.entries()) {
      for (const intent of intents) {
        const refusal = match.outcome ? null : match.submit(seat, intent);
        if (refusal) this.onRefusal(seat, refusal);
      }
    }
  }

  private deputy(seat: Seat): Bot<T> {
    const deputy = this.deputies.get(seat) ?? this.createBot(seat, 'hard');
    this.deputies.set(seat, deputy);
    return deputy;
  }

  private createBot(seat: Seat, level: BotLevel): Bot<T> {
    const { game, seed, setup, tick } = this.match;
    return game.createBot(level, createRng(seed, `bot ${seat} at ${tick}`), seat, setup);
  }
}

/** Plays a match with bots, as fast as possible, until it ends or reaches `maxTicks`. */
export function playOut<T extends GameTypes>(
  match: Match<T>,
  levels: readonly (BotLevel | null)[],
  maxTicks: number,
): Match<T> {
  const crew = new Crew(match, levels);
  while (!match.outcome && match.tick < maxTicks) {
    match.takeAnnouncements();
    match.step();
    crew.think();
  }
  return match;
}
