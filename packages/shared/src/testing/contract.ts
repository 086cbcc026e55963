import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Bots, playOut } from '../engine/bots';
import type { Game, GameTypes, Seat } from '../engine/game';
import { hashOf } from '../engine/hash';
import type { Entry } from '../engine/journal';
import { Match } from '../engine/match';
import { type SetupWish, setupFor } from '../engine/options';
import { MatchHost } from '../netcode/match-host';
import { codecFor } from '../snapshot/frames';
import { findLeak } from './secrecy';

export interface ContractPlan<T extends GameTypes> {
  /** At least one for each mode. */
  setups: SetupWish[];
  /** Easy bots finish each of those within this many ticks. */
  maxTicks: number;
  /** Intents that pass the schema, sensible or not. */
  intents: fc.Arbitrary<T['intent']>;
  /** Changes only what nobody but `seat` may know: the generator, at the least. */
  changeSecrets(state: T['state'], seat: Seat): void;
}

const sampleTicks = 900;
const secrecyTicks = 420;

/** The tests that every game must pass. */
export function describeContract<T extends GameTypes>(game: Game<T>, plan: ContractPlan<T>): void {
  it(`${game.id}: the contract is checked for every mode`, () => {
    const covered = new Set(plan.setups.map((wish) => setupFor(game, wish).mode));
    expect(covered).toEqual(new Set(game.modes.map((mode) => mode.id)));
  });

  for (const wish of plan.setups) {
    const setup = setupFor(game, wish);
    const bots = setup.loadouts.map(() => 'normal' as const);
    const start = () => new Match(game, structuredClone(setup), 'contract');
    const sample = (ticks = sampleTicks) => {
      const match = start();
      const journal: Entry<T>[] = [];
      match.onEntry = (entry) => journal.push(JSON.parse(JSON.stringify(entry)));
      return { match: playOut(match, bots, ticks), journal };
    };

    describe(`${game.id} ${setup.mode} for ${bots.length} keeps the contract`, () => {
      it('rebuilds the same state from the same journal, and another from another seed', () => {
        const { match, journal } = sample();
        const again = start();
        again.replay(journal, match.tick);
        expect(journal.length).toBeGreaterThan(0);
        expect(hashOf(again.state)).toBe(hashOf(match.state));
        expect(hashOf(new Match(game, setup, 'other').state)).not.toBe(hashOf(start().state));
      });

      it('is not changed by saving and restoring on the way, and holds only integers', () => {
        const { match, journal } = sample();
        let restored = start();
        while (restored.tick < match.tick) {
          const [from, to] = [restored.tick, Math.min(match.tick, restored.tick + 7)];
          restored.replay(
            journal.filter(({ tick }) => tick >= from && (tick < to || to === match.tick)),
            to,
          );
          const state = JSON.parse(JSON.stringify(restored.state, refuseFractions));
          restored = new Match(game, setup, 'contract', { tick: restored.tick, state });
        }
        expect(hashOf(restored.state)).toBe(hashOf(match.state));
      });

      it('gives each viewer its own view, true to the schemas, through the packer', () => {
        const match = start();
        const host = new MatchHost(match, 1, bots);
        let checked = 0;
        for (const seat of [0, null]) {
          const unpack = codecFor(game).createUnpacker();
          const send = (frame) => {
            const { view, events, tick } = unpack(frame);
            for (const event of events) game.schemas.event.parse(event);
            if (tick % 5 !== 0) return;
            const own = seat === null ? null : game.schemas.seatView.parse(match.seatView(seat));
            expect(hashOf(view)).toBe(
              hashOf({ public: game.schemas.publicView.parse(game.publicView(match.state)), own }),
            );
            expect(hashOf(view.public)).toBe(hashOf(game.publicView(match.state)));
            checked++;
          };
          host.attach({ format: 'packed', isBackedUp: () => false, send }, { seats: seat === null ? [] : [seat] });
        }
        host.resume(0, 0);
        for (let nowMs = 0; match.tick < sampleTicks && host.phase !== 'over'; ) nowMs = host.advance(nowMs);
        expect(checked).toBeGreaterThan(4);
      });

      it("tells no other viewer the first seat's secrets, in a view or in an event", () => {
        const { leak, comparedEvents } = findLeak(game, setup, plan.changeSecrets, secrecyTicks);
        expect(leak).toBeNull();
        expect(comparedEvents).toBeGreaterThan(0);
      });

      it('never throws on random intents and seat changes, and a check changes nothing', () => {
        const move = fc.record({
          seat: fc.nat(bots.length - 1),
          ticks: fc.nat(20),
          intent: plan.intents,
          control: fc.option(fc.constantFrom('player', 'away', 'stand-in'), { freq: 2 }),
        });
        const property = fc.property(fc.array(move, { minLength: 20, maxLength: 60 }), (moves) => {
          const match = start();
          for (const [index, { seat, ticks, intent, control }] of moves.entries()) {
            const before = JSON.stringify(match.state, refuseFractions);
            game.check(match.state, seat, game.schemas.intent.parse(intent));
            expect(JSON.stringify(match.state)).toBe(before);
            match.submit(seat, game.schemas.intent.parse(intent));
            if (control && index % 5 === 0) match.setControl(seat, control);
            for (let tick = 0; tick < ticks; tick++) match.step();
          }
          game.schemas.publicView.parse(match.publicView());
        });
        fc.assert(property, { seed: 1, numRuns: 10 });
      });

      it('is finished by bots whose every intent is valid and allowed', () => {
        const match = start();
        const players = new Bots(
          match,
          bots.map(() => 'easy'),
        );
        const refusals = [];
        players.onRefusal = (_seat, refusal) => refusals.push(refusal);
        match.onEntry = (entry) => game.schemas.intent.parse(entry.intent);
        const decided = new Set<Seat>();
        while (!match.outcome && match.tick < plan.maxTicks) {
          match.step();
          players.think();
          for (const seat of bots.keys()) {
            if (game.isDecided?.(match.state, seat)) decided.add(seat);
            else if (decided.has(seat)) throw new Error(`Seat ${seat} was decided, and is not any more.`);
          }
        }
        expect(refusals).toEqual([]);
        expect(match.outcome?.seats).toHaveLength(bots.length);
        expect(Math.min(...match.outcome.seats.map(({ place }) => place))).toBe(1);
        JSON.stringify(match.outcome, refuseFractions);
      });
    });
  }
}

function refuseFractions(key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isSafeInteger(value)) throw new Error(`"${key}" is ${value}.`);
  return value;
}
