// `npm run bench -- [CASE…] [--runs N] [--warm-up S] [--seconds S] [--soak-minutes N] [--rooms N,N]
// [--scene WORD]`. With no case it runs them all.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { blocksFigures } from './blocks';
import { browserFigures } from './browser';
import { consoleFigures } from './console';
import { couchFigures } from './couch';
import { overload, soak } from './endurance';
import { fairness } from './fairness';
import { frameFigures } from './frames';
import { handicapFigures, heatsFigures } from './heats';
import { invadersLoad, otherLoads } from './loads';
import { makerDuels, makerFigures, makerLatency } from './maker';
import { compare, type Figures, type Load, progress, row, tableHead } from './measure';
import { colyseusLoad } from './peer';
import { takeoverFigures } from './takeover';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '3' },
    'warm-up': { type: 'string', default: '45' },
    seconds: { type: 'string', default: '20' },
    rooms: { type: 'string', default: '10,100,250' },
    scene: { type: 'string' },
    'soak-minutes': { type: 'string', default: '20' },
  },
});
const plan = { runs: Number(values.runs), warmUpSeconds: Number(values['warm-up']), seconds: Number(values.seconds) };

function table(results: Map<Load, Figures>): string {
  const method = `Medians of ${plan.runs} runs of ${plan.seconds} s, after ${plan.warmUpSeconds} s.\n`;
  return [method, tableHead, ...[...results].map(([load, figures]) => row(load.name, figures))].join('\n');
}

const cases: Record<string, () => Promise<string>> = {
  async peer() {
    const results = await compare([invadersLoad(100), await colyseusLoad(100)], plan);
    const [ours = 0, theirs = 0] = [...results.values()].map(({ cpuMsPerRoomSecond }) => cpuMsPerRoomSecond);
    return `${table(results)}\n\nCoinop takes ${(ours / theirs).toFixed(2)}× the CPU of Colyseus.`;
  },
  games: async () => table(await compare(otherLoads, plan)),
  scale: async () => table(await compare(values.rooms.split(',').map(Number).map(invadersLoad), plan)),
  maker: async () => makerFigures(),
  'maker-duels': async () => makerDuels(),
  'maker-latency': async () => makerLatency(),
  overload: () => overload(plan.seconds),
  fairness: () => fairness(plan.seconds),
  browser: () => browserFigures(plan.runs),
  frames: () => frameFigures(plan, values.scene),
  heats: () => heatsFigures(),
  handicaps: async () => handicapFigures(),
  blocks: () => blocksFigures(),
  console: () => consoleFigures(plan.seconds),
  couch: () => couchFigures(),
  takeover: () => takeoverFigures(),
  soak: () => soak(Number(values['soak-minutes'])),
};

try {
  const chosen = positionals.length > 0 ? positionals : Object.keys(cases);
  const unknown = chosen.find((name) => !Object.hasOwn(cases, name));
  if (unknown) throw new Error(`There is no case "${unknown}". Choose from ${Object.keys(cases).join(', ')}.`);
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}.`);
  for (const name of chosen) {
    progress(`starting "${name}"`);
    console.log(`\n## ${name}\n\n${await cases[name]?.()}`);
  }
  process.exit(0);
} catch (error) {
  console.error(`bench: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
