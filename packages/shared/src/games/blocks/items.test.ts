import { describe, expect, it, onTestFinished } from 'vitest';
import { deal } from './dealer';
import { items } from './items';
import { Bench, drawingOf, fieldOf, itemNumber, pieceOf, versus } from './testing/bench';

const stack = '#3........ ##..####.# .#########';
const rows = (drawing: string) => drawing.split(' ');
const fieldAt = (bench: Bench, seat: number) => drawingOf(bench.board(seat).field);

function fire(bench: Bench, id: string, target: number, seat = 0): Bench {
  bench.board(seat).items.unshift(itemNumber(id));
  return bench.playAs(seat, { fire: target });
}

/** A duel in which seat 1, with the usual stack, has just been hit. */
function hitBy(id: string): Bench {
  return fire(versus(2).arrange(stack, 'T', {}, 1), id, 1).take(1);
}

describe('items', () => {
  it.each([
    [undefined, 'first'],
    ['second', 'second'],
  ])('of set %s sit in one cell of one piece in ten, as often as their weights say', (itemSet, dealt) => {
    const { dealer } = versus(2, { itemSet }).state.players[0];
    const carriers = Array.from({ length: 20_000 }, () => deal(dealer)).filter(({ item }) => item !== null);
    expect(carriers.length / 20_000).toBeCloseTo(0.1, 2);
    expect(new Set(carriers.map(({ itemCell }) => itemCell))).toEqual(new Set([0, 1, 2, 3]));
    for (const [index, { weight, set }] of items.entries()) {
      expect(carriers.filter(({ item }) => item === index).length / carriers.length).toBeCloseTo(
        set === dealt ? weight / 100 : 0,
        1,
      );
    }
  });

  it('are the same for everyone, and absent alone or when turned off', () => {
    const dealt = (bench: Bench, seat = 0) => Array.from({ length: 200 }, () => deal(bench.state.players[seat].dealer));
    const bench = versus(3).quad(1);
    expect(dealt(bench, 1).slice(0, -1)).toEqual(dealt(bench, 2).slice(1));
    for (const without of [new Bench(), new Bench({ mode: 'sprint' }), versus(2, { items: false })]) {
      expect(dealt(without).filter(({ item }) => item !== null)).toEqual([]);
    }
  });

  it('are collected by clearing their line, and show in the bar for all', () => {
    const bench = versus(2)
      .arrange('1......... ##4###....', pieceOf('I', 2, 1), { x: 7 })
      .play('drop');
    expect(bench.match.publicView().boards[0].items).toEqual([4, 2]);
    expect(fieldAt(bench, 0)).toEqual(['1.........']);
  });

  it('are lost past ten, with a cue', () => {
    const bench = versus(2).arrange('1#4###....', 'I', { x: 7 });
    bench.board().items = Array(9).fill(0);
    expect(bench.play('drop').board().items).toEqual([...Array(9).fill(0), 1]);
    expect(bench.events('overflowed')).toMatchObject([{ item: 4 }]);
  });

  it('fire oldest first, one a press, at anyone including their user', () => {
    const bench = versus(3);
    bench.board().items = [4, 1, 0];
    bench.play({ fire: 2 }).play({ fire: 0 });
    expect([0, 1, 2].map((seat) => bench.inbox(seat).map(({ item }) => item))).toEqual([[1], [], [4]]);
    expect(bench.board()).toMatchObject({ items: [0], tally: { itemsUsed: 2 } });
  });

  it('are announced to every viewer on their victim', () => {
    expect(hitBy('wipe').heard).toEqual([
      { audience: 'all', event: { type: 'struck', seat: 1, frame: 2, item: itemNumber('wipe') } },
    ]);
  });

  it('are kept when the target has lost, and refunded when it loses before they arrive', () => {
    const bench = fire(versus(3), 'add-line', 1).topOut(1);
    expect(bench.board()).toMatchObject({ items: [0], tally: { itemsUsed: 0 } });
    expect(bench.play({ fire: 1 }).board().items).toEqual([0]);
    expect(bench.events('kept')).toHaveLength(1);
  });
});

