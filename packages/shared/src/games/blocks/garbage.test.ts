import { describe, expect, it } from 'vitest';
import { type Bench, doubleWell, drawingOf, versus } from './testing/bench';

const rowsFor = (bench: Bench, seat: number) => bench.inbox(seat).map(({ rows }) => rows);
const meter = (bench: Bench, seat: number) => bench.match.publicView().boards[seat].waitingRows;
const height = (bench: Bench, seat: number) => drawingOf(bench.board(seat).field).length;
const lockFlat = (bench: Bench, seat: number) => bench.arrange('', 'I', {}, seat).playAs(seat, 'drop');

describe('garbage', () => {
  it('cycles through the living opponents from the seat after the sender, whoever items go to', () => {
    const bench = versus(5).topOut(4);
    bench.board(2).items = [0];
    bench.playAs(2, { fire: 1 }).take(1);
    const victims = Array.from({ length: 5 }, () => {
      const victim = bench.quad(2).state.players.findIndex(({ inbox }) => inbox.length > 0);
      bench.take(victim);
      return victim;
    });
    expect(victims).toEqual([3, 0, 1, 3, 0]);
  });

  it('shows in the meter, and waits 66 frames from the attack', () => {
    const bench = versus(2).quad().take(1).wait(63);
    expect([height(lockFlat(bench, 1), 1), meter(bench, 1)]).toEqual([1, 4]);
    expect([height(lockFlat(bench, 1), 1), meter(bench, 1)]).toEqual([5, 0]);
  });

  it.each([[[0, 1]], [[1, 0]]])('cancels an attack of the same frame, heard of in the order %j', (order) => {
    const bench = versus(2).tick().arrange(doubleWell, 'O');
    bench.arrange(`${'#########. '.repeat(4)} .#########`, 'I', { x: 8, turn: 1 }, 1);
    for (const seat of order) bench.send(seat, [['drop']]);
    for (const seat of [0, 1]) bench.playAs(seat, { take: bench.inbox(seat).length });
    expect([meter(bench, 0), meter(bench, 1)]).toEqual([3, 0]);
  });

  it('waits for a slower seat, but not for one that has stalled', () => {
    const bench = versus(3).tick().arrange(doubleWell, 'O');
    for (const seat of [0, 1]) bench.send(seat, [seat === 0 ? ['drop'] : []]);
    expect([rowsFor(bench.tick(27), 1), rowsFor(bench.tick(), 1)]).toEqual([[], [1]]);
  });

  it('that is heard of too late still lands, and cancels nothing that has been sent on', () => {
    const bench = versus(2).tick(60).arrange(doubleWell, 'O').arrange(doubleWell, 'O', {}, 1);
    bench.send(1, [[], [], ['drop']]);
    bench.send(0, [['drop']]);
    for (const seat of [0, 1]) bench.send(seat, [[{ take: 1 }]]);
    expect([meter(bench, 0), meter(bench, 1)]).toEqual([1, 1]);
  });

  it('that is taken late still waits half a second from the frame in which it was taken', () => {
    const bench = versus(2).quad().wait(50).take(1).wait(29);
    expect([height(lockFlat(bench, 1), 1), meter(bench, 1)]).toEqual([1, 4]);
    expect([height(lockFlat(bench.wait(1), 1), 1), meter(bench, 1)]).toEqual([5, 0]);
  });

  it('does not come in on a lock that clears', () => {
    const bench = versus(2).quad().take(1).wait(70);
    bench.arrange('######.... .#########', 'I', { x: 7 }, 1).playAs(1, 'drop');
    expect([height(bench, 1), meter(bench, 1)]).toEqual([1, 4]);
  });

  it('comes in 8 rows at a time, with one hole column for each attack', () => {
    const bench = versus(2).quad().quad().take(1).wait(70);
    const [first, second] = bench.board(1).waiting;
    const holes = drawingOf(lockFlat(bench, 1).board(1).field).map((row) => row.indexOf('.'));
    expect(holes.slice(1)).toEqual([...Array(4).fill(first.hole), ...Array(4).fill(second.hole)]);
    expect(bench.board(1).waiting).toEqual([{ ...second, rows: 1 }]);
  });

  it('is cancelled by an attack, oldest first, and only what is left is sent on', () => {
    const bench = versus(3);
    bench.board().waiting = [
      { rows: 3, hole: 1, readyFrame: 0 },
      { rows: 2, hole: 7, readyFrame: 0 },
    ];
    expect(bench.quad().board().waiting).toEqual([{ rows: 1, hole: 7, readyFrame: 0 }]);
    expect([rowsFor(bench, 1), rowsFor(bench, 2)]).toEqual([[], []]);
    bench.quad();
    expect([rowsFor(bench, 1), rowsFor(bench, 2)]).toEqual([[4], []]);
  });

  it('never dates from after its sender has lost', () => {
    const bench = versus(3).tick(10).arrange('.########. '.repeat(20), 'O');
    bench.send(0, [['drop'], ['drop'], ['drop']]);
    expect(bench.board()).toMatchObject({ frame: 1, endFrame: 1, tally: { pieces: 1 } });
    bench.arrange('#########. '.repeat(4), 'I', { x: 8, turn: 1 });
    expect(bench.send(0, [['drop']])?.code).toBe('board-ended');
    expect([rowsFor(bench, 1), rowsFor(bench, 2)]).toEqual([[], []]);
  });
});
