import type { Page } from '@playwright/test';
import { SocketClient, until } from '../../packages/server/src/testing/socket-client';
import { addController, controllerOf, sitDown } from '../couch';
import { plugIn } from '../gamepads';
import { button, expectPlaying, openRoom, startMatch } from '../pages';
import { trackCanvasText } from './canvas-text';
import { checkScreen, expect, test } from './check';
import { inEitherLocale } from './pseudo-locale';

const televisions = { at: ['laptop', 'desktop'] } as const;
const phones = { at: ['upright', 'sideways'] } as const;

const games = {
  invaders: { game: 'invaders', mode: 'onslaught' },
  blocks: { game: 'blocks', options: { devices: true } },
  knight: { game: 'knight' },
  leap: { game: 'maker', content: 'leap' },
  tanks: { game: 'maker', mode: 'versus', content: 'tanks' },
};

/** Both halves of the keyboard, and then pads. */
async function fillCouch(page: Page, count: number) {
  await page.keyboard.press('KeyK');
  await expect(page.getByText('Keyboard, right')).toBeVisible();
  const pads = [];
  while (pads.length < count - 2) {
    pads.push(await plugIn(page));
    await sitDown(page, () => pads.at(-1).press('a'));
  }
  return pads;
}

for (const [name, choice] of Object.entries(games)) {
  for (const count of [2, 4]) {
    test(`${name} with ${count} on one screen @long`, async ({ page, arcade }) => {
      await openRoom(page, arcade.url, choice);
      await fillCouch(page, count);
      if (count === 4) await checkScreen(page, `couch ${name} lobby`, televisions);
      await startMatch(page);
      await checkScreen(page, `couch ${name} ${count}`, televisions);
    });
  }

  test(`a controller for ${name}, and its big screen @long`, async ({ page, newPerson, arcade }) => {
    const host = await SocketClient.create(arcade.url, choice, { hello: { person: true } });
    await page.goto(`${arcade.url}/r/${host.ticket.code}/tv`);
    await expect(page.getByText(/^To join in/)).toBeVisible();
    const pad = await plugIn(page);
    await sitDown(page, () => pad.press('a'));
    const phone = await addController(newPerson, arcade.url, host.ticket.code, 'Maximiliana Wolkenstein');
    await phone.evaluate(trackCanvasText);
    if (name === 'knight') await checkScreen(page, 'couch big screen lobby', televisions);
    if (name === 'knight') await checkScreen(phone, 'controller lobby', phones);
    host.send({ type: 'start' });
    await expectPlaying(page);
    await expect(controllerOf(phone)).toBeVisible();
    await checkScreen(phone, `controller ${name}`, phones);
    await checkScreen(page, `couch big screen ${name}`, televisions);
  });
}

test('the shop gives each player a cursor, and a controller its own buttons @long', async ({
  page,
  newPerson,
  startArcade,
}) => {
  const { url } = await startArcade('--seed', 'shop', '--no-rate-limit');
  const code = await openRoom(page, url, games.invaders);
  await fillCouch(page, 2);
  const phone = await addController(newPerson, url, code, 'Gran');
  const watcher = await SocketClient.join(url, code, { role: 'spectator' }, { protocol: 'coinop.v1.json' });
  await button(page, 'Add hard bot').click();
  await startMatch(page);
  await page.keyboard.down('KeyF');
  await page.keyboard.down('KeyK');
  await expect.poll(() => watcher.snapshot.view.public.status.stage, { timeout: 90_000 }).toBe('shop');
  for (const key of ['KeyF', 'KeyK']) await page.keyboard.up(key);

  const shop = page.getByRole('region', { name: 'Shop' });
  const pointedBy = (seat: number) => shop.getByRole('button').filter({ has: page.locator(`[data-seat="${seat}"]`) });
  await page.waitForTimeout(1000);
  for (const key of ['KeyD', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(pointedBy(0)).toContainText(inEitherLocale('Thrusters'));
  await expect(pointedBy(1)).toContainText(inEitherLocale('Capacitor'));
  await page.keyboard.press('KeyO');
  await until(() => watcher.snapshot.view.public.ships[1].gear.ready);
  await Promise.all([
    checkScreen(page, 'couch shop', { ...televisions, within: shop }),
    checkScreen(phone, 'controller shop', { ...phones, within: phone.getByRole('region', { name: 'Shop' }) }),
  ]);
  await button(phone, /^Ready for wave/).click();
  await expect
    .poll(() => watcher.snapshot.view.public.ships.slice(0, 3).map(({ gear }) => gear.ready))
    .toEqual([false, true, true]);
});
