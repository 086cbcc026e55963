import { expect, it } from 'vitest';
import { times } from '../../../engine/lists';
import { Scene } from '../testing/scene';
import { guideFor } from './guide';
import { Solver } from './solver';
import { studyOf } from './study';

it('keeps few positions of a huge puzzle that has no answer, and makes few at each call', () => {
  const map = times(60, (row) => (row === 30 ? '1' : '').padStart(100, '.').padEnd(200, '.')).join(' ');
  const { tick, player } = new Scene(map, {
    level: { turns: true },
    player: { motion: { preset: 'grid', speed: 8 } },
  }).run(2);
  const study = studyOf(tick.program);
  const solver = new Solver(tick, { study, guide: guideFor(tick, study, player, () => false) }, 0);
  let calls = 1;
  while (solver.search(7000) === undefined) calls++;
  // Each position holds a copy of all 12,000 tiles.
  expect([solver.positions < 300, solver.positions / calls < 10]).toEqual([true, true]);
});
