import { statSync } from 'node:fs';
import { adminPassword, asOperator, gameOf, hideAndRestore, openList, publishAs, signIn } from './console';
import { field, startBlank } from './maker-pages';
import { button, expectAccessible, joinRoom, openRoom, screen, startMatch } from './pages';
import { expect, heading, test } from './platform';

const withConsole = ['--admin-password', adminPassword];

test('a reported game and a rude name stay hidden until they are restored @long', async ({
  page,
  newPerson,
  startArcade,
}) => {
  const arcade = await startArcade(...withConsole);
  const { url } = arcade;
  const pages = { rude: page, friend: await newPerson(), operator: await newPerson() };
  await hideAndRestore({ url, ...pages, consoleAt: async () => url, restart: () => arcade.restart('SIGKILL') });
  expect(arcade.output).not.toMatch(/Tür|Nasty|Rude/);
});

test('the console signs in, tells everyone, drains, closes a room and backs up @long', async ({
  page,
  newPerson,
  startArcade,
}) => {
  const { url } = await startArcade(...withConsole);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(decodeURIComponent(request.url())));
  await page.goto(`${url}/admin`);
  await page.getByLabel("The operator's password").fill('guess');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('That is not the password.');
  await signIn(page, url);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Set-up' })).toContainText('COINOP_HOST=0.0.0.0');
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a backup').click()]);
  expect(statSync(await download.path()).size).toBeGreaterThan(100_000);

  const [player, visitor] = [await newPerson(), await newPerson()];
  await openRoom(player, url, { game: 'blocks', mode: 'marathon' });
  await startMatch(player);
  await button(page, 'Policy').click();
  for (const [label, text] of [
    ['A notice to everyone', 'Lunch at <i>noon</i>'],
    ["The arcade's name", 'Класс 4b'],
    ['A link to its rules', 'https://school.example/rules'],
  ]) {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press('Enter');
    await expect(page.getByText(JSON.stringify(text))).toBeVisible();
    if (label.includes('notice')) await expect(player.getByText(text)).toBeVisible();
  }
  await page.getByLabel('Java Knight').click();
  await expect(page.getByLabel('Java Knight')).not.toBeChecked();
  await visitor.goto(url);
  await expect(visitor.getByRole('list', { name: 'Games' }).getByRole('heading')).toHaveText([
    'Invaders',
    'Action Blocks',
    'Game Maker',
  ]);
  await expect(visitor).toHaveTitle('Класс 4b');
  await expect(visitor.getByText('Lunch at <i>noon</i>')).toBeVisible();
  await expect(visitor.getByRole('link', { name: 'Rules' })).toHaveAttribute('href', 'https://school.example/rules');

  await button(page, 'Now').click();
  await button(page, 'Begin a drain').dblclick();
  await expect(page.getByText('Draining: 1 match is still running.')).toBeVisible();
  await button(visitor, 'Play Invaders').click();
  await expect(visitor.getByText('starts nothing new')).toBeVisible();
  const rooms = await openList(page, 'Rooms');
  const [watching] = await Promise.all([
    page.waitForEvent('popup'),
    rooms.getByRole('link', { name: 'Watch' }).click(),
  ]);
  await expect(screen(watching, 'match')).toBeVisible();
  await button(rooms, 'Close the room').click();
  await button(page.getByRole('dialog'), 'Close the room').click();
  for (const each of [player, watching])
    await expect(each.getByText('The operator has closed this room.')).toBeVisible();
  await button(page, 'Now').click();
  await expect(page.getByText('Drained. It is safe to stop and upgrade.')).toBeVisible();
  expect(asked.join()).not.toContain('Tür');
});

