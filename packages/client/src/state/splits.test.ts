import { blocks } from '@coinop/shared/games/blocks/game';
import { expect, it } from 'vitest';
import { gapsOf, keepIfBest } from './splits';

const texts = (gaps) => gaps.map(({ text, isAhead }) => `${text} ${isAhead ? 'ahead' : 'behind'}`);

it('compares times with the best run, and the best run with the one that it beat', () => {
  const finish = (match, splits, record = splits.at(-1)) =>
    keepIfBest(blocks, { match, mode: 'sprint', record, splits });
  expect(gapsOf(blocks, 'sprint', [9000])).toEqual([]);
  finish('first', [10_000, 20_000]);
  finish('slower', [1000, 30_000]);
  finish('unrated', [1000, 2000], null);
  expect(texts(gapsOf(blocks, 'sprint', [9580]))).toEqual(['-0.42 ahead']);
  finish('best', [11_000, 19_000]);
  expect(texts(gapsOf(blocks, 'sprint', [11_000, 19_000], 'best'))).toEqual(['+1.00 behind', '-1.00 ahead']);
  expect(texts(gapsOf(blocks, 'sprint', [12_000]))).toEqual(['+1.00 behind']);
});

it('counts a higher score as ahead, and keeps other rules apart', () => {
  keepIfBest(blocks, { match: 'first', mode: 'blitz', record: 900, splits: [500] });
  expect(texts(gapsOf(blocks, 'blitz', [700, 800]))).toEqual(['+200 ahead']);
  expect(texts(gapsOf(blocks, 'blitz', [1700]))).toEqual(['+1,200 ahead']);
  expect(gapsOf({ ...blocks, rulesVersion: 99 }, 'blitz', [700])).toEqual([]);
});
