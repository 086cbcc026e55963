import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { cleanEnv, ServerProcess, scratchFolder } from '../../packages/server/src/testing/server-process';
import { until } from '../../packages/server/src/testing/socket-client';
import { Cable } from './cable';
import { Daemon, freePort, requireProgram } from './daemon';
import { NameServer } from './names';
import { Postgres, user } from './postgres';

/** A host's machine in small: each container is a process at a loopback address of its own, found by name. */
export class Site {
  readonly folder = scratchFolder();
  readonly names = new NameServer();
  /** Every server listens on this port, as in containers. */
  serverPort = 0;
  private readonly cleanUps: (() => unknown)[] = [];
  private nextAddress = 10;

  async open(): Promise<void> {
    await this.names.start();
    this.serverPort = await freePort();
    // When root starts nginx its workers run as nobody, who may not be able to read the checkout.
    cpSync('dist/public', join(this.folder, 'public'), { recursive: true });
    chmodSync(this.folder, 0o755);
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', 'key.pem'];
    execFileSync('openssl', ['req', '-x509', ...key, '-subj', '/CN=example.com', '-out', 'cert.pem'], {
      cwd: this.folder,
      stdio: 'ignore',
    });
  }

  async close(): Promise<void> {
    for (const cleanUp of this.cleanUps.reverse()) await cleanUp();
    this.names.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** A server at a new address, which is added to each of `names`. */
  async server(names: string[], flags: string[] = []): Promise<ServerProcess> {
    const host = `127.0.0.${++this.nextAddress}`;
    const server = await ServerProcess.start([
      '--host',
      host,
      '--port',
      String(this.serverPort),
      '--trusted-proxies',
      'loopback',
      ...flags,
    ]);
    this.cleanUps.push(() => server.dispose());
    for (const name of names) this.names.addresses.set(name, [...(this.names.addresses.get(name) ?? []), host]);
    return server;
  }

  /** The website container's own start script and configuration. */
  async website(settings: Record<string, string> = {}): Promise<Daemon & { url: string }> {
    requireProgram('nginx');
    const port = await freePort();
    const env = cleanEnv({
      TMPDIR: this.folder,
      COINOP_LISTEN: `127.0.0.1:${port}`,
      COINOP_RESOLVER: this.names.address,
      COINOP_PAGE_DIR: join(this.folder, 'public'),
      COINOP_API: `server:${this.serverPort}`,
      ...settings,
    });
    const daemon = await this.run(new Daemon(port, ['sh', 'deploy/nginx/start.sh'], { env }));
    return Object.assign(daemon, { url: `http://127.0.0.1:${port}${settings.COINOP_BASE_PATH ?? ''}` });
  }

  async postgres(): Promise<Postgres> {
    const postgres = await Postgres.start();
    this.cleanUps.push(() => postgres.dispose());
    return postgres;
  }

  /** The URL of a pooler in front of `postgres`, with nothing but its mode changed from the defaults. */
  async pgBouncer(postgres: Postgres, mode: string): Promise<string> {
    const url = new URL(postgres.url);
    const [port, file] = [await freePort(), join(this.folder, 'pgbouncer.ini')];
    const database = `postgres = host=127.0.0.1 port=${url.port} user=${url.username}`;
    const own = `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = ${mode}`;
    writeFileSync(file, `[databases]\n${database}\n[pgbouncer]\n${own}\n`);
    await this.run(new Daemon(port, [requireProgram('pgbouncer'), file], user));
    url.port = String(port);
    return url.href;
  }

  async cable(postgres: Postgres): Promise<Cable> {
    const cable = new Cable();
    await cable.open(postgres.url);
    this.cleanUps.push(() => cable.close());
    return cable;
  }

  /** A host's own proxy, run from a shipped sample with only its addresses, port and certificate changed, and then `edit`. */
  async proxy(sample: string, server: ServerProcess, website: Daemon, edit = (text: string) => text): Promise<Daemon> {
    const port = await freePort();
    const file = join(this.folder, `${port}-${sample}`);
    const text = edit(readFileSync(join('deploy/proxies', sample), 'utf8'))
      .replaceAll('coinop-server:3000', new URL(server.url).host)
      .replaceAll('coinop-website:8080', `127.0.0.1:${website.port}`)
      .replace('127.0.0.11 valid', `${this.names.address} valid`)
      .replaceAll('/etc/nginx/tls', this.folder);
    const env = cleanEnv({ HOME: this.folder, XDG_DATA_HOME: this.folder, XDG_CONFIG_HOME: this.folder });
    const run = (content: string, ...command: string[]) => {
      writeFileSync(file, content);
      return this.run(new Daemon(port, command, { env, cwd: this.folder }));
    };

    if (sample.startsWith('nginx')) {
      const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
        (name) => `${name}_temp_path ${file}-${name};`,
      );
      const http = `access_log off; ${temporary.join(' ')}\n${text.replace('listen 443', `listen 127.0.0.1:${port}`)}`;
      return run(
        `daemon off; pid ${file}.pid; error_log stderr; events {} http { ${http} }`,
        requireProgram('nginx'),
        '-e',
        'stderr',
        '-c',
        file,
      );
    }
    if (sample.startsWith('caddy')) {
      const site = text.replace(/example\.com \{/, `example.com:${port} {\n\tbind 127.0.0.1\n\ttls cert.pem key.pem`);
      return run(
        `{\n\tadmin off\n\tauto_https off\n}\n${site}`,
        requireProgram('caddy'),
        'run',
        '--adapter',
        'caddyfile',
        '--config',
        file,
      );
    }
    const quiet = ['--global.checkNewVersion=false', '--global.sendAnonymousUsage=false'];
    const traefik = await run(
      text,
      requireProgram('traefik'),
      '--log.level=DEBUG',
      ...quiet,
      `--entryPoints.web.address=127.0.0.1:${port}`,
      `--providers.file.filename=${file}`,
    );
    // It listens before it has read its routes.
    await until(() => traefik.output.includes('Adding route for'), "Traefik's routes");
    return traefik;
  }

  private run(daemon: Daemon): Promise<Daemon> {
    this.cleanUps.push(() => daemon.stop());
    return daemon.start();
  }
}

export const test = base.extend<{ site: Site }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = new Site();
    await site.open();
    await use(site);
    await site.close();
  },
});
