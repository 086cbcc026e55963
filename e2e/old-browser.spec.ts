import { SocketClient } from '../packages/server/src/testing/socket-client';
import { joinRoom } from './pages';
import { expect, test } from './platform';

test('a browser that is too old is told so, and takes no seat', async ({ page, arcade, newPerson }) => {
  const host = await SocketClient.create(arcade.url, { game: 'invaders' });
  const message = 'This browser is too old for Coinop.';
  // Chromium knows this unit as little as an old Safari knows lh.
  await page.route('**/*.css', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('1lh', '1unknown') });
  });
  await page.goto(`${arcade.url}/r/${host.ticket.code}`, { waitUntil: 'networkidle' });
  await expect(page.getByText(message)).toBeInViewport();
  expect(host.room.members).toHaveLength(1);

  const current = await newPerson();
  await joinRoom(current, arcade.url, host.ticket.code);
  await expect(current.getByText(message)).toBeHidden();
});
