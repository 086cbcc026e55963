import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { until } from '../../packages/server/src/testing/socket-client';
import { findProgram } from '../../scripts/chromium.mjs';

export function requireProgram(...names: string[]): string {
  const path = findProgram(...names);
  if (!path) throw new Error(`These tests need ${names[0]} on PATH: see docs/development.md.`);
  return path;
}

let nextPort = 20_000 + (process.pid % 100) * 100;

/** Below the ephemeral range, so that no outgoing connection takes it before its program does. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = nextPort++;
    const probe = createServer().listen(port, '127.0.0.1');
    if (await once(probe, 'listening').catch(() => false)) {
      await once(probe.close(), 'close');
      return port;
    }
  }
}

function accepts(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Somebody else's server program, on a loopback port. */
export class Daemon {
  output = '';
  private child: ChildProcess;

  constructor(
    readonly port: number,
    private readonly command: string[],
    private readonly options: SpawnOptions = {},
  ) {}

  async start(): Promise<this> {
    const [program, ...args] = this.command;
    this.child = spawn(program, args, { ...this.options, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.on('data', (chunk) => {
        this.output += chunk;
      });
    }
    await until(async () => {
      if (this.child.exitCode !== null) throw new Error(`${program} did not start: ${this.output}`);
      return accepts(this.port);
    }, `${program} to listen`);
    return this;
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    if (this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill(signal);
    await once(this.child, 'exit');
  }
}
