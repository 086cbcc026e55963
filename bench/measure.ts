import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, Tally } from './players';
import { latenessP99Ms, type Sample, type Subject } from './subject';

export interface Load {
  name: string;
  rooms: number;
  /** What each client should get. */
  snapshotsPerSecond: number;
  start(): Promise<Subject>;
  /** Opens one room and returns how to leave it. */
  open(url: string, tally: Tally): Promise<() => void>;
}

export interface Plan {
  runs: number;
  warmUpSeconds: number;
  seconds: number;
}

export interface Figures {
  rooms: number;
  cpuMsPerRoomSecond: number;
  bytesPerClientSecond: number;
  latenessP99Ms: number;
  /** The growth of the whole process from idle, shared out over its rooms. */
  rssKbPerRoom: number;
  rssMb: number;
  /** The share of the snapshots due that arrived. */
  delivered: number;
  matchesEnded: number;
}

/** A starved server sends less, and so looks cheaper. */
const minDelivered = 0.95;

export function progress(text: string): void {
  process.stderr.write(`${new Date().toTimeString().slice(0, 8)} ${text}\n`);
}

/** Watches a server that is under load for a while. */
export async function observe(
  subject: Subject,
  idle: Sample,
  load: Pick<Load, 'rooms' | 'snapshotsPerSecond'>,
  tally: Tally,
  seconds: number,
): Promise<Figures> {
  const before = await subject.sample();
  const { snapshots, matches, bytes } = tally;
  await sleep(1000 * seconds);
  const after = await subject.sample();
  const elapsed = (after.atMs - before.atMs) / 1000;
  return {
    rooms: load.rooms,
    cpuMsPerRoomSecond: (after.cpuMs - before.cpuMs) / elapsed / load.rooms,
    bytesPerClientSecond: (tally.bytes - bytes) / elapsed / tally.clients,
    latenessP99Ms: latenessP99Ms(before, after),
    rssKbPerRoom: (after.rss - idle.rss) / 1000 / load.rooms,
    rssMb: after.rss / 1e6,
    delivered: (tally.snapshots - snapshots) / elapsed / tally.clients / load.snapshotsPerSecond,
    matchesEnded: tally.matches - matches,
  };
}

export async function idleSample(subject: Subject): Promise<Sample> {
  await sleep(1500);
  return subject.sample();
}

/** Opening rooms is work too, so a server may refuse one that it can take a moment later. */
async function openPatiently(load: Load, url: string, tally: Tally, tries = 20): Promise<() => void> {
  return load.open(url, tally).catch(async (error: unknown) => {
    if (!(error instanceof Refusal) || tries === 0) throw error;
    progress(`refused with ${tally.clients} clients, and trying again`);
    await sleep(2000);
    return openPatiently(load, url, tally, tries - 1);
  });
}

async function runOnce(load: Load, plan: Plan): Promise<Figures> {
  const subject = await load.start();
  const idle = await idleSample(subject);
  const tally = new Tally();
  const leaves: (() => void)[] = [];
  // Rooms open over two thirds of the warm-up, so that their matches do not all end together.
  const beganMs = performance.now();
  while (leaves.length < load.rooms) {
    await sleep(Math.max(0, beganMs + (leaves.length * plan.warmUpSeconds * 667) / load.rooms - performance.now()));
    leaves.push(await openPatiently(load, subject.url, tally));
  }
  await sleep(Math.max(plan.warmUpSeconds * 333, beganMs + 1000 * plan.warmUpSeconds - performance.now()));
  const figures = await observe(subject, idle, load, tally, plan.seconds);
  for (const leave of leaves) leave();
  await sleep(200);
  await subject.stop();
  return figures;
}

/** Runs the loads in turn, several times over, and gives the median of each figure for each. */
export async function compare(loads: Load[], plan: Plan): Promise<Map<Load, Figures>> {
  const runs = new Map<Load, Figures[]>(loads.map((load) => [load, []]));
  for (let run = 1; run <= plan.runs; run++) {
    for (const load of loads) {
      const figures = await runOnce(load, plan);
      const starved = figures.delivered < minDelivered;
      progress(`run ${run} of ${plan.runs}${starved ? ', discarded as starved' : ''}: ${row(load.name, figures)}`);
      if (!starved) runs.get(load)?.push(figures);
    }
  }
  return new Map([...runs].map(([load, all]) => [load, medians(load, all)]));
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? Number.NaN;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

function medians(load: Load, [first, ...rest]: Figures[]): Figures {
  if (!first) throw new Error(`Every run of "${load.name}" was starved. Is the machine busy?`);
  const names = Object.keys(first) as (keyof Figures)[];
  return {
    ...first,
    ...Object.fromEntries(names.map((name) => [name, median([first, ...rest].map((run) => run[name]))])),
  };
}

export const tableHead = [
  '| | Rooms | CPU ms per room-second | Bytes/s per client | Tick lateness p99 | RSS per room | RSS | Snapshots delivered | Matches ended |',
  '|---|---|---|---|---|---|---|---|---|',
].join('\n');

export function row(name: string, figures: Figures): string {
  const cells = [
    name,
    figures.rooms,
    figures.cpuMsPerRoomSecond.toFixed(2),
    Math.round(figures.bytesPerClientSecond),
    `≤ ${figures.latenessP99Ms} ms`,
    `${Math.round(figures.rssKbPerRoom)} kB`,
    `${Math.round(figures.rssMb)} MB`,
    `${(100 * figures.delivered).toFixed(1)}%`,
    figures.matchesEnded,
  ];
  return `| ${cells.join(' | ')} |`;
}
