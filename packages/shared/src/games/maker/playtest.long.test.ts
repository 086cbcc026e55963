import { describe, expect, it } from 'vitest';
import { playOut } from '../../engine/bots';
import { times } from '../../engine/lists';
import { Match } from '../../engine/match';
import { setupFor } from '../../engine/options';
import { withValue } from './fields';
import { designFrom, designOf, gameFrom } from './file';
import { maker } from './game';
import { after, destroy } from './phrases';
import { findingsOf, finish, playtest, verdictOn } from './playtest';
import { programOf } from './program';
import { createWorld } from './step';
import { rows } from './stock/parts';
import { starters } from './stock/starters';
import { surprise } from './surprise';
import { warningsFor } from './warnings';

describe('the playtest', () => {
  it('says that no bot finishes, how long an idle player lasts and what kills them, with rising progress', () => {
    const axis = { speed: 9, chase: { enabled: true } };
    const wolf = { name: 'Wolf', motion: { x: axis, y: axis }, objects: { die: 0 } };
    const progress: number[] = [];
    const game = gameFrom({ lives: 1, level: { removed: { types: 1 } }, agents: [wolf] });
    const report = finish(playtest(game), (share) => progress.push(share));
    expect(report).toMatchObject({
      passed: false,
      finished: 0,
      idleSeconds: 3,
      killers: [{ name: 'Wolf', deaths: 6 }],
    });
    expect(findingsOf(report)).toContain('The bots lost lives to: Wolf (6).');
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBeGreaterThan(0.8);
  });

  it('says how long a level takes, and fails one that is over at once', () => {
    const timed = (seconds: number) =>
      finish(
        playtest(gameFrom({ agents: [], level: { removed: { enabled: false }, timeout: { enabled: true, seconds } } })),
      );
    expect(timed(4)).toMatchObject({
      passed: true,
      finished: 6,
      finishSeconds: 4,
      idleSeconds: null,
      idleFinishes: true,
    });
    expect(timed(1).passed).toBe(false);
  });
});

it.each(Object.keys(starters))('a bot finishes the first level of %s', (name) => {
  const content = { ...starters[name], level: { ...starters[name].level, last: 1 } };
  const match = playOut(new Match(maker, setupFor(maker, { content }), 'starter'), ['normal'], 35 * 90);
  expect(match.outcome?.result).toBe('won');
  expect(match.state.world.clock).toBeGreaterThan(35 * 8);
});

it('"surprise me" invents a game with no warning that passes the playtest', () => {
  const game = finish(surprise('b'));
  expect(warningsFor(game)).toEqual([]);
  expect(finish(playtest(game)).passed).toBe(true);
});

describe('an honest playtest', () => {
  const coin = {
    name: 'Coin',
    type: 2,
    sprite: 'coin',
    symbol: 'c',
    motion: { x: { start: 'still' }, y: { start: 'still' } },
  };

  it('warns of coins that can land inside closed walls in a version 1 game, and a new game puts none there', () => {
    const map = ['', '.111111', '.1....1', '.1....1', '.1....1', '.111111'];
    const { symbol: _, ...agent } = coin;
    const old = gameFrom({ field: { columns: 20, rows: 16 }, background: { map }, agents: [agent] });
    const mended = withValue(designOf(old), 'level.reachable', true);
    const isSealed = (game, seed: number) =>
      createWorld(programOf(designOf(game)), 1, `seed ${seed}`).things.some(({ x, y }) => x >> 20 < 6 && y >> 20 < 5);
    expect([old, mended].map((game) => times(100, (seed) => isSealed(game, seed)).includes(true))).toEqual([
      true,
      false,
    ]);
    expect([old, mended].map((game) => warningsFor(game).some(({ path }) => path === 'level.reachable'))).toEqual([
      true,
      false,
    ]);
    expect(finish(playtest(old))).toMatchObject({ passed: false, sealed: 'Coin' });
  });

  it('puts no coin above the highest jump of a player under gravity', () => {
    const map = [...times(12, () => '.'.repeat(20)), '', '...............###..', '', '1', '#'.repeat(20)];
    const game = designFrom({ player: { motion: { preset: 'gravity' } }, levels: [{ map }], agents: [coin] });
    const cells = times(100, (seed) => createWorld(programOf(game), 1, `seed ${seed}`).things)
      .flat()
      .map(({ x, y }) => [Math.round(x / 2 ** 20), Math.round(y / 2 ** 20)]);
    const highest = (from: number, to: number) =>
      Math.min(...cells.flatMap(([column, row]) => (column >= from && column <= to ? row : [])));
    // Three tiles above the ground, and three above the ledge.
    expect([highest(0, 10), highest(15, 17)]).toEqual([12, 9]);
  });

  it('passes a short level that takes some play', () => {
    const game = designFrom({ levels: [{ map: ['1...c'] }], agents: [{ ...coin, enabled: false }] });
    expect(finish(playtest(game)).verdict).toBe('The first level can be finished.');
  });

  it('does not call a level finishable until a bot or the author has finished it', () => {
    const levels = ['1.............................c', '1.#c# ..###'].map((map) => ({ map: rows(map) }));
    const timeout = { enabled: true, seconds: 5, result: 'lose' };
    const game = designFrom({ lives: 1, levels, level: { timeout }, agents: [{ ...coin, enabled: false }] });
    const report = finish(playtest(game));
    expect(report).toMatchObject({ passed: false, verdict: 'Level 2 is not shown to be finishable.' });
    expect(verdictOn(game, report, [2]).passed).toBe(true);
  });

  it('does not count the bots that finished a game with no goal', () => {
    const lava = { lives: 1, field: { columns: 5, rows: 5 }, agents: [], level: { removed: { enabled: false } } };
    const report = finish(playtest(designFrom({ ...lava, rules: [after(1, 'Player', destroy('this'))] })));
    expect([report.goal, findingsOf(report).filter((finding) => /finished/.test(finding))]).toEqual(['none', []]);
  });
});
