import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const coinopBin = fileURLToPath(new URL('../../../../bin/coinop.mjs', import.meta.url));

/** The environment without any setting that the developer's shell may have for a real server, or Playwright's colours. */
export function cleanEnv(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !/^(COINOP_|DATABASE_URL$|FORCE_COLOR$)/.test(name));
  return { ...Object.fromEntries(kept), ...extra };
}

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'coinop-'));
}

/** Runs a `coinop` command to its end. */
export function coinop(args: string[], options: { env?: NodeJS.ProcessEnv; input?: string; timeout?: number } = {}) {
  return spawnSync(process.execPath, [coinopBin, ...args], {
    encoding: 'utf8',
    timeout: 50_000,
    ...options,
    env: cleanEnv(options.env),
  });
}

/** The built server as a real process, on a free loopback port and with a data folder of its own. */
export class ServerProcess {
  /** With the base path, and without a slash at the end. */
  url = '';
  port = 0;
  metricsUrl = '';
  /** All that it has printed and logged. */
  output = '';
  readonly data = scratchFolder();
  child: ChildProcess | undefined;

  private constructor(
    public flags: string[],
    private readonly bin: string,
  ) {}

  static async start(flags: string[] = [], bin = coinopBin): Promise<ServerProcess> {
    const server = new ServerProcess(flags, bin);
    await server.start();
    return server;
  }

  /** Starts it again after `stop`, on the same port and data. */
  async start(): Promise<void> {
    const args = [this.bin, 'serve', '--port', String(this.port), '--data', this.data, ...this.flags];
    const child = spawn(process.execPath, args, { env: cleanEnv(), stdio: ['ignore', 'pipe', 'pipe'] });
    this.child = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        this.output += chunk;
      });
    }
    const greeting = await new Promise<string>((resolve, reject) => {
      child.stdout.once('data', (chunk) => resolve(String(chunk)));
      child.once('exit', () => reject(new Error(`The server did not start: ${this.output}`)));
    });
    this.url = /running at (\S+)\//.exec(greeting)?.[1] ?? '';
    this.metricsUrl = /Metrics are at (\S+)/.exec(greeting)?.[1] ?? '';
    this.port = Number(new URL(this.url).port);
  }

  /** Resolves with the exit code, which is null if the signal killed it. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return child?.exitCode ?? null;
    const exit = once(child, 'exit');
    child.kill(signal);
    return (await exit)[0];
  }

  async restart(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    await this.stop(signal);
    await this.start();
  }

  async dispose(): Promise<void> {
    await this.stop('SIGKILL');
    rmSync(this.data, { recursive: true, force: true });
  }
}
