import { describe, expect, it } from 'vitest';
import { playOut } from '../../engine/bots';
import { Match } from '../../engine/match';
import { setupFor } from '../../engine/options';
import { gameFrom } from './file';
import { maker } from './game';
import { findingsOf, finish, playtest } from './playtest';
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
