import type { Page } from '@playwright/test';
import { expect, test } from '../arcade';
import { button, joinRoom, openRoom, phone, startMatch } from '../pages';

/** Counts the tones that are scheduled ahead as only a bar of music is. */
function listen(page: Page) {
  return page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      if (when > this.context.currentTime + 1.2) window.notes = (window.notes ?? 0) + 1;
      start.call(this, when);
    };
  });
}

/** Over more than a bar of any tune. */
async function hearsMusic(page: Page): Promise<boolean> {
  await page.waitForTimeout(1500);
  await page.evaluate(() => Object.assign(window, { notes: 0 }));
  await page.waitForTimeout(3000);
  return page.evaluate(() => window.notes > 0);
}

test('music plays in the lobby and in Onslaught, not in Campaign, and has its own volume @long', async ({
  page,
  arcade,
}) => {
  await listen(page);
  await openRoom(page, arcade.url, { game: 'invaders' });
  await page.keyboard.press('KeyX');
  expect(await hearsMusic(page)).toBe(true);
  await startMatch(page);
  expect(await hearsMusic(page)).toBe(false);

  await openRoom(page, arcade.url, { game: 'invaders', mode: 'onslaught' });
  await startMatch(page);
  expect(await hearsMusic(page)).toBe(true);
  await button(page, 'Menu').click();
  await button(page, 'Keys and sound').click();
  await page.getByLabel('Music').fill('0');
  await button(page, 'Done').click();
  await button(page.getByRole('dialog'), 'Resume').click();
  expect(await hearsMusic(page)).toBe(false);
});

test('music plays on the big screen, and not on its controllers @long', async ({ page, browser, arcade }) => {
  const [screen, controller] = [await browser.newPage(), await browser.newPage(phone)];
  for (const each of [screen, controller]) await listen(each);
  const code = await openRoom(page, arcade.url, { game: 'invaders', mode: 'onslaught' });
  await screen.goto(`${arcade.url}/r/${code}/tv`);
  await screen.mouse.click(5, 5);
  await joinRoom(controller, arcade.url, code);
  await button(controller, 'Use as a controller').tap();
  const hear = () => Promise.all([hearsMusic(screen), hearsMusic(controller)]);
  expect(await hear()).toEqual([true, false]);
  await startMatch(page);
  expect(await hear()).toEqual([true, false]);
  for (const each of [screen, controller]) await each.close();
});
