import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { cleanEnv, coinopBin, ServerProcess, scratchFolder } from '../testing/server-process';
import { SocketClient } from '../testing/socket-client';

function folder() {
  const path = scratchFolder();
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

async function serve(flags = []) {
  const server = await ServerProcess.start(flags);
  onTestFinished(() => server.dispose());
  return server;
}

/** Starts a server, stops it once it has greeted, and returns all that it printed. */
async function startOnce(args, env, cwd = folder()) {
  const child = spawn(process.execPath, [coinopBin, ...args], { cwd, env: cleanEnv(env) });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (printed[name] += chunk));
  child.stdout.once('data', () => child.kill());
  await once(child, 'close');
  return printed;
}

describe('a server', () => {
  it('stops cleanly on SIGHUP', async () => {
    const server = await serve();
    const host = await SocketClient.create(server.url, { game: 'invaders' });
    expect(await server.stop('SIGHUP')).toBe(0);
    await server.start();
    expect((await host.rejoin()).room.code).toBe(host.ticket.code);
  });

  it('serves on when nobody reads its output any more', async () => {
    const server = await serve();
    for (const stream of [server.child.stdout, server.child.stderr]) stream.destroy();
    // Each of these is logged.
    for (const _ of [1, 2, 3]) expect((await fetch(`${server.url}/ws/main/probe`)).status).toBe(400);
    expect(await server.stop()).toBe(0);
  });

  it('reads the body of each POST that offers an upgrade to h2c, and keeps the connection', async () => {
    const server = await serve();
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
    for (const isReused of [false, true]) {
      const post = request(`${server.url}/api/v1/rooms`, { method: 'POST', agent, headers });
      post.setHeader('content-type', 'application/json').end(JSON.stringify({ name: 'Duke', game: 'invaders' }));
      const [response] = await once(post, 'response');
      expect(await json(response)).toHaveProperty('code', expect.stringMatching(/^[A-Z]{6}$/));
      expect([response.statusCode, post.reusedSocket]).toEqual([201, isReused]);
    }
    agent.destroy();
  });

  it('has the usual metrics of a process, those of the first release among them', async () => {
    const text = await (await fetch((await serve(['--metrics-port', '0'])).metricsUrl)).text();
    for (const name of ['process_cpu_seconds_total', 'process_resident_memory_bytes', 'process_start_time_seconds'])
      expect(Number(new RegExp(`^${name} (\\S+)$`, 'm').exec(text)?.[1]), name).toBeGreaterThan(0);
  });
});

describe('a setting that its way to the server has changed', () => {
  it('is ignored, with the cause, when Kubernetes has put a service in place of a port', async () => {
    expect(await startOnce(['--port', '0'], { COINOP_METRICS_PORT: 'tcp://10.0.0.1:80' })).toEqual({
      stdout: expect.stringMatching('running at'),
      stderr: expect.stringMatching(/^coinop: warning: COINOP_METRICS_PORT is ignored: .*Kubernetes.*\n$/),
    });
  });

  it('has its ~ expanded, unless data is already kept under a folder of that name', async () => {
    const [HOME, cwd] = [folder(), folder()];
    await startOnce(['--port', '0', '--data=~/coinop'], { HOME }, cwd);
    expect([existsSync(join(HOME, 'coinop/coinop.db')), readdirSync(cwd)]).toEqual([true, []]);
    mkdirSync(join(cwd, '~/old'), { recursive: true });
    const { stderr } = await startOnce(['--port', '0', '--data=~/old'], { HOME }, cwd);
    expect(stderr).toContain('The data is in ./~/old');
    expect([existsSync(join(cwd, '~/old/coinop.db')), readdirSync(HOME)]).toEqual([true, ['coinop']]);
  });

  it('gets a warning, which does not repeat it, if it has kept its quotes', async () => {
    const { stderr } = await startOnce(['--port', '0'], { COINOP_PASSWORD: '"sesame"' });
    expect(stderr).toMatch(/^coinop: warning: COINOP_PASSWORD: .*quotes.*\n$/);
    expect(stderr).not.toContain('sesame');
  });

  it('is named when npm has kept its flag, as it does when PowerShell drops the --', () => {
    const cwd = folder();
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts: { start: `node "${coinopBin}"` } }));
    const { stderr } = spawnSync('npm start --host 127.0.0.1', { cwd, env: cleanEnv(), encoding: 'utf8', shell: true });
    expect(stderr).toContain("npm kept --host for itself. Write npm start -- --host, and in PowerShell npm start '--'");
  });
});
