import { describe, expect, it } from 'vitest';
import { playOut } from '../../engine/bots';
import { createRng } from '../../engine/rng';
import { ItemAim } from './item-aim';
import { skills } from './pilot';
import { teamsOf } from './teams';
import { Bench, itemNumber, versus } from './testing/bench';

const twoAgainstTwo = () => versus(4, { teams: 'two' });

describe('teams', () => {
  it.each([
    ['none', 'red blue', null],
    ['two', 'any any any any', [0, 1, 0, 1]],
    ['two', 'any red red any', [1, 0, 0, 1]],
    ['two', 'blue blue blue', [1, 1, 0]],
    ['two', 'green red any', [1, 0, 0]],
    ['three', 'any any any any any any', [0, 1, 2, 0, 1, 2]],
  ])('set to %s, with the wishes %s, are %j', (teams, wishes, expected) => {
    expect(teamsOf({ options: { teams }, loadouts: wishes.split(' ').map((team) => ({ team })) })).toEqual(expected);
  });

  it('send garbage only to the other side, in turn', () => {
    const bench = twoAgainstTwo().double().double().double();
    expect([0, 1, 2, 3].map((seat) => bench.inbox(seat).length)).toEqual([0, 2, 0, 1]);
  });

  it('play on while one board does, and share their place', () => {
    const bench = twoAgainstTwo().topOut(0).topOut(1).play();
    expect(bench.match.publicView().standings.map(({ place }) => place)).toEqual([null, null, null, null]);
    expect(bench.topOut(3).play().match.outcome).toMatchObject({
      reason: 'One team was left standing.',
      seats: [0, 1, 0, 1].map((team) => ({ team, place: team === 0 ? 1 : 3 })),
    });
  });

  it('win rounds together, and two survivors end a round', () => {
    const bench = versus(4, { teams: 'two', wins: 2 }).topOut(1).topOut(3).play();
    expect(bench.match.publicView().standings.map(({ wins }) => wins)).toEqual([1, 0, 1, 0]);
  });

  it('of bots finish a match with handicaps', () => {
    const { match } = new Bench({ mode: 'versus', seats: 4, options: { teams: 'two' }, handicaps: [3, 0, 0, 0] });
    const { outcome } = playOut(match, ['hard', 'easy', 'hard', 'easy'], 36_000);
    expect(outcome.seats.map(({ place }) => place)).toEqual([1, 3, 1, 3]);
  });

  it.each([
    ['add-line', 3],
    ['wipe', 2],
  ])('have bots aim %s at seat %i when their mate is in trouble', (id, target) => {
    const bench = twoAgainstTwo();
    for (const [seat, height] of [2, 3, 15, 8].entries()) bench.arrange('.######### '.repeat(height), 'T', {}, seat);
    bench.board().items = [itemNumber(id)];
    const aim = new ItemAim(skills.hard, createRng(''), 0, [0, 1, 0, 1]);
    expect(aim.target(bench.board(), bench.match.publicView(), 100)).toBe(target);
  });
});
