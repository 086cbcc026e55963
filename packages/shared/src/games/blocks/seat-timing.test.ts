import { describe, expect, it } from 'vitest';
import { blocks } from './game';
import { versus } from './testing/bench';

const idle = (frames: number) => Array.from({ length: frames }, () => []);

describe('a batch is refused with a reason, and changes nothing,', () => {
  it.each([
    ['frames-skipped', idle(3), 12],
    ['frames-repeated', idle(3), 10],
    ['frames-ahead', idle(13), 11],
    ['no-such-effect', [[{ take: 1 }]], 11],
    ['no-such-seat', [[{ fire: 2 }]], 11],
  ])('as %s', (code, frames, from) => {
    const bench = versus(2).wait(10);
    const before = structuredClone(bench.state);
    expect(bench.send(0, frames, from)).toMatchObject({ code, message: expect.stringMatching(/\d/) });
    expect(bench.state).toEqual(before);
    expect(bench.send(0, idle(12))).toBeNull();
  });

  it('when it was made before a correction', () => {
    const { match } = versus(2).tick(121);
    expect(match.submit(0, { corrections: 0, from: 2, frames: [['drop']] })?.code).toBe('corrected');
  });

  it.each([[idle(151)], [[Array(17).fill('cw')]], [[]], [[['jump']]]])(
    'when it is too long, empty or unknown',
    (frames) => {
      expect(blocks.schemas.intent.safeParse({ corrections: 0, from: 1, frames }).success).toBe(false);
    },
  );
});

describe('the match clock', () => {
  it('lets a board lag by 2 seconds, and then runs it with no key held', () => {
    const bench = versus(2).play('right').tick(120);
    expect(bench.match.seatView(0)).toMatchObject({ corrections: 0, board: { frame: 1, held: ['right'] } });
    expect(bench.tick(60).match.seatView(0)).toMatchObject({
      corrections: 1,
      board: { frame: 61, held: [], falling: { x: 5, y: 18 } },
    });
  });

  it('takes a late player back, skipping the frames that it ran meanwhile', () => {
    const bench = versus(2).tick(140);
    expect(bench.send(0, [...idle(125), ['drop']], 11)).toBeNull();
    expect(bench.board()).toMatchObject({ frame: 136, tally: { pieces: 1 } });
    expect(bench.send(0, idle(1), 136)?.code).toBe('frames-repeated');
  });

  it('forces an effect that is dodged for 2 seconds, and still shows garbage for half a second', () => {
    const bench = versus(2).quad().wait(119);
    expect(bench.match.seatView(1)).toMatchObject({ corrections: 0, board: { waiting: [] } });
    const { corrections, inbox, board } = bench.play().match.seatView(1);
    expect([corrections, inbox, board.waiting.length]).toEqual([1, [], 1]);
    expect(board.waiting[0].readyFrame - bench.state.tick).toBeGreaterThan(30);
  });

  it('ends a match in which nobody sends anything', () => {
    expect(versus(2).tick(60 * 180).match.outcome?.result).toBe('finished');
  });
});

it('a change of control lets go of the keys', () => {
  const bench = versus(2).play('right', 'soft');
  bench.match.setControl(0, 'away');
  expect(bench.wait(30).board()).toMatchObject({ held: [], falling: { x: 5, y: 18 } });
});
