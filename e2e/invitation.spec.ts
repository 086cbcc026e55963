import { SocketClient } from '../packages/server/src/testing/socket-client';
import { button, expectAccessible, openRoom, phone, players, screen } from './pages';
import { expect, heading, test } from './platform';

test('an arcade that lets nobody else in says so and names the cure, in place of a QR code @long', async ({
  page,
  hurried,
}) => {
  const code = await openRoom(page, hurried.url, { game: 'invaders' });
  for (const path of [`/r/${code}`, `/r/${code}/tv`]) {
    await page.goto(hurried.url + path);
    await expect(page.getByRole('note')).toHaveText(/Only this computer can reach the arcade.*--host\s0\.0\.0\.0/);
    await expect(page.getByRole('img', { name: /QR/ })).toHaveCount(0);
    await expect(page.getByTestId('code').locator('[translate=no]')).not.toHaveCSS('font-family', /Press Start/);
  }
  await page.goto(`${hurried.url}/setup`);
  await expect(page.getByText('COINOP_HOST=0.0.0.0')).toBeVisible();
});

test('behind a published port the host is asked for the address once, and every link uses it @long', async ({
  page,
  context,
  hurried,
  relayTo,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { url } = await relayTo(hurried);
  await openRoom(page, url, { game: 'invaders' });
  const field = page.getByLabel("This computer's address");
  await field.fill('localhost');
  await field.press('Enter');
  await expect(page.getByText('localhost leads any other device to itself.')).toBeVisible();
  await expectAccessible(page);
  await field.fill(' 192,168,1,20 ');
  await field.press('Enter');

  const home = url.replace('127.0.0.1', '192.168.1.20');
  const code = await openRoom(page, url, { game: 'blocks' });
  await expect(page.getByRole('img', { name: 'QR code of the invite link' })).toBeVisible();
  await button(page, 'Copy invite').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${home}/r/${code}`);
  await page.goto(`${url}/profile`);
  await button(page, 'Move to another device').click();
  expect(await page.getByRole('textbox', { name: 'Transfer link' }).inputValue()).toContain(`${home}/profile#`);
});

test('someone who arrives by link confirms their name in one tap, or changes it, and is asked once @long', async ({
  newPerson,
  hurried,
}) => {
  const host = await SocketClient.create(hurried.url, { game: 'invaders' });
  const [ann, ben] = [await newPerson(phone), await newPerson(phone)];
  for (const page of [ann, ben]) await page.goto(`${hurried.url}/r/${host.ticket.code}`);
  await expect(button(ann, "That's me")).toBeInViewport();
  await expectAccessible(ann);
  await button(ann, "That's me").tap();
  await ben.getByLabel('Your name', { exact: true }).fill('Ben');
  await button(ben, "That's me").tap();
  await expect(players(ann).filter({ hasText: 'Ben' })).toHaveCount(1);
  await ann.reload();
  await expect(players(ann)).toHaveCount(3);
  for (const page of [ann, ben]) await expect(page.getByRole('region', { name: 'Welcome' })).toHaveCount(0);
});

test('a watch link works with a full stop after it, and in the code box @long', async ({ page, hurried }) => {
  const { ticket } = await SocketClient.create(hurried.url, { game: 'invaders' });
  await page.goto(`${hurried.url}/w/${ticket.watch}.`);
  await expect(screen(page, 'lobby').getByText('You are watching.')).toBeVisible();
  await page.goto(hurried.url);
  await expect(heading(page, /Pick a game/)).toBeVisible();
  await page.getByLabel('Room code').fill(`<${hurried.url}/w/${ticket.watch}>`);
  await page.keyboard.press('Enter');
  await expect(screen(page, 'lobby').getByText('You are watching.')).toBeVisible();
});
