import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { games } from '@coinop/shared/games/registry';
import { pino } from 'pino';
import { Arcade, type ArcadeParts } from './arcade';
import { systemClock, within } from './clock';
import { Failure } from './failure';
import { createApp } from './http/app';
import type { ReplayOrder } from './matches/replay-builder';
import type { Metrics } from './metrics';
import type { Settings } from './settings';
import { openStore } from './store/store';
import { Thread } from './thread';

/** What the build tells the server about itself. */
export interface Release {
  build: string;
  /** Holds the threads, and the page in `public/`. */
  builtDir: URL;
}

export interface Server {
  arcade: Arcade;
  port: number;
  metricsPort: number | undefined;
  stop(): Promise<void>;
}

const closingMs = 500;
const queryTimeoutMs = 10_000;

export function isWildcard(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

export function originOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Opens the database and the ports. Tests hand in their own games, clock or log. */
export async function startServer(
  settings: Settings,
  { build, builtDir }: Release,
  parts: Partial<ArcadeParts> = {},
): Promise<Server> {
  const store = await openStore({ ...settings, builtDir }, 'owner', queryTimeoutMs);
  const replayThread = new Thread<ReplayOrder, Uint8Array>(new URL('replay-thread.mjs', builtDir));
  const log = pino({ level: settings.logLevel, base: { process: settings.name } }, process.stderr);
  const buildReplay = (order: ReplayOrder): Promise<Uint8Array> => replayThread.ask(order);
  const arcade = new Arcade({ settings, store, games, buildReplay, build, clock: systemClock, log, ...parts });
  const app = await createApp(arcade, new URL('public/', builtDir));
  const metricsServer = serveMetrics(arcade.services.metrics);

  const close = async (): Promise<void> => {
    metricsServer.close().closeAllConnections();
    await within(
      systemClock,
      closingMs,
      Promise.all([app.close(), replayThread.stop(), store.db.destroy()]),
      undefined,
    );
  };
  try {
    await app.ready();
    const metricsPort =
      settings.metricsPort === undefined
        ? undefined
        : await listen(metricsServer, settings.metricsHost, settings.metricsPort, '--metrics-port');
    const port = await listen(app.server, settings.host, settings.port, '--port');
    await arcade.start(settings.address ?? originOf(isWildcard(settings.host) ? hostname() : settings.host, port));
    return { arcade, port, metricsPort, stop: () => arcade.stop().then(close) };
  } catch (error) {
    await close();
    throw error;
  }
}

function serveMetrics(metrics: Metrics): HttpServer {
  metrics.gauge('process_resident_memory_bytes', 'Resident memory of the process.', () => process.memoryUsage.rss());
  metrics.total('process_cpu_seconds_total', 'CPU time of the process, its threads included.', () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  });
  return createServer(async (request, response) => {
    if (request.url === '/metrics') response.setHeader('content-type', metrics.contentType).end(await metrics.text());
    else response.writeHead(404).end('The metrics are at /metrics.\n');
  });
}

function listen(server: HttpServer, host: string, port: number, flag: string): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once('error', ({ code, message }: NodeJS.ErrnoException) => {
      if (code === 'EADDRINUSE') reject(new Failure(`Port ${port} is already in use. Choose another with ${flag}.`));
      else if (code === 'EACCES')
        reject(new Failure(`This user may not listen on port ${port}. Choose another with ${flag}.`));
      else reject(new Failure(`Cannot listen on ${host}. Check ${flag.replace('port', 'host')}: ${message}`));
    });
    server.listen(port, host, () => resolve((server.address() as AddressInfo).port));
  });
}
