// `npm run test:deploy`: the server's tests once more on PostgreSQL, then everything in this folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Postgres } from './postgres';

async function run(command: string, args: string[], env = {}): Promise<void> {
  const [status] = await once(spawn(command, args, { stdio: 'inherit', env: { ...process.env, ...env } }), 'exit');
  if (status !== 0) process.exitCode = 1;
}

const postgres = await Postgres.start();
await run('vitest', ['run', 'packages/server'], { COINOP_TEST_POSTGRES: postgres.url });
await postgres.dispose();
await run('playwright', ['test', '--config', 'deploy/tests']);
