import { parentPort, Worker } from 'node:worker_threads';
import { messageOf } from './failure';

type Reply<Answer> = { answer: Answer } | { error: string };

/** A worker thread that answers requests one at a time, in order. It starts with the first, and again after a crash. */
export class Thread<Request, Answer> {
  private worker: Worker | null = null;
  private stopped = false;
  private lastAnswer: Promise<Answer> | null = null;
  private waiting: { resolve(answer: Answer): void; reject(error: Error): void }[] = [];

  constructor(
    private readonly file: URL,
    private readonly data?: unknown,
  ) {}

  ask(request: Request): Promise<Answer> {
    if (this.stopped) return Promise.reject(new Error('The thread was stopped.'));
    this.lastAnswer = new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.worker.postMessage(request);
      this.waiting.push({ resolve, reject });
    });
    return this.lastAnswer;
  }

  /** Stops once all that has been asked is answered. Native code that is interrupted can abort the whole process. */
  async finish(): Promise<void> {
    this.stopped = true;
    await this.lastAnswer?.catch(() => {});
    await this.stop();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(this.file, { workerData: this.data, resourceLimits: { maxYoungGenerationSizeMb: 8 } });
    let cause = 'The thread was stopped.';
    worker.on('message', (reply: Reply<Answer>) => {
      const asker = this.waiting.shift();
      if ('error' in reply) asker?.reject(new Error(reply.error));
      else asker?.resolve(reply.answer);
    });
    worker.on('error', (error) => {
      cause = error.message;
    });
    worker.on('exit', () => {
      this.worker = null;
      for (const { reject } of this.waiting.splice(0)) reject(new Error(cause));
    });
    return worker;
  }
}

/** The other end of a `Thread`. */
export function answerRequests<Request, Answer>(answer: (request: Request) => Answer | Promise<Answer>): void {
  let previous = Promise.resolve();
  parentPort?.on('message', (request: Request) => {
    previous = previous.then(async () => {
      try {
        parentPort?.postMessage({ answer: await answer(request) });
      } catch (error) {
        parentPort?.postMessage({ error: messageOf(error) });
      }
    });
  });
}
