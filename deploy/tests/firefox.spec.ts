import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { test } from '../../e2e/arcade';
import { call } from '../../packages/server/src/testing/http';
import { SocketClient, until } from '../../packages/server/src/testing/socket-client';
import { games } from '../../packages/shared/src/games/registry';
import { requireProgram } from './daemon';

// Playwright cannot drive a stock Firefox, and Puppeteer can.
for (const { id, modes } of games) {
  test(`${id} draws and takes keys in Firefox`, async ({ arcade }) => {
    const browser = await launch({
      browser: 'firefox',
      executablePath: requireProgram('firefox-esr', 'firefox'),
      headless: true,
    });
    try {
      const page = await browser.newPage();
      const faults = [];
      page.on('pageerror', (error) => faults.push(error));
      await page.evaluateOnNewDocument(() => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (data) {
          if (JSON.parse(data).type === 'intent') document.documentElement.dataset.sent = 'intent';
          send.call(this, data);
        };
      });
      const { body } = await call(arcade.url, 'POST', '/rooms', { name: 'Host', game: id });
      const host = await SocketClient.enter(arcade.url, body);
      host.send({ type: 'role', role: 'spectator' });
      for (let seat = 1; seat < modes[0].minSeats; seat++) host.send({ type: 'add-bot', level: 'easy' });
      await page.goto(`${arcade.url}/r/${body.code}`);
      await page.waitForSelector('[data-screen=lobby]');
      host.send({ type: 'start' });
      await page.waitForSelector('[data-phase=playing]');
      await until(async () => {
        for (const key of ['ArrowLeft', ' ', '2']) await page.keyboard.press(key, { delay: 50 });
        return page.$('[data-sent]');
      });
      const colours = await page.$eval('[data-screen=match] canvas', (canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
      expect(colours).toBeGreaterThan(3);
      expect(faults).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}