test('behind the password, a maker is asked once, publishes and plays their own game @long', async ({
  page,
  newPerson,
  startArcade,
}) => {
  const { url } = await startArcade(...withConsole, '--password', 'Sésame');
  await asOperator(url, 'PATCH', '/policy', { gallery: 'password' });
  await startBlank(page, url);
  await button(page, 'Share').click();
  await page.getByLabel('Show it in the gallery').check();
  await button(page, 'Publish and play with friends').click();
  for (const typed of ['sesame', 'Sésame']) {
    await field(page, 'Password').fill(typed);
    await button(page, 'Go on').click();
    if (typed === 'sesame') await expect(page.getByText('That is not the password.')).toBeVisible();
  }
  await expect(screen(page, 'lobby').getByRole('heading', { name: 'My game' })).toBeVisible();
  const [guest, code] = [await newPerson(), page.url().split('/').at(-1)];
  await joinRoom(guest, url, code);
  await expect(heading(guest, 'My game')).toBeVisible();

  await guest.goto(`${url}/maker?show=gallery`);
  await button(guest, 'Cancel').click();
  await button(guest, 'Try again').click();
  await field(guest, 'Password').fill('Sésame');
  await button(guest, 'Go on').click();
  await expect(guest.getByRole('listitem', { name: 'My game' })).toBeVisible();
});

test('a game that waits for approval can be played in its room, read, and approved @long', async ({
  page,
  newPerson,
  startArcade,
}) => {
  const { url } = await startArcade(...withConsole);
  await asOperator(url, 'PATCH', '/policy', { gallery: 'approval' });
  await publishAs(url, 'Eve', { ...gameOf('Other'), about: 'Something hidden in here' });
  await startBlank(page, url);
  await button(page, 'Share').click();
  await page.getByLabel('Show it in the gallery').check();
  await button(page, 'Send for approval').click();
  await expect(page.getByText('It waits for the operator’s approval.')).toBeVisible();
  await button(page, 'Play with friends').click();
  await expect(heading(page, 'My game')).toBeVisible();

  const operator = await newPerson();
  await signIn(operator, url);
  const waiting = await openList(operator, 'Approvals');
  await button(waiting.first(), 'Look').click();
  await expect(operator.getByRole('list', { name: 'Its words' })).toContainText('Something hidden in here');
  await operator.keyboard.press('Escape');
  // The second row moves up under the second tap.
  await button(waiting.first(), 'Decline').dblclick({ delay: 150 });
  await expect(waiting).toHaveCount(1);
  await button(waiting, 'Approve').click();
  await expect(waiting).toHaveCount(0);
  await page.goto(`${url}/maker?show=gallery`);
  await expect(page.getByRole('region', { name: 'Gallery' }).getByRole('heading')).toHaveText(['My game']);
});

test("a pupil brings a draft to the room's shelf, and the class plays it with the gallery closed @long", async ({
  page,
  newPerson,
  startArcade,
}) => {
  const { url } = await startArcade(...withConsole);
  await asOperator(url, 'PATCH', '/policy', { gallery: 'closed' });
  const code = await openRoom(page, url, { game: 'maker', name: 'Teacher' });
  const pupil = await newPerson();
  await startBlank(pupil, url);
  await field(pupil, 'Name').fill('Homework');
  await field(pupil, 'Name').blur();
  await joinRoom(pupil, url, code, 'Pia');
  await button(page, 'Choose another game').click();
  await expect(button(page, 'Gallery')).toHaveCount(0);
  await button(page, "This room's shelf").click();
  await button(pupil, 'Bring a game').click();
  await button(pupil, 'Put on the shelf').dblclick();
  await expect(button(pupil, 'Take off')).toBeVisible();
  const tile = page.getByRole('listitem', { name: 'Homework' });
  await expect(tile).toContainText('By Pia');
  await button(tile, 'Choose').click();
  await startMatch(page, pupil);
});

test('the settings offer no keys for a cabinet that is switched off @long', async ({ page, startArcade }) => {
  const { url } = await startArcade('--admin-password', adminPassword);
  await asOperator(url, 'PATCH', '/policy', { hiddenCabinets: ['invaders'] });
  await page.goto(`${url}/settings`);
  await expect(button(page, 'Action Blocks')).toBeVisible();
  await expect(button(page, 'Invaders')).toBeHidden();
});
