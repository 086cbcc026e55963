import { SocketClient } from '../../packages/server/src/testing/socket-client';
import { button, joinRoom, openRoom, screen } from '../pages';
import { checkScreen, expect, test } from './check';
import { longNames } from './names';
import { addGuests, checkDialog } from './party';

const [name] = longNames;
test.use({ hasAddress: false });

test('an invitation with no address to give @long', async ({ page, arcade, relayTo }) => {
  for (const [cause, { url }] of Object.entries({ closed: arcade, unknown: await relayTo(arcade) })) {
    const code = await openRoom(page, url, { game: 'invaders', name });
    await expect(page.getByText(/Only this computer|This computer's address/)).toBeVisible();
    await checkScreen(page, `invite ${cause}`);
    await checkDialog(page, 'Share', `invite ${cause} share`);
    await addGuests(url, code, 4);
    await page.goto(`${url}/r/${code}/tv`);
    await expect(page.locator('[data-phase=playing]')).toBeVisible();
    await checkScreen(page, `invite ${cause} big screen`);
  }
});

test('a choice of addresses @long', async ({ page, arcade }) => {
  const addresses = [
    { name: 'Wi-Fi', url: 'http://192.168.100.200:3000/' },
    { name: 'enp0s31f6', url: 'http://10.0.0.7:3000/' },
  ];
  await page.route('**/api/v1/server', async (route) => {
    const told = await (await route.fetch()).json();
    await route.fulfill({ json: { ...told, network: { open: true, addresses } } });
  });
  await openRoom(page, arcade.url, { game: 'invaders', name });
  await button(page, 'Share').click();
  await expect(page.getByLabel('Address', { exact: true })).toBeVisible();
  await page.getByText('Use another address').click();
  await checkScreen(page, 'invite choice');
  await page.unrouteAll({ behavior: 'wait' });
});

test('arriving by link at a full room, and by a watch link @long', async ({ page, arcade }) => {
  const { ticket } = await SocketClient.create(arcade.url, { game: 'blocks', name: longNames[1] });
  await addGuests(arcade.url, ticket.code, 9);
  await joinRoom(page, arcade.url, ticket.code, name);
  await expect(page.getByText('Every seat is taken.')).toBeVisible();
  await checkScreen(page, 'invite queue');
  await page.goto(`${arcade.url}/w/${ticket.watch}`);
  await expect(screen(page, 'lobby').getByText('You are watching.')).toBeVisible();
  await checkScreen(page, 'invite watching');
});
