import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { cleanEnv } from '../../packages/server/src/testing/server-process';
import { findProgram } from '../../scripts/chromium.mjs';
import { requireProgram } from './daemon';

/** Compose's own reading of the files. It needs no engine, and rejects unknown keys and undefined services. */
function resolve(files: string[], env = {}) {
  const [program, ...words] = findProgram('docker-compose')
    ? ['docker-compose']
    : [requireProgram('docker'), 'compose'];
  const args = [
    ...words,
    '--env-file',
    '/dev/null',
    ...files.flatMap((file) => ['-f', file]),
    'config',
    '--format',
    'json',
  ];
  return JSON.parse(execFileSync(program, args, { env: cleanEnv(env), encoding: 'utf8', stdio: 'pipe' }));
}

test('docker-compose.yml needs no settings, publishes only the website, and keeps the data in a volume', () => {
  const { website, server } = resolve(['docker-compose.yml']).services;
  expect(website.ports).toMatchObject([{ published: '8080', target: 8080 }]);
  expect(server.ports).toBeUndefined();
  expect(server.volumes).toMatchObject([{ type: 'volume', target: '/data' }]);
});

test('the override puts each container in its own external network, by a name that can be changed, with no port', () => {
  const files = ['docker-compose.yml', 'docker-compose.proxy.yml'];
  const { services, networks } = resolve(files);
  for (const name of ['website', 'server']) {
    expect(Object.keys(services[name].networks)).toEqual([name]);
    expect(services[name].ports).toBeUndefined();
    expect(networks[name]).toMatchObject({ name: `actionBlocks_${name}`, external: true });
  }
  const renamed = resolve(files, { COINOP_WEBSITE_NETWORK: 'front', COINOP_SERVER_NETWORK: 'back' }).networks;
  expect([renamed.website.name, renamed.server.name]).toEqual(['front', 'back']);
});

test('the cluster routes each process by its name, and asks for a database password', () => {
  expect(() => resolve(['docker-compose.cluster.yml'], { POSTGRES_PASSWORD: '' })).toThrow('POSTGRES_PASSWORD');
  const { services } = resolve(['docker-compose.cluster.yml'], { POSTGRES_PASSWORD: 'sesame' });
  const servers = Object.entries(services).filter(([name]) => name.startsWith('server-'));
  expect(servers.map(([name, { environment }]) => `${environment.COINOP_NAME}=${name}:3000`).join(' ')).toBe(
    services.website.environment.COINOP_PROCESSES,
  );
  for (const [, { environment, networks }] of servers) {
    expect(environment).toMatchObject({
      DATABASE_URL: 'postgres://coinop:sesame@postgres/coinop',
      COINOP_TRUSTED_PROXIES: 'uniquelocal',
    });
    expect(networks.default.aliases).toEqual(['server']);
  }
});
