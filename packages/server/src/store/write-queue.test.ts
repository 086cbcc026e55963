import { pino } from 'pino';
import { expect, it } from 'vitest';
import { FakeClock } from '../testing/fake-clock';
import { WriteQueue } from './write-queue';

function setUp(fails) {
  const [clock, attempts] = [new FakeClock(), []];
  const write = async (batches) => {
    attempts.push(batches);
    if (fails(clock, batches)) throw new Error('No.');
  };
  const source = (id) => {
    let seq = 0;
    const collect = (batch) => {
      batch.journal.push({ id, seq });
      batch.checkpoints.set(id, { seq: seq++ });
    };
    return { id, collect };
  };
  return { clock, attempts, source, queue: new WriteQueue(write, clock, pino({ enabled: false })) };
}

it('keeps only the newest checkpoint of a match waiting, with all of its journal', async () => {
  const { clock, attempts, source, queue } = setUp((time) => time.nowMs() < 2000);
  const room = source('room');
  for (let second = 0; second < 3; second++) {
    queue.mark(room);
    await queue.flush();
    clock.advance(1000);
  }
  expect(attempts.at(-1)).toMatchObject([{ journal: { length: 3 }, checkpoints: new Map([['room', { seq: 2 }]]) }]);
  expect(queue.isHealthy).toBe(true);
});

it('does not try rooms one by one while the database itself is away', async () => {
  const { attempts, source, queue } = setUp(() => true);
  const rooms = ['a', 'b', 'c'].map(source);
  expect(await Promise.all(rooms.map((room) => queue.stored(room)))).toEqual([false, false, false]);
  await queue.flush();
  expect(attempts.map(({ length }) => length)).toEqual([3, 0]);
});

it('keeps a rejected room, and one that throws, out of the writes of the others', async () => {
  const { attempts, source, queue } = setUp((_clock, batches) =>
    batches.some(({ checkpoints }) => checkpoints.has('bad')),
  );
  const rooms = [source('a'), source('bad'), source('c'), { id: 'broken', collect: () => undefined.rows }];
  const storeAll = () => Promise.all(rooms.map((room) => queue.stored(room)));
  expect(await storeAll()).toEqual([true, false, true, false]);
  attempts.length = 0;
  expect(await storeAll()).toEqual([true, false, true, false]);
  expect([attempts.map(({ length }) => length), queue.isHealthy]).toEqual([[2], false]);
});
