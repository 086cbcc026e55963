import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

/** By how much the young generation grows, once it is at its limit, under objects that outlive a collection. */
function growth(then: string): { stderr: string; times: number } {
  const script = `
    const { tuneHeap, withoutYoungGrowth, youngBytes, youngGenerationBytes } = require(${JSON.stringify(`${import.meta.dirname}/heap.ts`)});
    const kept = [];
    const keep = (index) => { kept[index % 200000] = { index }; };
    for (let index = 0; youngBytes() < youngGenerationBytes; index++) keep(index);
    const before = youngBytes();
    const work = async () => { for (let index = 0; index < 5e6; index++) keep(index); };
    (${then}).then(() => console.log(youngBytes() / before));`;
  const flags = ['--require', 'tsx/cjs', '--max-semi-space-size=64'];
  const { stdout, stderr } = spawnSync(process.execPath, [...flags, '--eval', script], { encoding: 'utf8' });
  return { stderr, times: Number(stdout) };
}

const hardlyAtAll = { stderr: '', times: expect.toSatisfy((times) => times > 0 && times <= 2) };

it('stops the young generation from growing, with flags that this Node knows', () => {
  expect(growth('tuneHeap(), work()')).toEqual(hardlyAtAll);
});

it('holds the young generation during start-up, and lets it grow afterwards', () => {
  expect(growth('withoutYoungGrowth(work)')).toEqual(hardlyAtAll);
  expect(growth('withoutYoungGrowth(work).then(work)').times).toBeGreaterThan(2);
});
