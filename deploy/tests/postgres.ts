import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../../packages/server/src/testing/server-process';
import { until } from '../../packages/server/src/testing/socket-client';
import { Daemon, freePort, requireProgram } from './daemon';

/** Debian keeps the server's programs off PATH. */
function programFolder(): string {
  const debian = '/usr/lib/postgresql';
  const folders = existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, 'bin')) : [];
  return folders.findLast((folder) => existsSync(join(folder, 'initdb'))) ?? dirname(requireProgram('initdb'));
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/** A PostgreSQL of the tests' own, in a scratch folder. */
export class Postgres {
  private constructor(
    private readonly daemon: Daemon,
    private readonly folder: string,
  ) {}

  static async start(): Promise<Postgres> {
    const [folder, port] = [scratchFolder(), await freePort()];
    if (user.uid) chownSync(folder, user.uid, user.gid);
    const options = { ...user, cwd: folder };
    execFileSync(
      join(programFolder(), 'initdb'),
      ['-D', folder, '-U', 'coinop', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
      options,
    );
    const command = [
      join(programFolder(), 'postgres'),
      '-D',
      folder,
      '-h',
      '127.0.0.1',
      '-p',
      String(port),
      '-k',
      folder,
    ];
    const postgres = new Postgres(new Daemon(port, command, options), folder);
    await postgres.start();
    return postgres;
  }

  get url(): string {
    return `postgres://coinop@127.0.0.1:${this.daemon.port}/postgres`;
  }

  query(sql: string): string {
    return execFileSync(join(programFolder(), 'psql'), ['-XAtc', sql, this.url], { encoding: 'utf8' }).trim();
  }

  async start(): Promise<void> {
    this.daemon.output = '';
    await this.daemon.start();
    await until(() => this.daemon.output.includes('ready to accept connections'), 'PostgreSQL');
  }

  /** Restarts it with a certificate for `localhost` that nobody has signed, and returns that file. */
  async useTls(): Promise<string> {
    const files = ['-nodes', '-keyout', 'server.key', '-out', 'server.crt'];
    const options = { ...user, cwd: this.folder, stdio: 'ignore' };
    execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-subj', '/CN=localhost', ...files], options);
    this.query('alter system set ssl = on');
    await this.daemon.stop('SIGINT');
    await this.start();
    return join(this.folder, 'server.crt');
  }

  /** Stops it at once, as a crash would. */
  crash(): Promise<void> {
    return this.daemon.stop('SIGQUIT');
  }

  async dispose(): Promise<void> {
    await this.daemon.stop('SIGINT');
    rmSync(this.folder, { recursive: true, force: true });
  }
}
