import { readFileSync } from 'node:fs';
import { errorStatus } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { describe, expect, it } from 'vitest';
import { flagOf, readSettings, settingTable, variableOf } from './settings';

const doc = (name) => readFileSync(new URL(`../../../../docs/${name}`, import.meta.url), 'utf8');

describe('settings', () => {
  it('come from a flag before its variable, and an empty variable is unset', () => {
    const env = {
      COINOP_PORT: '1',
      COINOP_HOST: '::',
      COINOP_PASSWORD: '',
      COINOP_NO_RATE_LIMIT: 'true',
      DATABASE_URL: 'postgres://db/x',
    };
    expect(readSettings({ port: '2' }, env)).toMatchObject({
      port: 2,
      host: '::',
      password: undefined,
      noRateLimit: true,
      databaseUrl: 'postgres://db/x',
      data: 'data',
    });
  });

  it('take the default port when Kubernetes has put a service in its place', () => {
    expect(readSettings({}, { COINOP_PORT: 'tcp://10.0.0.1:80' }).port).toBe(3000);
  });

  it('take every form of address for a proxy', () => {
    const ranges = ['loopback', '10.0.0.1', '10.0.0.0/8', '::ffff:10.0.0.1', 'fd00::/8', 'fe80::1%eth0'];
    expect(readSettings({ trustedProxies: ranges.join() }, {}).trustedProxies).toEqual(ranges);
  });

  it.each([
    [{ COINOP_PORT: '"3000"' }, 'Its value has quotes around it'],
    [{ COINOP_TRUSTED_PROXIES: '0.0.0.0/0' }, 'would trust every visitor'],
    [{ COINOP_BASE_PATH: 'games' }, 'COINOP_BASE_PATH is wrong: it must look like /games/arcade'],
    [{ COINOP_BASE_PATH: '/"><script>' }, 'COINOP_BASE_PATH is wrong'],
    [{ COINOP_PUBLIC_URL: 'example.com' }, 'COINOP_PUBLIC_URL is wrong: it must be a URL'],
    [{ COINOP_PUBLIC_URL: 'https://example.com/games/' }, 'COINOP_BASE_PATH) must be /games too'],
    [{ COINOP_ALLOWED_ORIGINS: 'https://a.example, *' }, 'COINOP_ALLOWED_ORIGINS is wrong'],
    [{ COINOP_TRUSTED_PROXIES: '10.0.0.0/33' }, 'COINOP_TRUSTED_PROXIES is wrong'],
    [{ DATABASE_URL: 'mysql://root:secret@db' }, /^DATABASE_URL is wrong: it must start with postgres:\/\/\.$/],
    [{ COINOP_MAX_ROOMS: '0' }, 'COINOP_MAX_ROOMS is wrong'],
  ])('stop start-up with the name and the reason for %j', (env, cause) => {
    expect(() => readSettings({}, env)).toThrow(cause);
  });
});

describe('the docs', () => {
  it('list every setting', () => {
    for (const name of Object.keys(settingTable))
      expect(doc('settings.md')).toMatch(new RegExp(`\\| \`${flagOf(name)}\\b.*\`${variableOf(name)}\``));
  });

  it('list every limit with its value', () => {
    for (const [name, value] of Object.entries(limits))
      expect(doc('limits.md')).toContain(`| \`${name}\` | ${value.toLocaleString('en')} |`);
  });

  it('list every error code', () => {
    for (const code of Object.keys(errorStatus)) expect(doc('protocol.md')).toContain(`\`${code}\``);
  });
});
