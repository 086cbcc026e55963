import { type Options, Tinypool } from 'tinypool';

/** One worker thread that runs a file's exports. It starts with the first task, and again after a crash. */
export function workerThread(file: URL, options: Options = {}): Tinypool {
  const pool = new Tinypool({
    filename: file.href,
    minThreads: 0,
    maxThreads: 1,
    // The longest that a timer can wait: the thread is kept.
    idleTimeout: 2 ** 31 - 1,
    useAtomics: false,
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
    ...options,
  });
  // A thread that fails with tasks under way rejects them. With none, nothing is lost.
  pool.on('error', () => {});
  return pool;
}
