// What a tick of a made game costs, by its number of objects. Usage: npx tsx bench/maker-tick.ts
// It measures CPU time, so other work on the machine matters little. Exits with 1 if a target is missed.
import { cpus } from 'node:os';
import { times } from '../packages/shared/src/engine/lists';
import { Match } from '../packages/shared/src/engine/match';
import { setupFor } from '../packages/shared/src/engine/options';
import { type AgentSketch, directions, gameFrom, type Sketch } from '../packages/shared/src/games/maker/file';
import { maker } from '../packages/shared/src/games/maker/game';
import { bothAxes } from '../packages/shared/src/games/maker/starters';

const sizes = [200, 500, 1000, 2000];
const plan = { warmUpTicks: 200, ticks: 300, rounds: 5 };
const targets = { tickMs: 2, growth: 15 };

/** Whatever dies turns into its own kind, so the number of objects holds. */
function kinds(count: number, each: (index: number) => AgentSketch): AgentSketch[] {
  return times(4, (index) => ({ spawn: { count: count / 4 }, leaves: index + 1, ...each(index) }));
}

const scenes: Record<string, (count: number) => Sketch> = {
  'bouncing in a grid, and shot at': (count) => ({
    background: { layout: 'grid' },
    agents: kinds(count, () => ({ motion: bothAxes({ speed: 3, wander: { enabled: true } }) })),
  }),
  'dying on each other': (count) => ({
    agents: kinds(count, (index) => ({ type: index % 2 ? 1 : 2, objects: { die: index % 2 ? 18 : 17 } })),
  }),
  'chasing in a heap, all colliding': (count) => ({
    agents: kinds(count, () => ({ motion: bothAxes({ speed: 4, chase: { enabled: true } }), objects: { die: 31 } })),
  }),
  'at top speed, all colliding': (count) => ({
    agents: kinds(count, () => ({ motion: bothAxes({ speed: 64 }), objects: { die: 31 } })),
  }),
};

function measure(sketch: Sketch, count: number): number {
  const player: Sketch['player'] = { objects: { collect: 0 }, gun: { mode: 'four-way', maxBullets: 50 } };
  const content = gameFrom({ ...sketch, player, level: { removed: { enabled: false } } });
  const match = new Match(maker, setupFor(maker, { content, seats: 4 }), 'bench');
  for (const [seat, aim] of directions.entries()) match.submit(seat, { x: 0, y: 0, fire: true, aim });
  // The world stands still while the players are dead.
  for (const each of match.state.players) each.immuneTicks = 1_000_000;
  const runMs = (ticks: number): number => {
    const before = process.cpuUsage();
    for (let tick = 0; tick < ticks; tick++) {
      match.step();
      match.takeAnnouncements();
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / ticks;
  };
  runMs(plan.warmUpTicks);
  const rounds = times(plan.rounds, () => runMs(plan.ticks)).sort((a, b) => a - b);
  const { things, clock } = match.state;
  if (things.length !== count || clock !== match.tick)
    throw new Error(`The scene did not keep ${count} objects moving.`);
  return rounds[plan.rounds >> 1] ?? 0;
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}. Median ms of CPU a tick, with four players firing.\n`);
console.log(`| Objects are | ${sizes.join(' | ')} | 2000 ÷ 200 |\n|---|${'---|'.repeat(sizes.length + 1)}`);
for (const [name, scene] of Object.entries(scenes)) {
  const costs = sizes.map((count) => measure(scene(count), count));
  const [least = 0, most = 0] = [costs[0], costs.at(-1)];
  console.log(`| ${name} | ${costs.map((ms) => ms.toFixed(3)).join(' | ')} | ${(most / least).toFixed(1)} |`);
  if (most >= targets.tickMs || most / least > targets.growth) process.exitCode = 1;
}
