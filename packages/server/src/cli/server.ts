import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { pino } from 'pino';
import type { RouteTools } from '../games/module';
import { gameModules, library, migrations } from '../games/registry';
import type { Api } from '../http/api';
import { createApp } from '../http/app';
import { requireGallery } from '../http/gallery-access';
import type { BuiltReplay, ReplayOrder } from '../matches/replay-builder';
import { replaysAtOnce } from '../matches/replay-queue';
import { serveSockets } from '../socket/sockets';
import { isDatabaseError } from '../store/connect';
import { openStore, storeFailure } from '../store/store';
import { isWildcard, originOf } from '../system/addresses';
import { systemClock, within } from '../system/clock';
import { Failure } from '../system/failure';
import type { Metrics } from '../system/metrics';
import type { Release } from '../system/release';
import type { Settings } from '../system/settings';
import { workerThread } from '../system/threads';
import { Arcade, type ArcadeParts } from './arcade';

export interface Server {
  arcade: Arcade;
  port: number;
  metricsPort: number | undefined;
  stop(): Promise<void>;
}

const closingMs = 500;
const queryTimeoutMs = 10_000;

/** Opens the database and the ports. Tests hand in their own games, clock or log. */
export async function startServer(
  settings: Settings,
  release: Release,
  parts: Partial<ArcadeParts> = {},
): Promise<Server> {
  const { build, builtDir } = release;
  const store = await openStore({ ...settings, builtDir, migrations }, 'owner', queryTimeoutMs);
  // The queue decides how many are built at once. The rest of the room is for renaming them, and for takeovers.
  const concurrentTasksPerWorker = 2 * (replaysAtOnce.short + replaysAtOnce.long);
  const replayThread = workerThread(new URL('replay-thread.mjs', builtDir), { concurrentTasksPerWorker });
  const buildReplay = (order: ReplayOrder): Promise<BuiltReplay> => replayThread.run(order);
  const log = pino({ level: settings.logLevel, base: { process: settings.name } }, process.stderr);
  const clock = systemClock(settings.speed);
  const games = gameModules.map(({ game }) => game);
  const arcade = new Arcade({ settings, store, games, buildReplay, build, clock, log, ...parts });
  const app = await serveArcade(arcade, release);
  const metricsServer = serveMetrics(arcade.metrics);

  const close = async (): Promise<void> => {
    metricsServer.close().closeAllConnections();
    await within(clock, closingMs, Promise.all([app.close(), replayThread.destroy(), store.db.destroy()]), undefined);
  };
  try {
    await app.ready();
    if (settings.metricsPort !== undefined) arcade.metrics.addProcessMetrics();
    const metricsPort =
      settings.metricsPort === undefined
        ? undefined
        : await listen(metricsServer, settings.metricsHost, settings.metricsPort, '--metrics-port');
    const port = await listen(app.server, settings.host, settings.port, '--port');
    await arcade.start(settings.address ?? originOf(isWildcard(settings.host) ? hostname() : settings.host, port));
    return { arcade, port, metricsPort, stop: () => arcade.stop().then(close) };
  } catch (error) {
    const failure = isDatabaseError(error) ? storeFailure(error, settings) : error;
    await close();
    throw failure;
  }
}

async function serveArcade(arcade: Arcade, { build, builtDir }: Release): Promise<Api> {
  const { settings, store, clock, log, metrics, catalog, openings, lease, replays, directory, connections } = arcade;
  const { moderation, quota } = arcade;
  const { db, engine } = store;
  const common = { settings, clock, log, metrics, directory };
  const app = await createApp({
    ...common,
    db,
    engine,
    build,
    builtDir,
    moderation,
    quota,
    library,
    processStatus: () => arcade.describe(),
    catalog,
    openings,
    lease,
    replays,
    publicDir: new URL('public/', builtDir),
    status: () => arcade,
    isDamaged: () => store.isDamaged,
    isSaving: () => arcade.isSaving,
    addGameRoutes(api, rates) {
      const tools: RouteTools = {
        db,
        clock,
        rates,
        builtDir,
        moderation,
        quota,
        requireGallery: (request) => requireGallery(arcade, rates, request),
      };
      for (const module of gameModules) module.addRoutes?.(api, tools);
    },
    gamePreview: async (id, path) =>
      gameModules.find(({ game }) => game.id === id)?.preview?.(db, path, moderation.restrictions),
    async cleanUp(transaction) {
      for (const module of gameModules) await module.cleanUp?.(transaction, clock.dateMs());
    },
  });
  await serveSockets(app, { ...common, connections, isRunning: () => arcade.state === 'running' });
  return app;
}

function serveMetrics(metrics: Metrics): HttpServer {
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
