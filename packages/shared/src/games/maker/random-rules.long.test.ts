import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Bots } from '../../engine/bots';
import { hashOf } from '../../engine/hash';
import { Match } from '../../engine/match';
import { setupFor } from '../../engine/options';
import { createRng, pick } from '../../engine/rng';
import { Reader, Writer } from '../../snapshot/bytes';
import { layoutOf } from '../../snapshot/layout';
import { packerFor } from '../../snapshot/packer';
import { designFrom, exportGame } from './file';
import { agentSchema, version2Schema } from './file-2';
import { maker } from './game';
import { importGame } from './import';
import { programOf } from './program';
import { clausesOf, namesFor, rolesOf } from './references';
import { ruleSchema } from './rule-file';
import { stepWorld } from './step';
import { rows } from './stock/parts';
import { arbitrary } from './testing/games';
import { caps } from './tuning';
import { warningsFor } from './warnings';

const map = rows('######### #1abc.2a# #.b^,c..# #a3=~b.c. ..cc.ab4# ####.####');
const { player, together, counters } = version2Schema.shape;

/** Random kinds, motions and rules. Names are then picked from what the game has, or few rules would ever fire. */
const anyDesign = fc
  .record({
    agents: fc.array(arbitrary(agentSchema), { minLength: 3, maxLength: 3 }),
    rules: fc.array(arbitrary(ruleSchema), { minLength: 8, maxLength: 24 }),
    player: arbitrary(player),
    together: arbitrary(together),
    counters: fc.array(arbitrary(counters.unwrap().element), { maxLength: 4 }),
    turns: fc.nat(5).map((one) => one === 0),
    seed: fc.nat(),
  })
  .map(({ agents, turns, seed, ...sketch }) => {
    const kinds = agents.map((agent, index) => ({
      ...agent,
      name: 'ABC'[index],
      symbol: 'abc'[index],
      spawn: { count: index },
    }));
    const game = designFrom({
      ...sketch,
      lives: 9,
      agents: kinds,
      levels: [{ map }],
      level: { turns, removed: { enabled: false } },
    });
    const [rng, names] = [createRng(String(seed)), namesFor(game)];
    for (const rule of game.rules) {
      rule.if = rule.if.slice(0, pick(rng, [0, 0, 1, 2]));
      rule.do = rule.do.filter(({ type }) => type !== 'end' || seed % 4 === 0);
      for (const clause of clausesOf(rule)) {
        for (const [field, role] of Object.entries(rolesOf(clause))) {
          if (clause[field] !== null)
            clause[field] = pick(rng, [...names[role].slice(0, 7), ...names[role], 'Deleted']);
        }
      }
    }
    return game;
  });

it('random rule sets never throw or pass their work cap, give the same hash twice, and survive export and import', () => {
  const seen = { firings: 0, stalls: 0 };
  const packer = packerFor(layoutOf(maker.schemas.publicView));
  const property = fc.property(anyDesign, fc.integer({ min: 1, max: 4 }), (game, seats) => {
    const imported = importGame(Buffer.from(exportGame(game)));
    expect(imported).toEqual({ game, notes: [] });
    warningsFor(game);
    const [first, second] = [game, imported.game].map(
      (content) => new Match(maker, setupFor(maker, { content, seats }), 'any'),
    );
    const players = new Bots(first, ['easy']);
    first.onEntry = ({ seat, intent }) => second.submit(seat, intent);
    const rng = createRng('keys');
    for (let tick = 0; tick < 40 && !first.outcome; tick++) {
      if (seats > 1)
        first.submit(1, { x: pick(rng, [-1, 0, 1]), y: pick(rng, [-1, 0, 1]), fire: tick % 3 === 0, aim: null });
      first.step();
      let firings = 0;
      const work = stepWorld(programOf(imported.game), second.state.world, { announce() {}, onFire: () => firings++ });
      // What is under way when the work runs out is finished, and every thing still moves.
      expect(work).toBeLessThan(1.2 * caps.workPerTick);
      expect(firings).toBeLessThanOrEqual(caps.firingsPerTick);
      seen.firings += Math.sign(firings);
      if (tick < 12) players.think();
    }
    const { world } = first.state;
    expect(hashOf(second.state)).toBe(hashOf(first.state));
    expect(JSON.stringify(world)).not.toMatch(/\d\.\d+[,}\]]|\de\+|"(?!aim)\w+":null/);
    expect(world.things.length).toBeLessThanOrEqual(caps.objects);
    const out = new Writer();
    packer.write(packer.zero, maker.schemas.publicView.parse(first.publicView()), out);
    expect(hashOf(packer.read(packer.zero, new Reader(out.peek())))).toBe(hashOf(first.publicView()));
    seen.stalls += Math.sign(world.stalled);
  });
  fc.assert(property, { seed: Number(process.env.COINOP_FUZZ_SEED ?? 5), numRuns: 60, endOnFailure: true });
  expect([seen.firings > 200, seen.stalls > 0]).toEqual([true, true]);
});
