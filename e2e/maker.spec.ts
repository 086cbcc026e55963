import { readFileSync } from 'node:fs';
import { expect, test } from './arcade';
import { corner, draft, drag, field, importFile, saveState, startFrom, stored } from './maker-pages';
import {
  button,
  expectAccessible,
  expectPlaying,
  expectResults,
  fingersOf,
  joinRoom,
  phone,
  players,
  screen,
  useName,
  watchTraffic,
} from './pages';

test('an author edits a starter and publishes it, and a friend plays it in co-op and remixes it @long', async ({
  arcade,
  page,
  browser,
}) => {
  const friend = await browser.newPage();
  const traffic = watchTraffic(friend);
  await useName(page, arcade.url, 'Ada');
  await startFrom(page, arcade.url, 'Drift');
  await field(page, 'Name').fill('<b>Short</b> Drift');
  await field(page, 'Time').fill('3,5');
  await page.getByText('Later levels').click();
  await field(page, 'The game is won after level').fill('1');

  await button(page, 'Map').click();
  const map = page.getByRole('application', { name: 'Map' });
  await drag(page, map, [40, 30], [2, 1], [6, 1]);
  await drag(page, map, [40, 30], [1, 2], [1, 3]);
  expect(await corner(page, 1, 4)).toEqual(['..#####.', '.#......', '.#......']);
  await button(page, 'Undo').click();
  expect(await corner(page, 1, 4)).toEqual(['..#####.', '........', '........']);

  await button(page, 'Share').click();
  await field(page, 'Show it in the gallery').check();
  await button(page, 'Publish').click();
  await expect(field(page, 'Link to the game')).toHaveValue(/\/maker\/g\/\w+$/);
  const link = await field(page, 'Link to the game').inputValue();
  await button(page, 'Play with friends').click();
  await expect(screen(page, 'lobby').getByRole('heading', { name: '<b>Short</b> Drift' })).toBeVisible();

  await joinRoom(friend, arcade.url, page.url().split('/').at(-1), 'Bo');
  await expect(players(page)).toHaveCount(2);
  await button(page, 'Start').last().click();
  await expect(screen(friend, 'match').locator('[data-phase]')).toBeVisible();
  await friend.keyboard.down('KeyA');
  await expect.poll(traffic.intents).toContainEqual({ x: -1, y: 0, fire: false, aim: null });
  await friend.keyboard.up('KeyA');
  await expect(await expectResults(friend)).toHaveText(/win/i);
  await page.close();

  // A score is listed once its replay has been verified.
  await expect(async () => {
    await friend.goto(link);
    await button(friend, '2 players').click();
    await expect(friend.getByRole('region', { name: 'High scores' })).toContainText('Ada, Bo', { timeout: 3000 });
  }).toPass();
  await expectAccessible(friend);
  await button(friend, 'Remix').click();
  await expect(field(friend, 'Name')).toHaveValue('<b>Short</b> Drift remix');
  expect(await corner(friend, 1, 2)).toEqual(['..#####.']);
  await button(friend, 'Share').click();
  await button(friend, 'Publish').click();
  await friend.getByRole('link', { name: 'See its page' }).click();
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('<b>Short</b> Drift remix');
  await expect(friend.getByText('A remix of <b>Short</b> Drift by Ada')).toBeVisible();

  await friend.getByRole('link', { name: '← Game Maker' }).click();
  await button(friend, 'Gallery').click();
  await expect(
    friend.getByRole('region', { name: 'Gallery' }).getByRole('listitem', { name: '<b>Short</b> Drift' }),
  ).toContainText('By Ada');
  await expectAccessible(friend);
  await friend.close();
});

test('no work is lost to a reload, another tab, a stale save or a lost connection @long', async ({
  arcade,
  page,
  context,
}) => {
  await startFrom(page, arcade.url, 'Swarm');
  await field(page, 'Name').fill('First');
  await page.reload();
  await expect(field(page, 'Name')).toHaveValue('First');
  await expect(saveState(page)).toHaveText('Draft kept in this browser');
  await page.route('**/api/**', (route) => route.abort());
  await button(page, 'Save').click();
  await expect(saveState(page)).toContainText('Not saved. The arcade does not answer');
  await page.unroute('**/api/**');
  await button(page, 'Save').click();
  await expect(saveState(page)).toHaveText('Saved as revision 1');

  const tab = await context.newPage();
  await tab.goto(page.url());
  await field(tab, 'Lives').fill('7');
  await expect(field(page, 'Lives')).toHaveValue('7');
  await tab.close();

  const headers = { authorization: `Bearer ${await stored(page, 'profile')}` };
  const mine = `${arcade.url}/api/v1/maker/mine`;
  const [{ id }] = await (await page.request.get(mine, { headers })).json();
  await page.request.post(`${mine}/${id}/revisions`, { headers, data: { game: { name: 'From my phone' }, after: 1 } });
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText('Nothing was saved: “From my phone”');
  await button(page, 'Save mine after it').click();
  await expect(saveState(page)).toHaveText('Saved as revision 3');
  await button(page, 'File').click();
  await button(page, 'Restore revision 2').click();
  await expect(field(page, 'Name')).toHaveValue('From my phone');
  await page.keyboard.press('Control+z');
  await expect(field(page, 'Name')).toHaveValue('First');
  await expect(saveState(page)).toHaveText('Saved as revision 3');

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await field(page, 'Lives').fill('8');
  await expect(saveState(page)).toContainText('This browser cannot keep the draft');
});

