import { existsSync } from 'node:fs';
import untildify from 'untildify';
import * as z from 'zod';
import { Failure } from './failure';

function whole(min: number, max: number): z.ZodType<number, string> {
  const error = `it must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

const webUrl = z.url({ protocol: /^https?$/, error: 'it must be a URL that starts with http:// or https://' });
const words = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));

const isAddressOrRange = (text: string): boolean =>
  z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]).safeParse(text).success;
/** An address may name its interface, as `fe80::1%eth0`. A range of all addresses would trust every visitor. */
const proxyRange = z
  .string()
  .refine(
    (text) => ['loopback', 'linklocal', 'uniquelocal'].includes(text) || isAddressOrRange(text.replace(/%\w+/, '')),
    'each must be an address, a range like 10.0.0.0/8, loopback or uniquelocal',
  )
  .refine((text) => !text.endsWith('/0'), 'a range that ends in /0 would trust every visitor');

interface Setting {
  /** What follows the flag. A switch has none. */
  value?: string;
  about: string;
  schema: z.ZodType;
  /** If it is not the flag's name in capitals behind `COINOP_`. */
  variable?: string;
}

/** Every setting of `serve`. A flag is its name in kebab case, and wins over its variable. */
export const settingTable = {
  port: { value: 'N', about: 'Port to listen on; 0 picks a free one (3000)', schema: whole(0, 65535).default(3000) },
  host: {
    value: 'ADDRESS',
    about: 'Address to listen on; 0.0.0.0 lets the network in (127.0.0.1)',
    schema: z.string().default('127.0.0.1'),
  },
  data: { value: 'DIR', about: 'Folder of the SQLite database (./data)', schema: z.string().default('data') },
  databaseUrl: {
    value: 'URL',
    about: 'Use this PostgreSQL database in place of SQLite',
    schema: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'it must start with postgres://')
      .optional(),
    variable: 'DATABASE_URL',
  },
  basePath: {
    value: '/PATH',
    about: 'Serve everything under this path',
    schema: z
      .string()
      .regex(/^(\/[\w~-][\w.~-]*)*\/?$/, 'it must look like /games/arcade')
      .transform((path) => path.replace(/\/$/, ''))
      .default(''),
  },
  publicUrl: {
    value: 'URL',
    about: 'The address that players use, for invite links',
    schema: webUrl.transform((url) => new URL(url)).optional(),
  },
  trustedProxies: {
    value: 'LIST',
    about: 'Addresses or ranges whose X-Forwarded-* headers count',
    schema: words.pipe(z.array(proxyRange)).default([]),
  },
  allowedOrigins: {
    value: 'LIST',
    about: "Origins that may open sockets, beside the page's own",
    schema: words.pipe(z.array(webUrl.transform((url) => new URL(url).origin))).default([]),
  },
  password: { value: 'TEXT', about: 'Ask for this to create a room', schema: z.string().max(256).optional() },
  adminPassword: {
    value: 'TEXT',
    about: "Turn on the operator's console at /admin, behind this",
    schema: z
      .string()
      .max(256)
      .regex(/^[^\s\p{Cc}]([^\p{Cc}]*[^\s\p{Cc}])?$/u, 'it must be one line, with no space at either end')
      .optional(),
  },
  maxRooms: { value: 'N', about: 'Rooms in this process (2000)', schema: whole(1, 1_000_000).default(2000) },
  maxConnections: { value: 'N', about: 'Sockets in this process (10000)', schema: whole(1, 1_000_000).default(10_000) },
  maxReplayMb: {
    value: 'N',
    about: 'Megabytes of replays to keep (1024)',
    schema: whole(0, 100_000_000).default(1024),
  },
  maxDataMb: {
    value: 'N',
    about: 'Megabytes of everything else to keep (2048)',
    schema: whole(1, 100_000_000).default(2048),
  },
  noRateLimit: {
    about: 'Turn the limits for each address off',
    schema: z.stringbool({ error: 'it must be true or false' }).default(false),
  },
  metricsPort: { value: 'N', about: 'Serve Prometheus metrics on this port', schema: whole(0, 65535).optional() },
  metricsHost: {
    value: 'ADDRESS',
    about: 'Address for the metrics (127.0.0.1)',
    schema: z.string().default('127.0.0.1'),
  },
  name: {
    value: 'NAME',
    about: 'Name of this process among several; the proxy routes sockets by it (main)',
    schema: z
      .string()
      .regex(/^[a-z\d][a-z\d-]{0,62}$/, 'it must be lower-case letters, digits and dashes')
      .default('main'),
  },
  address: {
    value: 'URL',
    about: 'Where the other processes reach this one (its host name and port)',
    schema: webUrl.transform((url) => new URL(url).origin).optional(),
  },
  logLevel: {
    value: 'LEVEL',
    about: 'debug, info, warn, error or silent (info)',
    schema: z
      .enum(['debug', 'info', 'warn', 'error', 'silent'], 'it must be debug, info, warn, error or silent')
      .default('info'),
  },
  seed: { value: 'TEXT', about: "For tests: fix every match's seed", schema: z.string().max(256).optional() },
  speed: { value: 'N', about: 'For tests: run match clocks this many times as fast', schema: whole(1, 100).default(1) },
} satisfies Record<string, Setting>;

export type SettingName = keyof typeof settingTable;
export type Settings = { [Name in SettingName]: z.output<(typeof settingTable)[Name]['schema']> };

export function flagOf(name: SettingName): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function variableOf(name: SettingName): string {
  const setting: Setting = settingTable[name];
  return setting.variable ?? `COINOP_${flagOf(name).slice(2).replaceAll('-', '_').toUpperCase()}`;
}

type Flags = Partial<Record<SettingName, string>>;
type Warn = (line: string) => void;

function readSetting(name: SettingName, flags: Flags, env: NodeJS.ProcessEnv, warn: Warn): unknown {
  const { schema } = settingTable[name];
  const [flag, variable] = [flagOf(name), variableOf(name)];
  const source = flags[name] === undefined ? variable : flag;
  const text = flags[name] ?? (env[variable]?.trim() || undefined);
  // npm passes a flag that it has taken for its own on in this way.
  const takenByNpm = `npm_config_${flag.slice(2).replace('no-', '').replaceAll('-', '_')}` in env;
  if (env.npm_lifecycle_event === 'start' && takenByNpm && flags[name] === undefined)
    warn(`npm kept ${flag} for itself. Write npm start -- ${flag}, and in PowerShell npm start '--' ${flag}.`);
  if (source === variable && variable.endsWith('_PORT') && /^(tcp|udp|sctp):\/\//.test(text ?? '')) {
    warn(`${variable} is ignored: it holds the address of a service, as Kubernetes sets it, and not a port.`);
    return schema.parse(undefined);
  }
  const isQuoted = /^(["']).*\1$/s.test(text ?? '');
  const quotes = 'Its value has quotes around it, which count as part of it.';
  const parsed = schema.safeParse(text);
  if (!parsed.success)
    throw new Failure(`${source} is wrong: ${parsed.error.issues[0]?.message}.${isQuoted ? ` ${quotes}` : ''}`);
  if (isQuoted) warn(`${source}: ${quotes}`);
  return parsed.data;
}

/** No shell expands the `~` of `--data=~/coinop` or of a file of variables. Release 1.0.0 made a folder of that name. */
function dataFolder(path: string, warn: Warn): string {
  if (untildify(path) === path || !existsSync(path)) return untildify(path);
  warn(`The data is in ./${path}, not in your home folder. To end this warning, move it to ${untildify(path)}.`);
  return path;
}

/** Throws a `Failure` that names the flag or variable at fault. An empty variable counts as unset. */
export function readSettings(flags: Flags, env: NodeJS.ProcessEnv, warn: Warn = () => {}): Settings {
  const names = Object.keys(settingTable) as SettingName[];
  const settings = Object.fromEntries(names.map((name) => [name, readSetting(name, flags, env, warn)])) as Settings;
  settings.data = dataFolder(settings.data, warn);
  if (settings.adminPassword !== undefined && settings.adminPassword === settings.password?.trim())
    throw new Failure('--admin-password is the same as --password, which players are told. Choose another.');
  const publicPath = settings.publicUrl?.pathname.replace(/\/$/, '');
  if (publicPath && publicPath !== settings.basePath) {
    throw new Failure(
      `The public URL ends in ${publicPath}, so --base-path (COINOP_BASE_PATH) must be ${publicPath} too.`,
    );
  }
  return settings;
}
