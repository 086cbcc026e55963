import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import type { FrameLocator, Page } from '@playwright/test';
import { expect, test } from './arcade';
import { draft, exportAs, field, importFile, publish, startFrom } from './maker-pages';
import { button } from './pages';

const name = '</script><img src=x onerror=alert(1)>';

/** A copy of Crates that is won by its first level. */
async function makePuzzle(page: Page, url: string): Promise<void> {
  await startFrom(page, url, 'Crates');
  await field(page, 'Name').fill(name);
  await page.getByText('Later levels').click();
  await field(page, 'The game is won after level').fill('1');
}

async function winPuzzle(page: Page, within: Page | FrameLocator): Promise<void> {
  await expect(within.getByRole('heading')).toHaveText(name);
  await within.getByRole('button', { name: 'Play' }).click();
  await page.keyboard.down('ArrowRight');
  await expect(within.getByRole('status')).toHaveText(/^You win! Score: \d+$/);
  await page.keyboard.up('ArrowRight');
}

test('an exported page plays from a file with the network off, and imports again @long', async ({
  arcade,
  page,
  browser,
}, info) => {
  await makePuzzle(page, arcade.url);
  const made = await draft(page);
  const exported = await exportAs(page, 'Export as a page');
  expect(Buffer.byteLength(exported.text)).toBeLessThanOrEqual(400_000);
  writeFileSync(info.outputPath(exported.name), exported.text);
  await button(page, 'File').click();
  const before = page.url();
  await importFile(page, exported.name, exported.text);
  await expect(page).not.toHaveURL(before);
  expect(await draft(page)).toEqual(made);
  await page.close();

  const away = await browser.newPage({ offline: true });
  const trouble: string[] = [];
  away.on('request', (request) => /^(file|data):/.test(request.url()) || trouble.push(request.url()));
  away.on('pageerror', ({ message }) => trouble.push(message));
  away.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  await away.goto(pathToFileURL(info.outputPath(exported.name)).href);
  await winPuzzle(away, away);
  await expect(away.locator('img')).toHaveCount(0);
  expect(trouble).toEqual([]);
  await away.close();
});

test('an exported page seats two people at one keyboard, and a bot @long', async ({ arcade, page, browser }, info) => {
  const race = {
    version: 2,
    agents: [],
    level: { removed: { enabled: false } },
    together: { mode: 'versus', least: 2, most: 3, rounds: 1 },
    levels: [{ map: ['1...~', '#####', '2...~', '#####', '3..#~'] }],
    rules: [{ when: { type: 'touch', b: 'Water' }, do: [{ type: 'end', how: 'win' }] }],
  };
  await page.goto(`${arcade.url}/maker`);
  await importFile(page, 'race.json', JSON.stringify(race));
  const exported = await exportAs(page, 'Export as a page');
  writeFileSync(info.outputPath(exported.name), exported.text);
  await page.close();

  const away = await browser.newPage({ offline: true });
  await away.goto(pathToFileURL(info.outputPath(exported.name)).href);
  await away.getByRole('combobox', { name: 'People' }).selectOption('2');
  await away.getByRole('combobox', { name: 'Bots', exact: true }).selectOption('1');
  await button(away, 'Play').click();
  await away.keyboard.down('KeyD');
  await expect(away.getByRole('status')).toHaveText(/#2 Player 1.*#1 Player 2.*#2 Bot 3/);
  await away.close();
});

test('another site can embed a published game, and no other page of the arcade @long', async ({ arcade, page }) => {
  await makePuzzle(page, arcade.url);
  const link = await publish(page);
  await page.goto(link);
  await page.getByText('Put it on your own site').click();
  await expect(field(page, 'HTML to embed the game')).toHaveValue(/^<iframe/);
  const code = await field(page, 'HTML to embed the game').inputValue();
  const site = createServer((_request, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(`${code}<iframe title="Its page" src="${link}"></iframe>`);
  }).listen(0, '127.0.0.1');
  try {
    await once(site, 'listening');
    const refusal = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
    await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}/`);
    await refusal;
    await winPuzzle(page, page.frameLocator('[title="A game"]'));
    await expect(page.frameLocator('[title="Its page"]').getByRole('heading', { name })).toHaveCount(0);
  } finally {
    site.close();
    site.closeAllConnections();
  }
});

test('an exported page keeps the second person in view @long', async ({ arcade, page }, info) => {
  const row = (seat: number) => `${seat}${'.'.repeat(99)}`;
  const wide = { version: 2, agents: [], level: { removed: { enabled: false } }, levels: [{ map: [row(1), row(2)] }] };
  await page.goto(`${arcade.url}/maker`);
  await importFile(page, 'wide.json', JSON.stringify(wide));
  const exported = await exportAs(page, 'Export as a page');
  writeFileSync(info.outputPath(exported.name), exported.text);
  await page.addInitScript(() => {
    const { strokeRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.strokeRect = function (x, y, width, height) {
      if (width === 1600) Reflect.set(window, 'levelView', String(this.getTransform()));
      strokeRect.call(this, x, y, width, height);
    };
  });
  await page.goto(pathToFileURL(info.outputPath(exported.name)).href);
  await page.getByRole('combobox', { name: 'People' }).selectOption('2');
  await button(page, 'Play').click();
  await page.waitForTimeout(1500);
  const levelView = () => page.evaluate('window.levelView');
  const before = await levelView();
  await page.keyboard.down('KeyD');
  await expect.poll(levelView).not.toBe(before);
});
