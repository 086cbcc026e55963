import { describe, expect, it } from 'vitest';
import { playOut } from '../../engine/bots';
import { createRng } from '../../engine/rng';
import { ItemAim } from './item-aim';
import { skills } from './pilot';
import { Bench, itemNumber, versus } from './testing/bench';

describe('bots', () => {
  it('hard beats easy', () => {
    const winners = ['a', 'b', 'c', 'd', 'e'].map((seed) => {
      const { match } = new Bench({ mode: 'versus' }, seed);
      return playOut(match, ['hard', 'easy'], 36_000).outcome?.seats.findIndex(({ place }) => place === 1);
    });
    expect(winners).toEqual([0, 0, 0, 0, 0]);
  });

  it.each(['easy', 'hard', 'expert'])('%s gets past its own finesse faults in Practice', (level) => {
    const { tally } = playOut(new Bench({ mode: 'practice' }).match, [level], 3000).state.players[0].board;
    expect([tally.faults > 0, tally.pieces > 12]).toEqual([true, true]);
  });

  it('nine finish a match', () => {
    const { outcome } = playOut(versus(9).match, ['normal', ...Array(8).fill('easy')], 60_000);
    expect(outcome?.seats.map(({ place }) => place).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  it('hard ones on the same pieces build different stacks', () => {
    const { state } = playOut(versus(6).match, Array(6).fill('hard'), 300);
    expect(new Set(state.players.map(({ board }) => board.field.join())).size).toBeGreaterThanOrEqual(4);
  });

  it('a hard one builds cleanly for quads, at no more than ten presses a second', () => {
    const { match } = new Bench({ mode: 'sprint' });
    let presses = 0;
    match.onEntry = ({ intent }) => {
      presses += intent.frames.flat().filter((act) => !act.endsWith('-up')).length;
    };
    const { tally } = playOut(match, ['hard'], 6000).state.players[0].board;
    expect([match.outcome?.result, tally.pieces < 125, tally.attack > 20]).toEqual(['won', true, true]);
    expect(presses / match.tick).toBeLessThanOrEqual(10 / 60);
  });

  it.each([
    ['cut-line', 12, 0],
    ['wipe', 12, 0],
    ['wipe', 2, null],
    ['add-line', 12, 2],
    ['blackout', 2, 2],
    ['swap', 12, 1],
    ['swap', 2, null],
  ])('with %s and %i rows, one aims at seat %s', (id, rows, target) => {
    const bench = versus(3);
    for (const [seat, height] of [rows, 3, 8].entries()) bench.arrange('.######### '.repeat(height), 'T', {}, seat);
    bench.board().items = [itemNumber(id)];
    expect(
      new ItemAim(skills.hard, createRng(''), 0, [0, 1, 2]).target(bench.board(), bench.match.publicView(), 100),
    ).toBe(target);
  });
});
