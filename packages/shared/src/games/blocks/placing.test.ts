import { describe, expect, it } from 'vitest';
import { between, createRng, pick } from '../../engine/rng';
import { scriptFor } from './placing';
import { shapes } from './schemas';
import { Bench, drawingOf, itemNumber, versus } from './testing/bench';

/** Returns the refusal's code, or else plays the placement to its end. */
function place(bench: Bench, wish, extra = {}) {
  const refusal = bench.match.submit(0, { place: wish, ...extra });
  while (bench.match.seatView(0).placing) bench.tick();
  return refusal?.code;
}

const sprint = (loadout = {}) => new Bench({ mode: 'sprint', loadouts: [loadout] });
const slot = '##........ #...###### ##.#######';

describe('a placement', () => {
  it('is played as key presses, one every three frames, and the board then keeps up by itself', () => {
    const bench = sprint().arrange('', 'L');
    expect(place(bench, { x: 0, turn: 1 })).toBeUndefined();
    expect(drawingOf(bench.board().field)).toEqual(['#.........', '#.........', '##........']);
    expect(bench.board()).toMatchObject({ frame: 17, tally: { keys: 6 } });
    expect(bench.tick(200).match.seatView(0)).toMatchObject({ corrections: 0, board: { frame: 217 } });
  });

  it.each(['5', '20', 'instant'])('spins a T into a slot with a soft drop of %s', (softDrop) => {
    const bench = sprint({ softDrop }).arrange(slot, 'T');
    place(bench, { x: 2, y: 1, turn: 2 });
    expect(bench.events('cleared')).toMatchObject([{ spin: 'full', rows: [0, 1] }]);
  });

  it('finds a gap half way down a tower, and holds first if asked', () => {
    const bench = sprint().arrange(`##........ ${'.......... '.repeat(2)} ${'##........ '.repeat(6)}`, 'T');
    bench.board().hold = { ...bench.board().falling.piece, shape: 'O', id: -2 };
    expect(place(bench, { x: 0, y: 6, turn: 0, hold: true })).toBeUndefined();
    expect([drawingOf(bench.board().field), bench.board().hold.shape]).toEqual([Array(9).fill('##........'), 'T']);
  });

  it.each([
    ['unreachable', 'into a closed cave', '#########. ..#######. ..#######.', { x: 0, y: 0, turn: 0 }],
    ['unreachable', 'in the air', '', { x: 4, y: 5, turn: 0 }],
    ['unreachable', 'in the wall', '', { x: 9, turn: 0 }],
    ['piece-gone', 'for another piece', '', { x: 4, turn: 0, piece: 3 }],
  ])('is refused as %s %s, and changes nothing', (code, _, drawing, wish) => {
    const bench = sprint().arrange(drawing, 'O');
    const before = structuredClone(bench.state);
    expect([place(bench, wish), bench.state]).toEqual([code, before]);
  });

  it('cannot cross a wall that the piece falls below before it gets there', () => {
    const over = (level) =>
      place(new Bench({ mode: 'marathon', options: { level } }).arrange('..#....... '.repeat(14), 'O'), {
        x: 0,
        turn: 0,
      });
    expect([over(1), over(15)]).toEqual([undefined, 'unreachable']);
  });

  it('is refused while the last is being played, as is a batch, and a second hold', () => {
    const bench = sprint().play('hold');
    expect(place(bench, { x: 4, turn: 0, hold: true })).toBe('hold-used');
    bench.match.submit(0, { place: { x: 1, turn: 0 } });
    expect([bench.send(0, [[]])?.code, place(bench, { x: 4, turn: 0 })]).toEqual(['still-placing', 'still-placing']);
  });

  it('lands where it was meant to whenever it is accepted, on any stack and at any speed', () => {
    const rng = createRng('placing');
    let accepted = 0;
    for (let round = 0; round < 300; round++) {
      const rows = Array.from(
        { length: between(rng, 0, 12) },
        () => `.${Array.from({ length: 9 }, () => pick(rng, ['#', '.', '.'])).join('')}`,
      );
      const loadouts = [{ softDrop: pick(rng, ['5', '20', 'instant']) }];
      const bench = new Bench({ mode: 'marathon', options: { level: between(rng, 1, 15) }, loadouts });
      bench.arrange(rows.join(' '), pick(rng, shapes)).tick(between(rng, 0, 30));
      const wish = {
        x: between(rng, 1, 8),
        turn: between(rng, 0, 3),
        ...(round % 2 && { y: between(rng, rows.length - 2, rows.length + 1) }),
      };
      if (place(bench, wish)) continue;
      accepted++;
      expect(bench.tick(0).events('locked')[0].pose).toMatchObject(wish);
    }
    expect(accepted).toBeGreaterThan(120);
  });

  it('never presses two keys closer together, not even from one piece to the next', () => {
    const bench = sprint();
    place(bench, { x: 4, turn: 0 });
    const script = scriptFor(bench.board(), bench.state.course, bench.state.players[0].handling, { x: 3, turn: 0 });
    expect(script).toEqual([[], [], ['left', 'left-up'], [], [], ['drop']]);
  });

  it('takes garbage by itself, lets an item wait until the piece is down, and can fire one', () => {
    const bench = versus(2).quad(1).arrange('#########.', 'O');
    [bench.board(0).items, bench.board(1).items] = [[itemNumber('blackout')], [itemNumber('add-line')]];
    bench.playAs(1, { fire: 0 });
    place(bench, { x: 0, turn: 0 }, { fire: 1 });
    expect(bench.events('locked').at(-1).pose.y).toBe(1);
    expect([bench.board().waiting.length, drawingOf(bench.board().field).length, bench.inbox(1).length]).toEqual([
      1, 4, 1,
    ]);
  });

  it('lands in Practice, though its taps are a finesse fault', () => {
    const bench = new Bench({ mode: 'practice' }).arrange('', 'O');
    place(bench, { x: 0, turn: 0 });
    expect(bench.board().tally).toMatchObject({ pieces: 1, faults: 1 });
  });

  it('sets no record', () => {
    const bench = new Bench();
    while (!bench.match.outcome) place(bench.tick(30), { x: 4, turn: 0 });
    expect(bench.match.outcome).toMatchObject({ record: null, unrated: expect.stringContaining('a program placed') });
  });
});
