import { describe, expect, it } from 'vitest';
import { clockText } from './course';
import { Bench, versus } from './testing/bench';
import { tuning } from './tuning';

const places = (bench: Bench) => bench.match.outcome?.seats.map(({ place }) => place);
const fullWell = '.########. '.repeat(20);

describe('a board is lost', () => {
  it('when a new piece overlaps the stack', () => {
    const bench = new Bench().arrange('....#..... '.repeat(21), 'O', { x: 0, y: 0 }).play('drop');
    expect(bench.match.outcome).toMatchObject({ result: 'lost', reason: 'The stack reached the top.' });
  });

  it('when a piece locks wholly above the visible rows, and not when a cell is inside them', () => {
    const lockOn = (rows: number) => new Bench().arrange('#......... '.repeat(rows), 'O', { x: 0, y: 22 }).play('drop');
    expect([lockOn(19).match.outcome, lockOn(20).match.outcome?.result]).toEqual([null, 'lost']);
  });

  it('when garbage pushes a cell past the 40th row', () => {
    const withTower = (rows: number) => {
      const bench = versus(2).quad(1).take(0).wait(70);
      return places(bench.arrange('#......... '.repeat(rows), 'O').play('drop').play());
    };
    expect([withTower(36), withTower(37)]).toEqual([undefined, [2, 1]]);
  });
});

describe('Versus', () => {
  it('is won by the last one alive, with the others placed by how long they lasted', () => {
    const bench = versus(4).topOut(2).topOut(0);
    expect(bench.match.publicView().standings.map(({ place }) => place)).toEqual([3, null, 4, null]);
    expect(places(bench.quad(1).topOut(3).play())).toEqual([3, 1, 4, 2]);
    expect(bench.match.outcome?.record).toBe(bench.board(1).tally.score);
  });

  it('shows pieces per second, attack per minute and items used', () => {
    const bench = versus(2).quad().take(1);
    bench.board().items = [4];
    expect(bench.play({ fire: 1 }).take(1).wait(114).topOut(1).play().match.outcome?.seats[0].stats).toEqual([
      { label: 'Pieces/s', value: '0.50' },
      { label: 'Attack/min', value: '120.0' },
      { label: 'Items used', value: '1' },
    ]);
  });

  it('waits for a slower seat, which may turn out to have lost first', () => {
    const bench = versus(2).tick(60).arrange(fullWell, 'O', {}, 0).arrange(fullWell, 'O', {}, 1);
    bench.send(0, [[], [], [], ['drop']]);
    expect(bench.match.outcome).toBeNull();
    bench.send(1, [[], ['drop']]);
    expect(places(bench)).toEqual([1, 2]);
  });

  it('is shared by boards that are lost in the same frame', () => {
    const bench = versus(2).tick().arrange(fullWell, 'O', {}, 0).arrange(fullWell, 'O', {}, 1);
    for (const seat of [0, 1]) bench.send(seat, [['drop']]);
    expect(places(bench)).toEqual([1, 1]);
  });

  it('can be first to N, with fresh boards and new pieces after a countdown', () => {
    const bench = versus(2, { wins: 2 });
    const firstPieces = bench.board().queue.slice();
    bench.topOut(0).play().wait(tuning.roundResultFrames);
    const { round, startTick, boards, standings } = bench.match.publicView();
    expect([round, startTick - bench.state.tick, boards[0].field]).toEqual([2, tuning.roundCountdownFrames, []]);
    expect(standings).toEqual([
      { wins: 0, place: null },
      { wins: 1, place: null },
    ]);
    expect(bench.board(0).queue).toEqual(bench.board(1).queue);
    expect(bench.board().queue).not.toEqual(firstPieces);
    expect(places(bench.wait(tuning.roundCountdownFrames).topOut(0).play())).toEqual([2, 1]);
  });
});

describe('alone', () => {
  const clear = (bench: Bench, quads: number) => Array.from({ length: quads }, () => bench.wait(5).quad());

  it('a Sprint ends at 40 lines and ranks by time, if it is finished', () => {
    const bench = new Bench({ mode: 'sprint' });
    clear(bench, 10);
    expect(bench.match.outcome).toMatchObject({ result: 'won', record: 1000, reason: '40 lines cleared in 0:01.00.' });
    expect(new Bench({ mode: 'sprint' }).topOut(0).match.outcome).toMatchObject({ result: 'lost', record: null });
  });

  it('a Marathon ends at 150 lines and ranks by score, unless it is endless', () => {
    const [plain, endless] = [new Bench(), new Bench({ mode: 'marathon', options: { endless: true } })];
    for (const bench of [plain, endless]) clear(bench, 38);
    expect(plain.match.outcome).toMatchObject({ result: 'won', record: plain.board().tally.score });
    expect(endless.match.outcome).toBeNull();
  });

  it.each(['sprint', 'marathon'])('a %s shows no attack, since there is nobody to attack', (mode) => {
    const { stats } = new Bench({ mode }).topOut(0).match.outcome.seats[0];
    expect(stats.map(({ label }) => label)).toEqual(['Lines', 'Time', 'Pieces/s', 'Keys/piece', 'Faults']);
  });

  it('a time reads as minutes, seconds and hundredths', () => {
    expect([0, 3599, 3918].map(clockText)).toEqual(['0:00.00', '0:59.98', '1:05.30']);
  });
});
