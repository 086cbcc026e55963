import { chromiumArguments, findChromium } from '../scripts/chromium.mjs';
import { button, expectAccessible, expectResults, players } from './pages';
import { expect, test } from './platform';

// `localhost` counts as a secure origin, and would hide all that a page on a home network lacks.
const args = [...chromiumArguments, '--host-resolver-rules=MAP arcade.test 127.0.0.1', '--no-proxy-server'];
test.use({ launchOptions: { executablePath: findChromium(), args } });

test('the whole flow works on plain HTTP under a sub-path, with a password, and with no storage or audio @long', async ({
  page,
  newPerson,
  startArcade,
}) => {
  const { port } = await startArcade('--speed', '20', '--base-path', '/games/arcade', '--password', 'sesame');
  const url = `http://arcade.test:${port}/games/arcade`;
  await page.goto(url);
  expect(
    await page.evaluate(() => [isSecureContext, navigator.clipboard, navigator.wakeLock, crypto.randomUUID]),
  ).toEqual([false, undefined, undefined, undefined]);

  await button(page, 'With friends: Invaders').click();
  await page.getByLabel('Password').fill('barley');
  await page.keyboard.press('Enter');
  await expect(page.getByText('That is not the password.')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Password').fill('sesame');
  await page.keyboard.press('Enter');

  await button(page, 'Copy invite').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await page.getByLabel('Chat message').press('ControlOrMeta+v');
  const invite = await page.getByLabel('Chat message').inputValue();
  expect(invite).toBe(`${url}/r/${await page.getByTestId('code').innerText()}`);

  const guest = await newPerson();
  await guest.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'AudioContext']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied.', 'SecurityError');
        },
      });
    }
  });
  await guest.goto(invite);
  await button(guest, 'Ready').click();
  await expect(players(page)).toHaveCount(2);
  await button(page, 'Start').click();
  await expectResults(guest);
  await guest.goto((await guest.getByRole('link', { name: 'Watch the replay' }).getAttribute('href')) ?? '');
  await expect(guest.getByLabel('Position')).not.toHaveValue('0');
  await guest.getByRole('link', { name: 'Coinop home' }).click();
  await expect(guest).toHaveURL(`${url}/`);
});
