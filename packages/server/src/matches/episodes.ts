import { randomInt } from 'node:crypto';
import { Bots } from '@coinop/shared/engine/bots';
import {
  type BotLevel,
  type Game,
  type Outcome,
  type Refusal,
  type Setup,
  ticksPerSnapshot,
} from '@coinop/shared/engine/game';
import { Match } from '@coinop/shared/engine/match';
import { policiesOf } from '@coinop/shared/engine/policies';
import { describeIssues } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import * as z from 'zod';
import { messageOf } from '../system/failure';
import { describeSchemas } from './game-schemas';

const lineSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('reset'), seed: z.union([z.string().max(256), z.int()]).optional() }),
  z.strictObject({
    type: z.literal('step'),
    intents: z.array(z.unknown()).max(limits.envIntents).default([]),
    ticks: z.int().min(0).max(limits.envTicks).optional(),
  }),
  z.strictObject({ type: z.literal('schema') }),
]);

interface Observation {
  tick: number;
  view: { public: unknown; own: unknown };
  events: unknown[];
  errors: Refusal[];
  outcome: Outcome | typeof timeout | null;
}

const timeout = {
  result: 'timeout',
  reason: 'The match has reached the time limit.',
  seats: [],
  record: null,
} as const;

/** Matches that a program plays in seat 0, a line at a time and as fast as it likes. */
export class Episodes {
  private running: { match: Match; bots: Bots } | null = null;
  private readonly lastTick: number;

  constructor(
    private readonly game: Game,
    private readonly setup: Setup,
    private readonly levels: readonly BotLevel[],
  ) {
    this.lastTick = policiesOf(game).hasTimeLimit ? limits.matchMinutes * 60 * game.ticksPerSecond : Infinity;
  }

  /** A wrong line changes nothing. */
  answer(text: string): object {
    const mistake = (message: string): object => ({ type: 'error', code: 'bad-message', message });
    if (text.length > limits.envLineCharacters)
      return mistake(`A line has at most ${limits.envLineCharacters} characters.`);
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch (error) {
      return mistake(`The line is not JSON: ${messageOf(error)}`);
    }
    const { data: line, error } = lineSchema.safeParse(json);
    if (!line) return mistake(describeIssues(error));
    if (line.type === 'schema') return describeSchemas(this.game);
    if (line.type === 'reset') {
      const match = new Match(this.game, structuredClone(this.setup), String(line.seed ?? randomInt(2 ** 31)));
      this.running = { match, bots: new Bots(match, [null, ...this.levels]) };
      return this.observe(match, []);
    }
    if (!this.running) return mistake('type: send "reset" before the first "step".');

    const { match, bots } = this.running;
    const errors = line.intents.flatMap((intent, index) => this.submit(match, intent, `intents.${index}`) ?? []);
    if (line.intents.length > 0) bots.noteActive(0);
    const untilTick = Math.min(this.lastTick, match.tick + (line.ticks ?? ticksPerSnapshot(this.game)));
    while (!match.outcome && match.tick < untilTick) {
      match.step();
      bots.think();
    }
    return this.observe(match, errors);
  }

  private submit(match: Match, intent: unknown, field: string): Refusal | null {
    if (match.tick >= this.lastTick) return { code: 'match-over', message: timeout.reason };
    const { data, error } = this.game.schemas.intent.safeParse(intent);
    return error ? { code: 'bad-intent', message: describeIssues(error, field) } : match.submit(0, data);
  }

  private observe(match: Match, errors: Refusal[]): Observation {
    const heard = match.takeAnnouncements().filter(({ audience }) => audience === 'all' || audience === 0);
    return {
      tick: match.tick,
      view: { public: match.publicView(), own: match.seatView(0) },
      events: heard.map(({ event }) => event),
      errors,
      outcome: match.outcome ?? (match.tick >= this.lastTick ? timeout : null),
    };
  }
}