test('the editor marks wrong values, undoes every kind of edit, playtests, and imports what it exports @long', async ({
  arcade,
  page,
}) => {
  await page.goto(`${arcade.url}/maker`);
  await button(page, 'Surprise me').click();
  await expect(field(page, 'Name')).toBeVisible({ timeout: 90_000 });
  await button(page, 'Test').click();
  await expect(page.getByText('Passed. The first level can be finished.')).toBeVisible({ timeout: 60_000 });

  await button(page, 'File').click();
  await importFile(page, 'notes.txt', 'Dear diary');
  await expect(page.getByRole('dialog', { name: 'Not imported' })).toContainText('notes.txt: This is not a game');
  await page.keyboard.press('Escape');
  await importFile(page, 'mine.json', '{"format": "coinop-game", "name": "Mine",\n"lives": "many"}');
  await button(page, 'Game').click();
  await expect(field(page, 'Lives')).toHaveAccessibleDescription(/Line 2: lives cannot be "many"/);
  const imported = await draft(page);

  await field(page, 'Lives').fill('5');
  await field(page, 'Lives').fill('500');
  await expect(field(page, 'Lives')).toHaveAccessibleDescription(/from 1 to 99. Still using 5./);
  await page.getByRole('group', { name: 'These must be gone' }).getByLabel('treasure').uncheck();
  await button(page, 'Player').click();
  await field(page, 'Speed').fill('6');
  await button(page, 'Draw your own').click();
  await page.getByRole('application', { name: 'Sprite' }).press('Space');
  await button(page, 'Agents').click();
  await button(page, 'Add: Chaser').click();
  await page
    .getByRole('list', { name: 'Warnings' })
    .getByRole('button', { name: /won at once/ })
    .click();
  await expect(page.getByRole('group', { name: 'These must be gone' })).toHaveAccessibleDescription(/won at once/);
  await expectAccessible(page);
  const edited = await draft(page);
  expect(edited).toMatchObject({ lives: 5, player: { motion: { x: { speed: 6 }, y: { speed: 6 } } } });
  expect([edited.player.drawing.join(''), edited.agents.length]).toEqual([expect.stringMatching(/^1/), 3]);

  await button(page, 'Play it').click();
  await expect(page.locator('[data-use=play][data-phase=playing]')).toBeFocused();
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await button(page, 'File').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export as JSON').click()]);
  const exported = readFileSync(await download.path(), 'utf8');
  expect(JSON.parse(exported)).toEqual(edited);
  await page.keyboard.press('Escape');

  for (let step = 0; step < 6; step++) await page.keyboard.press('Control+z');
  expect(await draft(page)).toEqual(imported);
  for (let step = 0; step < 6; step++) await page.keyboard.press('Control+Shift+z');
  expect(await draft(page)).toEqual(edited);
  await page.getByRole('link', { name: 'All games' }).click();
  await importFile(page, download.suggestedFilename(), exported);
  await expect(field(page, 'Name')).toHaveValue('Mine');
  expect(await draft(page)).toEqual(edited);
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a game is painted, tried, published and played by touch alone @long', async ({ arcade, page }) => {
    const traffic = watchTraffic(page);
    const fingers = await fingersOf(page);
    await startFrom(page, arcade.url, 'Sky Guard', 'tap');
    await button(page, 'Map').tap();
    await button(page, 'Box').tap();
    const map = page.getByRole('application', { name: 'Map' });
    await map.scrollIntoViewIfNeeded();
    await fingers.down(1, map, { x: 1.5 / 30, y: 10.5 / 30 });
    await fingers.down(1, map, { x: 6.5 / 30, y: 11.5 / 30 });
    await fingers.up(1);
    await expect.poll(() => corner(page, 9, 13)).toEqual(['........', '.######.', '.######.', '........']);
    await expectAccessible(page);
    await button(page, 'Agents').tap();
    await expectAccessible(page);

    await button(page, 'Play it').tap();
    await expect(page.locator('[data-action=fire]')).toBeInViewport();
    await button(page, 'Stop playing').tap();
    await button(page, 'Share').tap();
    await button(page, 'Publish and play with friends').tap();
    await button(screen(page, 'lobby'), 'Start').last().tap();
    await expectPlaying(page);
    await fingers.down(1, page.locator('[data-action=right]'));
    await fingers.down(2, page.locator('[data-action=fire]'));
    await expect.poll(traffic.intents).toContainEqual({ x: 1, y: 0, fire: true, aim: null });
    await fingers.cancel();
    await expect.poll(() => traffic.intents().at(-1)).toEqual({ x: 0, y: 0, fire: false, aim: null });
  });
});
