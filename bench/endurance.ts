import { setTimeout as sleep } from 'node:timers/promises';
import { idleSample, median, observe, progress, row, tableHead } from './measure';
import { invadersTable, openTable, Refusal, Tally } from './players';
import { type Sample, Subject } from './subject';

const ramp = { roomsPerSecond: 15, maxRooms: 4000 };

/** Opens rooms until the server refuses one, and then sees how those that it took are doing. */
export async function overload(seconds: number): Promise<string> {
  const subject = await Subject.coinop();
  const idle = await idleSample(subject);
  const tally = new Tally();
  const leaves: (() => void)[] = [];
  let refusal = '';
  const open = (): Promise<unknown> =>
    openTable(subject.url, invadersTable, tally).then(
      (leave) => leaves.push(leave),
      (error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        refusal = error.message;
      },
    );
  while (!refusal && leaves.length < ramp.maxRooms) {
    await Promise.all([
      sleep(1000),
      ...Array.from({ length: ramp.roomsPerSecond }, (_, index) =>
        sleep((1000 * index) / ramp.roomsPerSecond).then(open),
      ),
    ]);
    if (leaves.length % 150 === 0) progress(`${leaves.length} rooms`);
  }
  await sleep(5000);
  const figures = await observe(subject, idle, { rooms: leaves.length, snapshotsPerSecond: 20 }, tally, seconds);
  for (const leave of leaves) leave();
  await sleep(1000);
  await subject.stop();
  return `${tableHead}\n${row('Coinop, full', figures)}\n\n${refusal ? `The next room was refused: "${refusal}"` : 'No room was refused.'}`;
}

const soakRooms = 100;

/** Keeps 100 rooms playing while one closes and another opens every second. */
export async function soak(minutes: number): Promise<string> {
  const subject = await Subject.coinop();
  const tally = new Tally();
  const leaves: (() => void)[] = [];
  const samples: Sample[] = [];
  while (leaves.length < soakRooms) leaves.push(await openTable(subject.url, invadersTable, tally));
  for (let second = 1; second <= 60 * minutes; second++) {
    const pause = sleep(1000);
    for (const leave of leaves.splice(Math.floor(Math.random() * soakRooms), 1)) leave();
    leaves.push(await openTable(subject.url, invadersTable, tally));
    if (second % 5 === 0) samples.push(await subject.sample());
    if (second % 60 === 0)
      progress(`minute ${second / 60} of ${minutes}: RSS ${Math.round((samples.at(-1)?.rss ?? 0) / 1e6)} MB`);
    await pause;
  }
  for (const leave of leaves) leave();
  await subject.stop();
  const size = samples.length / 4;
  const rows = [0, 1, 2, 3].map((quarter) => {
    const part = samples.slice(quarter * size, (quarter + 1) * size);
    const megabytes = [median(part.map(({ rss }) => rss)), Math.min(...part.map(({ heapUsed }) => heapUsed))].map(
      (bytes) => `${(bytes / 1e6).toFixed(1)} MB`,
    );
    return `| ${(quarter * minutes) / 4}–${((quarter + 1) * minutes) / 4} | ${megabytes.join(' | ')} |`;
  });
  return [
    '| Minutes | Median RSS | Least heap in use |',
    '|---|---|---|',
    ...rows,
    '',
    `${60 * minutes} rooms came and went, and ${tally.matches} matches ended.`,
  ].join('\n');
}
