import { items } from '@coinop/shared/games/blocks/items';
import { seatsByNumber } from '@coinop/shared/games/blocks/targets';
import { describe, expect, it, onTestFinished } from 'vitest';
import { colours, garbageCell, icons, markPixels, shapeCells, unknownIcon } from '../../theme/blocks/art';
import { actions } from './actions';
import { drawCell, iconOf } from './cells';
import { Effects } from './effects';
import { type Box, layOut } from './layout';
import { drawBanner, drawHeader } from './surround';

describe('the keys', () => {
  const actionOf = (code: string) => Object.keys(actions).filter((name) => actions[name].keys.includes(code));

  it('W, A, S and D do what the arrows do', () => {
    const arrows = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'].flatMap(actionOf);
    expect(arrows).toEqual(['cw', 'left', 'soft', 'right']);
    expect(['KeyW', 'KeyA', 'KeyS', 'KeyD'].flatMap(actionOf)).toEqual(arrows);
  });

  it('the top row aims, F fires, and none is Ctrl or does two things', () => {
    expect(['Digit1', 'Digit9', 'KeyF'].flatMap(actionOf)).toEqual(['target1', 'target9', 'fire']);
    const all = Object.values(actions).flatMap(({ keys }) => keys);
    expect([new Set(all).size, all.some((code) => code.startsWith('Control'))]).toEqual([all.length, false]);
  });
});

describe('the theme', () => {
  it('gives every shape, garbage and every item a mark of its own', () => {
    const marks = [...Object.values(shapeCells), garbageCell, unknownIcon, ...items.map((_, item) => iconOf(item))];
    expect(new Set(marks.map(({ mark }) => mark.rows.join())).size).toBe(7 + 2 + items.length);
    for (const { mark } of marks)
      expect(mark.rows.map((row) => row.length)).toEqual(Array(markPixels).fill(markPixels));
    expect([colours.ground, colours.ink]).toEqual(['#000000', '#ffffff']);
  });

  it('shows a sixth item, given its table entry and an icon', () => {
    items.push({ ...items[0], id: 'mirror', name: 'Mirror', icon: 'mirror' });
    onTestFinished(() => {
      items.pop();
      delete icons.mirror;
    });
    icons.mirror = { ...icons.plus, rim: '#123456' };
    const effects = new Effects(true);
    effects.hear({ type: 'struck', seat: 0, frame: 1, item: 5 }, 0, false);
    const { pen, drawn } = notingPen();
    drawBanner(pen, largeWindow, effects.shownItem(100));
    expect(effects.shownItem(2000)).toBeNull();
    expect(drawn).toEqual(expect.arrayContaining(['#123456', 'MIRROR']));
  });
});

const [largeWindow] = layOut({ width: 1280, height: 660 }, [0], [0]);

function notingPen() {
  const drawn: string[] = [];
  const pen = { rect: (...words) => drawn.push(words[4]), text: (text) => drawn.push(text), sprite() {} };
  return { pen, drawn };
}

describe('without colour, on the miniatures of nine boards', () => {
  const miniature = layOut({ width: 720, height: 860 }, seatsByNumber(0, 9), [0]).at(-1);
  const shapesOf = (draw): string => {
    const drawn = [];
    draw({ rect() {}, text: (text) => drawn.push(text), sprite: ({ rows }) => drawn.push(rows) });
    return drawn.join();
  };

  it('pieces, garbage and items still differ', () => {
    const arts = [...Object.values(shapeCells), garbageCell, ...items.map((_, item) => iconOf(item))];
    expect(new Set(arts.map((art) => shapesOf((pen) => drawCell(pen, art, 0, 0, miniature.cell)))).size).toBe(
      arts.length,
    );
  });

  it("the target and the viewer's own board differ from the rest", () => {
    const plain = { number: 2, seat: { name: 'Bo', bot: null }, isOwn: false, colour: null, aims: [], wins: 0 };
    const headings = [plain, { ...plain, isOwn: true }, { ...plain, aims: [colours.target] }];
    expect(new Set(headings.map((heading) => shapesOf((pen) => drawHeader(pen, miniature, heading)))).size).toBe(3);
  });
});

describe('line clears', () => {
  const flashesInASecond = (reducedMotion: boolean): number => {
    const effects = new Effects(true);
    const clear = { type: 'cleared', rows: [0], spin: 'none', combo: 0, attack: 0 };
    let flashes = 0;
    for (let nowMs = 0; nowMs < 1000; nowMs += 50) {
      effects.hear(clear, nowMs, reducedMotion);
      const heights = [];
      effects.drawSweep({ rect: (...words) => heights.push(words[3]) }, largeWindow, nowMs);
      if (heights[0] === largeWindow.cell) flashes++;
    }
    return flashes;
  };

  it('flash at most three times a second, and never with reduced motion', () => {
    expect([flashesInASecond(false), flashesInASecond(true)]).toEqual([3, 0]);
  });
});

describe('the windows', () => {
  const overlap = (a: Box, b: Box) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

  it.each([
    [1280, 660],
    [720, 860],
    [1920, 500],
    [3840, 2000],
  ])('fit %i × %i apart from each other, with whole cells, for any number of seats', (width, height) => {
    for (let seats = 1; seats <= 9; seats++) {
      for (const own of [null, seats - 1]) {
        const order = seatsByNumber(own, seats);
        const windows = layOut({ width, height }, order, own === null ? [] : [own]);
        expect(windows.map(({ seat }) => seat)).toEqual(order);
        for (const { box, cell } of windows) {
          expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThanOrEqual(
            0,
          );
          expect(windows.filter((other) => overlap(other.box, box))).toHaveLength(1);
          expect([Number.isInteger(cell), cell >= 6, cell <= windows[0].cell]).toEqual([true, true, true]);
        }
      }
    }
  });
});
