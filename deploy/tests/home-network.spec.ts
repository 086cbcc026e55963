import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { chromium, expect, type Page, test } from '@playwright/test';
import { decode } from 'fast-png';
import readQr from 'jsqr';
import { button, expectPlaying, expectResults, fingersOf, phone, players, startMatch } from '../../e2e/pages';
import { cleanEnv, coinopBin, scratchFolder } from '../../packages/server/src/testing/server-process';
import { chromiumArguments, findChromium } from '../../scripts/chromium.mjs';
import { HomeNetwork } from './home-network';

async function scan(page: Page): Promise<string | undefined> {
  const { data, width, height, channels } = decode(await page.screenshot());
  const rgba = new Uint8ClampedArray(width * height * 4).map((_, at) => data[(at >> 2) * channels + (at & 3)]);
  return readQr(rgba, width, height)?.data;
}

test('a host on loopback shows a QR code by which a phone on the same network joins and plays', async () => {
  const network = new HomeNetwork();
  network.addNetwork('docker0', '172.17.0.1');
  const data = scratchFolder();
  const flags = ['serve', '--host', '0.0.0.0', '--data', data, '--seed', 'together-8', '--speed', '2'];
  const server = spawn(network.launcher('laptop', process.execPath), [coinopBin, ...flags], { env: cleanEnv() });
  const browsers = [];
  try {
    await once(server.stdout, 'data');
    for (const device of ['laptop', 'phone'] as const) {
      const executablePath = network.launcher(device, findChromium() ?? chromium.executablePath());
      browsers.push(await chromium.launch({ executablePath, args: [...chromiumArguments, '--no-proxy-server'] }));
    }
    const host = await browsers[0].newPage();
    await host.goto('http://127.0.0.1:3000');
    await button(host, 'With friends: Invaders').click();
    const code = await host.getByTestId('code').innerText();
    await button(host, 'Share').click();
    const opened = host.context().waitForEvent('page');
    await host.getByRole('link', { name: 'Open big screen' }).click();
    const tv = await opened;

    // The big screen follows the host's choice among the laptop's networks.
    const home = `http://${network.addresses.laptop}:3000`;
    await expect.poll(() => scan(tv)).toBe(`${home}/r/${code}`);
    await host.getByLabel('Address', { exact: true }).selectOption({ label: '172.17.0.1:3000 (docker0)' });
    await expect.poll(() => scan(tv)).toBe(`http://172.17.0.1:3000/r/${code}`);
    await host.getByLabel('Address', { exact: true }).selectOption({ index: 0 });
    await expect(tv.getByText(`${network.addresses.laptop}:3000`)).toBeVisible();
    await button(host, 'Close').click();
    const link = await scan(tv);
    await tv.close();

    const guest = await browsers[1].newPage(phone);
    await expect(guest.goto('http://127.0.0.1:3000')).rejects.toThrow('ERR_CONNECTION_REFUSED');
    await expect(async () => void (await guest.goto(link))).toPass();
    await guest.getByLabel('Your name', { exact: true }).fill('Gran');
    await button(guest, "That's me").tap();
    await expect(players(host).last()).toContainText('Gran');
    const told = await guest.evaluate(async () => (await fetch('/api/v1/server')).text());
    expect(told).not.toContain('172.17');

    await startMatch(host);
    await expectPlaying(guest);
    const fingers = await fingersOf(guest);
    await fingers.down(1, guest.locator('[data-action=fire]'));
    await expect(guest.getByText(/^Score [1-9]\d*\./)).toBeAttached();
    await fingers.up(1);
    await expectResults(guest);
    await expect(host.getByRole('row', { name: /Gran/ }).getByRole('cell').nth(1)).not.toHaveText('0');
  } finally {
    await Promise.all(browsers.map((browser) => browser.close()));
    server.kill('SIGKILL');
    await once(server, 'exit');
    network.dispose();
    rmSync(data, { recursive: true });
  }
});
