import type { Command } from 'commander';
import { isWildcard, originOf } from '../system/addresses';
import { tuneHeap, withoutYoungGrowth } from '../system/heap';
import { networkOf } from '../system/network';
import type { Release } from '../system/release';
import { type SettingName, type Settings, settingTable } from '../system/settings';
import { type Server, startServer } from './server';
import { addSettingFlags } from './setting-flags';

export function addServe(program: Command, release: Release): void {
  const command = program.command('serve', { isDefault: true }).description('Serve the page, the API and the sockets');
  const readSettings = addSettingFlags(command, Object.keys(settingTable) as SettingName[]);
  command.argument('[command]', '').action(async (unknown: string | undefined) => {
    const settings = readSettings();
    if (unknown) program.error(`There is no command "${unknown}". See coinop --help.`);
    // Unlike another command's output, the log is not what a server is for: it goes on when nobody reads it.
    for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error').on('error', () => {});
    const starting = withoutYoungGrowth(() => startServer(settings, release));
    let stopping = false;
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP'] as const) {
      process.on(signal, async () => {
        if (stopping) return;
        stopping = true;
        await starting.then((server) => server.stop());
        process.exit(0);
      });
    }
    const server = await starting;
    tuneHeap();
    // It has no rooms left by then, so there is nothing to store.
    server.arcade.lease.onNameTaken = () =>
      program.error(`Another process on this database is named "${settings.name}". Give each its own COINOP_NAME.`);
    console.log(greeting(settings, server).join('\n'));
  });
}

function greeting({ host, basePath, metricsHost, seed, speed }: Settings, { port, metricsPort }: Server): string[] {
  const lines = [`Coinop is running at ${originOf(isWildcard(host) ? 'localhost' : host, port)}${basePath}/`];
  const { open, addresses } = networkOf({ host, basePath }, port);
  if (isWildcard(host)) lines.push(...addresses.map(({ url }) => `On the local network: ${url}`));
  if (!open) {
    lines.push(
      'Only this machine can reach it. To let the local network in, add --host 0.0.0.0 (npm start -- --host 0.0.0.0).',
    );
  }
  if (metricsPort !== undefined) lines.push(`Metrics are at ${originOf(metricsHost, metricsPort)}/metrics`);
  if (seed !== undefined || speed !== 1) lines.push('--seed and --speed are for tests: matches here are not fair.');
  return lines;
}
