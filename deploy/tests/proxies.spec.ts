import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import { button, expectAccessible, expectPlaying, screen, startMatch } from '../../e2e/pages';
import { call } from '../../packages/server/src/testing/http';
import { cleanEnv } from '../../packages/server/src/testing/server-process';
import { SocketClient, until } from '../../packages/server/src/testing/socket-client';
import { type Site, test } from './site';

const subPath = '/games/arcade';

async function behind(site: Site, sample: string, edit?: (text: string) => string, flags: string[] = []) {
  const basePath = sample.includes('sub-path') ? subPath : '';
  const server = await site.server([], ['--base-path', basePath || '/', '--speed', '3', ...flags]);
  const proxy = await site.proxy(sample, server, await site.website({ COINOP_BASE_PATH: basePath }), edit);
  return { server, proxy, url: `https://${basePath ? '' : 'arcade.'}example.com:${proxy.port}${basePath}` };
}

async function openLobby(page: Page, url: string): Promise<void> {
  await page.goto(`${url}/`);
  await button(page, /with friends/i)
    .first()
    .click();
}

/** From home into a match, and back into it by a reload of its deep link, with nothing failing on the way. */
async function playThrough(page: Page, url: string): Promise<void> {
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await openLobby(page, url);
  await expect(screen(page, 'lobby')).toBeVisible();
  await startMatch(page);
  expect(page.url()).toMatch(`${url}/r/`);
  await page.reload();
  await expect(screen(page, 'match')).toBeVisible();
  expect(faults).toEqual([]);
}

for (const sample of ['nginx-KIND.conf', 'caddy-KIND.caddyfile', 'traefik-KIND.yml']) {
  for (const kind of ['subdomain', 'sub-path']) {
    test(`one build plays over TLS on an odd port through ${sample.replace('KIND', kind)}`, async ({ site, page }) => {
      const { url } = await behind(site, sample.replace('KIND', kind));
      await page.goto(`${url}/setup`);
      await expect(page.getByRole('status')).toHaveText('Everything works.');
      expect(await (await page.goto(`${url}/healthz`)).json()).toEqual({ status: 'ok', saving: true });
      const script = page.waitForResponse(/assets\/index-.*\.js$/);
      await playThrough(page, url);
      expect((await script).headers()['content-encoding']).toBe('gzip');
    });
  }
}

for (const basePath of ['', subPath]) {
  test(`the website container plays at ${basePath}/ on a plain-HTTP name, under the server's own policy`, async ({
    site,
    page,
  }) => {
    const server = await site.server(['server'], ['--base-path', basePath || '/', '--speed', '3']);
    const website = await site.website({ COINOP_BASE_PATH: basePath });
    const url = `http://example.com:${website.port}${basePath}`;
    await playThrough(page, url);
    expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator, 'wakeLock' in navigator])).toEqual([
      false,
      false,
      false,
    ]);
    await page.goto(`${url}/setup`);
    await expect(page.getByRole('status')).toHaveText('Everything works.');
    const policies = await Promise.all(
      [website, server].map(async (each) => (await fetch(`${each.url}/`)).headers.get('content-security-policy')),
    );
    expect(policies[0]).toBe(policies[1]);
    expect((await fetch(website.url)).url).toBe(`${website.url}/`);
  });
}

const without = (header: string) => (text: string) => text.replace(new RegExp(`proxy_set_header ${header} .*`), '');
const brokenConfigurations = [
  { check: 'Socket', edit: without('Upgrade'), fix: 'proxy_set_header Upgrade $http_upgrade;' },
  { check: 'Origin', edit: without('Host'), fix: 'proxy_set_header Host $http_host;' },
  {
    check: 'Forwarded address',
    edit: without('X-Forwarded-For'),
    fix: 'proxy_set_header X-Forwarded-For $remote_addr;',
  },
  { check: 'Forwarded address', flags: ['--trusted-proxies', '192.0.2.1'], fix: 'COINOP_TRUSTED_PROXIES=127.0.0.1' },
  { check: 'Base path', flags: ['--base-path', '/'], fix: `COINOP_BASE_PATH=${subPath}` },
  {
    check: 'Base path',
    edit: (text) => text.replaceAll('proxy_pass', `rewrite ^${subPath}(.*) $1 break; proxy_pass`),
    fix: 'with no path',
  },
];

for (const { check, edit, flags, fix } of brokenConfigurations) {
  test(`the set-up page finds a broken ${check.toLowerCase()}, and prints "${fix}"`, async ({ site, page }) => {
    const { url } = await behind(site, 'nginx-sub-path.conf', edit, flags);
    await page.goto(`${url}/setup`);
    const broken = page.locator('[data-verdict=broken]');
    await expect(broken.getByRole('heading')).toHaveText([`${check}: Broken`]);
    await expect(broken.locator('pre')).toContainText(fix);
    await expectAccessible(page);
  });
}

for (const { what, edit, settings, fix } of [
  { what: 'is not listed', settings: {}, fix: 'COINOP_OUTER_PROXIES=127.0.0.1' },
  {
    what: 'forwards no address',
    edit: without('X-Forwarded-For'),
    settings: { COINOP_OUTER_PROXIES: '127.0.0.0/8' },
    fix: 'proxy_set_header X-Forwarded-For $remote_addr;',
  },
  { what: 'is listed', settings: { COINOP_OUTER_PROXIES: '::1, 127.0.0.1' } },
]) {
  test(`the set-up page judges a proxy before the website container that ${what}`, async ({ site, page }) => {
    const server = await site.server(['server']);
    const allToWebsite = (text: string) => (edit?.(text) ?? text).replace('coinop-server:3000', 'coinop-website:8080');
    const proxy = await site.proxy('nginx-subdomain.conf', server, await site.website(settings), allToWebsite);
    await page.goto(`https://arcade.example.com:${proxy.port}/setup`);
    await expect(page.getByRole('status')).toContainText(fix ? 'Something needs mending' : 'Everything works.');
    await expect(page.locator('[data-verdict=broken] pre')).toHaveText(fix ? [fix] : []);
  });
}