describe('Add Line', () => {
  it('pushes a row in at once, past the meter', () => {
    const bench = hitBy('add-line');
    expect(fieldAt(bench, 1)).toEqual([...rows(stack), expect.stringMatching(/^#*\.#*$/)]);
    expect(bench.board(1).waiting).toEqual([]);
  });

  it('lifts a piece that it would overlap', () => {
    const bench = fire(versus(2).arrange('', 'O', { y: 0 }, 1), 'add-line', 1).take(1);
    expect(bench.board(1).falling.y).toBe(1);
  });
});

describe('Cut Line and Wipe', () => {
  it('clear the bottom line, and all placed pieces', () => {
    expect(fieldAt(hitBy('cut-line'), 1)).toEqual(rows(stack).slice(0, 2));
    expect(fieldAt(hitBy('wipe'), 1)).toEqual([]);
  });

  it('give no points, attack or items', () => {
    expect(hitBy('wipe').board(1)).toMatchObject({ items: [], tally: { score: 0, lines: 0, attack: 0 } });
  });

  it('allow no perfect-clear bonus for 10 pieces', () => {
    const bench = hitBy('wipe');
    for (let piece = 0; piece < 11; piece++) bench.arrange('######....', 'I', { x: 7 }, 1).playAs(1, 'drop');
    expect(bench.events('cleared').map(({ perfect }) => perfect)).toEqual([...Array(10).fill(false), true]);
  });
});

describe('Swap', () => {
  it('trades the settled cells as they were at use, with their items, and nothing else', () => {
    const bench = versus(2).arrange('2#........', 'O').arrange(stack, 'T', {}, 1).quad(1).take(0);
    bench.arrange(stack, 'T', {}, 1);
    const [mine, theirs] = structuredClone([bench.board(0), bench.board(1)]);
    fire(bench, 'swap', 1).take(0).take(1);
    expect([fieldAt(bench, 0), fieldAt(bench, 1)]).toEqual([rows(stack), ['2#........']]);
    for (const [seat, { falling, queue, waiting }] of [mine, theirs].entries()) {
      expect(bench.board(seat)).toMatchObject({ falling, queue, waiting });
    }
  });

  it('lifts a falling piece out of the new stack', () => {
    const bench = versus(2).arrange('', 'O', { y: 1 }).arrange('.######### '.repeat(9), 'T', {}, 1);
    expect(fire(bench, 'swap', 1).take(0).board().falling.y).toBe(9);
  });

  it('is refused and kept with oneself, and with a seat whose swap is pending', () => {
    const bench = fire(versus(3), 'swap', 0);
    expect([bench.board().items, bench.inbox(0)]).toEqual([[3], []]);
    fire(bench.play({ fire: 1 }).take(0), 'swap', 1, 2);
    expect(bench.board(2).items).toEqual([3]);
    expect(bench.take(1).playAs(2, { fire: 1 }).board(2).items).toEqual([]);
  });
});

describe('Blackout', () => {
  const shown = (bench: Bench) => bench.match.publicView().boards[1];

  it('keeps the stack from every viewer for 4 seconds, and not the falling piece', () => {
    const bench = hitBy('blackout').wait(239);
    expect(shown(bench)).toMatchObject({ hidden: true, field: [], falling: { piece: { shape: 'T' } } });
    expect(shown(bench.play())).toMatchObject({ hidden: false, field: fieldOf(stack) });
  });

  it('adds up to 12 seconds', () => {
    const bench = hitBy('blackout');
    const left = () => fire(bench, 'blackout', 1).take(1).board(1).hiddenUntilFrame - bench.board(1).frame;
    expect([left(), left(), left()]).toEqual([478, 716, 720]);
  });
});

describe('the sender of an item', () => {
  it.each(['add-line', 'cut-line', 'wipe', 'blackout'])('is in nothing that others get for %s', (id) => {
    const toldOthers = (sender: number) => {
      const bench = fire(versus(4), id, 0, sender);
      const whileInFlight = [bench.match.seatView(0), bench.match.seatView(3), bench.match.publicView()];
      return [whileInFlight, bench.take(0).heard, bench.match.publicView()];
    };
    expect(toldOthers(1)).toEqual(toldOthers(2));
  });

  it('is not told apart from the target of a swap', () => {
    const toldOthers = (sender: number) => {
      const bench = fire(versus(3).arrange(stack, 'T'), 'swap', 1 - sender, sender);
      return [bench.inbox(0), bench.inbox(1), bench.take(0).take(1).heard, bench.match.publicView()];
    };
    expect(toldOthers(0)).toEqual(toldOthers(1));
  });
});

describe('of the second set,', () => {
  it('Mirror flips the stack', () => {
    expect(fieldAt(hitBy('mirror'), 1)).toEqual(rows('........3# #.####..## #########.'));
  });

  it('Quake shifts every third row by a cell, around the edge', () => {
    const bench = fire(versus(2).arrange('#......... '.repeat(6), 'T', {}, 1), 'quake', 1).take(1);
    const shifted = fieldAt(bench, 1).flatMap((row, index) => (row === '.........#' ? index : []));
    expect([shifted.length, shifted[1] - shifted[0]]).toEqual([2, 3]);
  });

  it('Settle drops cells into the holes, and the rows that this fills go for no points', () => {
    const bench = hitBy('settle');
    expect([fieldAt(bench, 1), bench.board(1).tally.score]).toEqual([rows('.3........ ##..####.#'), 0]);
  });

  it('Lead makes pieces fall fast for 8 seconds', () => {
    const fallIn = (bench: Bench) => 19 - bench.arrange('', 'T', {}, 1).wait(20).board(1).falling.y;
    const bench = hitBy('lead');
    expect([fallIn(bench), bench.match.publicView().boards[1].heavy]).toEqual([7, true]);
    expect(fallIn(bench.wait(460))).toBe(0);
  });

  it('Shield throws away the garbage that would come in for 10 seconds', () => {
    const heightAfterQuad = (bench: Bench) =>
      fieldAt(bench.quad().take(1).wait(70).arrange('', 'I', {}, 1).playAs(1, 'drop'), 1).length;
    const bench = hitBy('shield');
    expect([heightAfterQuad(bench), bench.board(1).waiting]).toEqual([1, []]);
    expect(heightAfterQuad(bench.wait(460))).toBe(6);
  });
});

it('another item needs one table entry: it is dealt, collected, fired and felt', () => {
  items.push({
    id: 'flip',
    name: 'Flip',
    blurb: 'Turns the stack upside down',
    set: 'first',
    weight: 10,
    icon: 'flip',
    aim: 'rival',
    effect(board) {
      board.field = board.field.toReversed();
    },
  });
  onTestFinished(() => void items.pop());

  const bench = versus(2).arrange(stack, 'T', {}, 1);
  const dealt = Array.from({ length: 1000 }, () => deal(bench.state.players[0].dealer));
  bench.arrange(
    '######....',
    dealt.find(({ item, shape }) => item === 10 && shape === 'I'),
    { x: 7 },
  );
  bench.play('drop').play({ fire: 1 }).take(1);
  expect(fieldAt(bench, 1)).toEqual(rows('#########. #.####..## ........3#'));
  expect(bench.events('struck')).toMatchObject([{ seat: 1, item: 10 }]);
});
