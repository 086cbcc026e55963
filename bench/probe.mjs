// Loaded into each measured server, so that both products are counted by the same means and with all their threads.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    process.send({ cpuMs: (user + system) / 1000, rss, heapUsed });
  });
  process.on('disconnect', () => process.exit(0));
}