test('a POST that offers an upgrade to h2c keeps its body through the website container', async ({ site }) => {
  await site.server(['server']);
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'content-type': 'application/json' };
  const post = request(`${(await site.website()).url}/api/v1/rooms`, { method: 'POST', headers });
  const [response] = await once(post.end(JSON.stringify({ name: 'Duke', game: 'invaders' })), 'response');
  expect(response.resume().statusCode).toBe(201);
});

test('without upgrade headers the page names the cause, and so does the log', async ({ site, page }) => {
  const { url, server } = await behind(site, 'nginx-subdomain.conf', without('Upgrade'));
  await openLobby(page, url);
  await expect(page.getByText(/WebSocket/)).toBeVisible({ timeout: 5000 });
  await expect(page.locator('a[href$=setup]')).toBeVisible();
  expect(server.output).toContain('without its Upgrade header');
});

test('an idle lobby outlasts a short proxy timeout, and a match outlasts the proxy cutting every socket', async ({
  site,
  page,
}) => {
  const impatient = (text: string) => text.replace('proxy_http_version', 'proxy_read_timeout 2s; proxy_http_version');
  const { url, proxy } = await behind(site, 'nginx-subdomain.conf', impatient, ['--speed', '1']);
  let sockets = 0;
  page.on('websocket', () => sockets++);
  await openLobby(page, url);
  await expect(screen(page, 'lobby')).toBeVisible();
  await sleep(6000);
  expect(sockets).toBe(1);
  await startMatch(page);
  await proxy.stop();
  await proxy.start();
  await expect.poll(() => sockets, { timeout: 5000 }).toBeGreaterThan(1);
  await expectPlaying(page);
});

test('with every socket cut mid-match, all resume within 5 s and no bot stands in', async ({ site }) => {
  await site.server(['server']);
  const website = await site.website();
  const host = await SocketClient.create(website.url, { game: 'invaders' });
  const guest = await SocketClient.join(website.url, host.ticket.code);
  host.send({ type: 'start' });
  await until(() => guest.snapshot?.tick > 30);
  await website.stop();
  await website.start();
  const resumed = Promise.all([host.rejoin(), guest.rejoin()]).then((back) =>
    until(() => back.every(({ snapshot }) => snapshot?.tick > guest.snapshot.tick + 10) && back),
  );
  const back = await Promise.race([resumed, sleep(5000)]);
  expect(back?.map(({ snapshot }) => snapshot.seat)).toEqual([0, 1]);
  expect(
    back.flatMap((client) => client.all('room')).flatMap(({ match }) => match.seats.map(({ control }) => control)),
  ).not.toContain('stand-in');
});

test('the website container starts alone, and finds a server that is recreated at another address', async ({
  site,
}) => {
  const { url } = await site.website();
  const games = async () => (await call(url, 'GET', '/games')).status;
  expect((await fetch(`${url}/r/CDFHJM`)).status).toBe(200);
  expect(await games()).toBe(502);
  const first = await site.server(['server']);
  await expect.poll(games).toBe(200);
  const stoppedAtMs = Date.now();
  expect(await first.stop()).toBe(0);
  expect(Date.now() - stoppedAtMs).toBeLessThan(3000);
  site.names.addresses.clear();
  await site.server(['server']);
  await expect.poll(games).toBe(200);
  expect((await SocketClient.create(url, { game: 'invaders' })).room.game).toBe('invaders');
});

test('the website container logs no room code while its server is down', async ({ site }) => {
  const server = await site.server(['server']);
  const website = await site.website();
  await server.stop();
  expect((await call(website.url, 'POST', '/rooms/CDFHJM/join', { name: 'Guest' })).status).toBe(502);
  await website.stop();
  expect(website.output).not.toContain('CDFHJM');
});

test('the website container passes sockets only to its own processes, and no forged address', async ({ site }) => {
  await site.server(['server', 'other']);
  const { url } = await site.website();
  const { ticket } = await SocketClient.create(url, { game: 'invaders' });
  for (const name of ['other', 'server', 'default', `other:${site.serverPort}`, '127.0.0.11']) {
    await expect(SocketClient.open(url, { socket: ticket.socket.replace('main', name) })).rejects.toThrow('404');
  }
  await expect(SocketClient.open(url, ticket, { origin: 'https://foe.example' })).rejects.toThrow('403');
  const forged = { 'x-forwarded-for': '203.0.113.9' };
  expect((await call(url, 'GET', '/setup', undefined, forged)).body.client).toBe('127.0.0.1');
  const inner = await site.website({ COINOP_OUTER_PROXIES: '127.0.0.1' });
  expect((await call(inner.url, 'GET', '/setup', undefined, forged)).body.client).toBe('203.0.113.9');
});

test('a wrong setting stops the website container with its name', () => {
  const env = cleanEnv({ COINOP_BASE_PATH: 'games; evil' });
  expect(spawnSync('sh', ['deploy/nginx/start.sh'], { env, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: 'coinop: COINOP_BASE_PATH is wrong: it must look like /games/arcade\n',
  });
});
