import { describe, expect, it } from 'vitest';
import { tileKinds as kindsOf } from './arena';
import { designOf } from './file';
import { maker } from './game';
import { fieldTests, gameWith, Play } from './testing/play';

const tileKinds = (game) => kindsOf(designOf(game));
const count = (play: Play, digit: string): number => play.match.publicView().tiles.split(digit).length - 1;
const span = (cells: string | string[]): number[] => [cells.indexOf('1'), cells.lastIndexOf('1')];

describe('the name and the background', () => {
  const field = fieldTests(/^(gamename|basebg|randombg)/);

  it('is 40 by 30 tiles of 16 px at 35 frames a second', () => {
    const { picture, at } = new Play({ playerx: 900, playery: 700 });
    expect([picture[0].length, picture.length, maker.ticksPerSecond]).toEqual([40, 30, 35]);
    expect(at).toEqual({ x: 640 - 16, y: 480 - 16 });
  });

  field('gamename', 'is the title, even if it looks like a number or a tick', () => {
    for (const gamename of ['1942', 'on', 'true']) expect(maker.content.title(gameWith({ gamename }))).toBe(gamename);
  });

  field('basebg', 'lays out no walls, a frame, or a frame with walls inside', () => {
    const inside = (basebg: string) =>
      new Play({ basebg, playerx: 48, playery: 48 }).picture.slice(1, -1).map((row) => `.${row.slice(1, -1)}.`);
    expect(count(new Play({ basebg: 'empty' }), '1')).toBe(0);
    expect(count(new Play({ basebg: 'border' }), '1')).toBe(2 * 40 + 2 * 28);
    expect(inside('border').join('')).not.toContain('1');
    expect(
      inside('wallhoriz')
        .map(span)
        .filter(([first]) => first >= 0),
    ).toEqual([[6, 33]]);
    expect(inside('wallhoriz')[15 - 1]).toContain('1');
    expect(inside('wallvert')[10]).toBe(`${'.'.repeat(13)}1${'.'.repeat(12)}1${'.'.repeat(13)}`);
    expect(span(inside('wallvert').map((row) => row[13]))).toEqual([6 - 1, 23 - 1]);
  });

  field('basebgmazexsize basebgmazeysize', 'space the crosses of the grid', () => {
    const { picture } = new Play({ basebg: 'maze', basebgmazexsize: 4, basebgmazeysize: 6 });
    expect(picture.slice(0, 7)).toEqual([
      '1111111111111111111111111111111111111111',
      '1.........1.........1.........1........1',
      '1......................................1',
      '1......................................1',
      '1.........1.........1.........1........1',
      '11.......111.......111.......111......11',
      '1.........1.........1.........1........1',
    ]);
    expect(picture[28]).toBe(picture[1]);
  });

  field('basebgtype', 'decides what the walls do, in every layout', () => {
    const reach = (basebgtype: number) =>
      new Play({ basebg: 'border', basebgtype, playerbumpbgtype: 4 }).hold({ x: -1 }).run(60).at.x;
    expect([reach(4), reach(1)]).toEqual([16, 0]);
  });

  field('basebgtile basebgfill', 'colour the walls and the floor', () => {
    const [floor, wall] = tileKinds(gameWith({ basebgtile: 'lm', basebgfill: 'dg' }));
    expect([wall.colour, floor.colour]).toEqual(['light-magenta', 'dark-green']);
  });

  for (const layer of [1, 2, 3]) {
    const [key, digit] = [`randombg${layer}`, String(layer + 1)];
    field(`${key} ${key}density`, 'scatter that share of the tiles, when ticked', () => {
      const scattered = (on: boolean) => count(new Play({ [key]: on, [`${key}density`]: 5, [`${key}type`]: 1 }), digit);
      expect(scattered(false)).toBe(0);
      // The clearing may take a few of the 60.
      expect(scattered(true)).toBeGreaterThan(55);
      expect(scattered(true)).toBeLessThanOrEqual(60);
    });

    field(`${key}type ${key}tile`, 'give its tiles a type and a colour', () => {
      const values = { [key]: true, [`${key}density`]: 30, [`${key}type`]: 8, [`${key}tile`]: 'or' };
      expect(tileKinds(gameWith(values))[layer + 1]).toMatchObject({ type: 8, colour: 'orange' });
      expect(new Play({ ...values, playerdiebgtype: 8 }).hold({ x: 1 }).run(40).player.lives).toBe(3);
      expect(new Play({ ...values, playerdiebgtype: 7 }).hold({ x: 1 }).run(40).player.lives).toBe(4);
    });
  }

  it('never scatters a tile corner to corner with a typed one, and stops when there is no room', () => {
    const play = new Play({ randombg1: true, randombg1density: 100, randombg1type: 1 });
    const { picture } = play;
    const touching = picture.flatMap((row, y) =>
      [...row].filter((cell, x) => cell === '2' && [x - 1, x + 1].some((side) => picture[y + 1]?.[side] === '2')),
    );
    expect(touching).toEqual([]);
    expect(count(play, '2')).toBeGreaterThan(200);
  });

  it('is cleared where the player starts, painted tiles and the frame included', () => {
    const { picture } = new Play({
      basebg: 'border',
      playerx: 24,
      playery: 16,
      'background.map': ['', '11111', '11111', '11111'],
    });
    expect(picture.slice(0, 4).map((row) => row.slice(0, 6))).toEqual(['....11', '....5.', '....5.', '55555.']);
  });

  it('lets a painted map cover the layout or cut through it, on a field of any size', () => {
    const { picture } = new Play({
      basebg: 'border',
      'field.columns': 16,
      'field.rows': 12,
      'background.map': ['.002', '.3'],
    });
    expect(picture.slice(0, 3)).toEqual(['1..6111111111111', '17.............1', '1..............1']);
    expect(picture).toHaveLength(12);
  });
});
