// `npx tsx packages/shared/src/games/knight/testing/balance.ts [RUNS]`: what `coinop sim` does not count.
import { heroKinds } from '../heroes';
import { measure } from './runs';

const runs = Number(process.argv[2] ?? 1000);
for (const player of ['normal', 'masher'])
  for (const hero of heroKinds) console.log(player, hero, JSON.stringify(measure(player, [hero], runs)));
