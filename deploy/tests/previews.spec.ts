import { expect, type Page } from '@playwright/test';
import { bearer, call } from '../../packages/server/src/testing/http';
import { arcadeTitle, previewIn } from '../../packages/server/src/testing/previews';
import { SocketClient, until } from '../../packages/server/src/testing/socket-client';
import { maker } from '../../packages/shared/src/games/maker/game';
import { limits } from '../../packages/shared/src/protocol/limits';
import { test } from './site';

/** A room, a replay and a made game, as the title that each path should have. */
async function titlesOfLinks(url: string): Promise<Record<string, string>> {
  const host = await SocketClient.create(url, { game: 'invaders' });
  host.send({ type: 'start' });
  const { match } = await until(() => host.result);
  await call(url, 'GET', `/replays/${match}`);
  const owner = bearer((await call(url, 'POST', '/profiles')).body.secret);
  const game = { ...Object.values(maker.content.stock)[0], name: '<!--# echo var="x" -->' };
  const { id } = (await call(url, 'POST', '/maker/mine', { game }, owner)).body;
  await call(url, 'PUT', `/maker/mine/${id}/publication`, { revision: 1, author: 'Ada', listed: true }, owner);
  return {
    '/': arcadeTitle,
    [`/r/${host.ticket.code}`]: 'Play Invaders: Campaign',
    [`/w/${host.ticket.watch}`]: 'Watch Invaders: Campaign',
    [`/replay/${match}`]: 'Replay of Invaders: Campaign',
    [`/maker/g/${id}`]: game.name,
  };
}

async function expectPreviews(page: Page, url: string, titles: Record<string, string>): Promise<void> {
  const tag = (name: string) => page.locator(`head meta[property="og:${name}"]`);
  for (const [path, title] of Object.entries(titles)) {
    await page.goto(url + path);
    await expect(tag('title')).toHaveAttribute('content', title, { timeout: 1000 });
    const image = await tag('image').getAttribute('content');
    expect(image).toContain(`${url}/assets/`);
    expect((await page.goto(image)).headers()['content-type']).toBe('image/png');
  }
}

test.use({ javaScriptEnabled: false });

for (const basePath of ['', '/games/arcade']) {
  test(`links have previews through the website container at ${basePath}/`, async ({ site, page }) => {
    await site.server(['server'], ['--base-path', basePath || '/', '--speed', '50']);
    const { url } = await site.website({ COINOP_BASE_PATH: basePath });
    await expectPreviews(page, url, await titlesOfLinks(url));
  });
}

for (const sample of ['nginx-sub-path.conf', 'caddy-sub-path.caddyfile', 'traefik-sub-path.yml']) {
  test(`links have previews through ${sample}, where the containers share no network`, async ({ site, page }) => {
    const server = await site.server([], ['--base-path', '/games/arcade', '--speed', '50']);
    const proxy = await site.proxy(sample, server, await site.website({ COINOP_BASE_PATH: '/games/arcade' }));
    await expectPreviews(page, `https://example.com:${proxy.port}/games/arcade`, await titlesOfLinks(server.url));
  });
}

test("with its server frozen, the website container serves a link at once, with the arcade's preview", async ({
  site,
}) => {
  const server = await site.server(['server']);
  const { url } = await site.website({ COINOP_PUBLIC_URL: 'https://arcade.example.com/' });
  const { image, ...text } = previewIn(await (await fetch(server.url)).text());
  server.child.kill('SIGSTOP');
  const page = await (await fetch(`${url}/r/CDFHJM`, { signal: AbortSignal.timeout(1500) })).text();
  expect(previewIn(page)).toEqual({ ...text, image: image.replace(server.url, 'https://arcade.example.com') });
  expect(page).toMatch(/<div id="root">.*<\/html>\s*$/s);
});

test('through the website container, previews spend the guesses of the visitor alone', async ({ site }) => {
  await site.server(['server']);
  const { url } = await site.website({ COINOP_OUTER_PROXIES: '127.0.0.1' });
  const { code } = (await SocketClient.create(url, { game: 'invaders' })).ticket;
  const titleFor = async (visitor: string, guess: string) =>
    previewIn(await (await fetch(`${url}/r/${guess}`, { headers: { 'x-forwarded-for': visitor } })).text()).title;
  const wrong = code === 'CDFHJM' ? 'CDFHJN' : 'CDFHJM';
  for (let turn = 0; turn <= limits.wrongCodesPerMinute; turn++) await titleFor('203.0.113.9', wrong);
  expect(await titleFor('203.0.113.9', code)).toBe(arcadeTitle);
  expect(await titleFor('203.0.113.10', code)).toBe('Play Invaders: Campaign');
});
