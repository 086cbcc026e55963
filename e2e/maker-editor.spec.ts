import type { Page } from '@playwright/test';
import { expect, test } from './arcade';
import { draft, exportAs, field, importFile, publish, saveState, startBlank, startFrom } from './maker-pages';
import { button, expectAccessible, fingersOf, phone, screen, useName } from './pages';

async function showOwnGames(page: Page) {
  await page.getByRole('link', { name: 'All games' }).click();
  return page.getByRole('region', { name: 'Your games' }).getByRole('listitem');
}

test('the form reads 1,000 as meant, and its shortcuts work on a Russian layout @long', async ({ arcade, page }) => {
  await startBlank(page, arcade.url);
  const bonus = field(page, 'Bonus for a level');
  await bonus.fill('1,000');
  await bonus.blur();
  await expect(bonus).toHaveValue('1000');
  expect((await draft(page)).level.bonus).toBe(1000);

  const cdp = await page.context().newCDPSession(page);
  const [control, shift] = [2, 8];
  const press = (code: string, key: string, modifiers: number) =>
    cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, modifiers });
  await press('KeyZ', 'я', control);
  await expect(bonus).toHaveValue('100');
  await press('KeyZ', 'Я', control + shift);
  await expect(bonus).toHaveValue('1000');
  // On a German layout Z is where Y is, and the letter decides.
  await press('KeyY', 'z', control);
  await expect(bonus).toHaveValue('100');
  await press('KeyS', 'ы', control);
  await expect(saveState(page)).toHaveText('Saved as revision 1');

  await button(page, 'Agents').click();
  await button(page, 'Coin').click();
  await expect(field(page, 'Name')).toHaveValue('Coin');
  await expect(page.getByText(/Default: ghost/i)).toHaveCount(0);
});

test('an import leaves the draft alone, a new revision warns of its scores, and a list says what it knows @long', async ({
  arcade,
  page,
}) => {
  await startBlank(page, arcade.url);
  await field(page, 'Name').fill('मेरा खेल');
  expect((await exportAs(page, 'Export as JSON')).name).toBe('मेरा-खेल.json');
  await publish(page);
  await expect(page.getByText('starts with an empty table')).toBeHidden();
  await button(page, 'Close').click();
  await field(page, 'In a sentence').fill('Not saved yet.');
  await button(page, 'Share').click();
  await expect(page.getByText('starts with an empty table')).toBeVisible();
  await button(page, 'Close').click();

  await button(page, 'File').click();
  await importFile(page, 'other.json', '{"format": "coinop-game", "name": "Other"}');
  await expect(field(page, 'Name')).toHaveValue('Other');
  await page.reload();
  const games = await showOwnGames(page);
  await expect(games).toContainText([/Other.*Draft in this browser/, /मेरा खेल.*Published, with unsaved changes/]);
  await page.route('**/maker/mine', (route) => route.abort());
  await page.reload();
  await expect(games.last()).toContainText('Saved, and perhaps published');
  await page.unroute('**/maker/mine');
  await games.last().getByRole('link', { name: 'Edit' }).click();
  await expect(field(page, 'In a sentence')).toHaveValue('Not saved yet.');
});

test('credit goes with a remix into its file and back, and not to what is imported from there @long', async ({
  arcade,
  page,
}) => {
  await useName(page, arcade.url, 'Ada');
  await startFrom(page, arcade.url, 'Flap');
  await page.goto(await publish(page));
  await button(page, 'Remix').click();
  const credit = page.getByText('A remix of Flap by Ada');
  await expect(credit).toBeVisible();
  const { name, text } = await exportAs(page, 'Export as JSON');
  await button(page, 'File').click();
  await importFile(page, 'other.json', '{"format": "coinop-game", "name": "Other"}');
  await expect(field(page, 'Name')).toHaveValue('Other');
  await expect(credit).toBeHidden();
  await button(page, 'File').click();
  await importFile(page, name, text);
  await expect(field(page, 'Name')).toHaveValue('Flap remix');
  await page.goto(await publish(page));
  await expect(credit).toBeVisible();
});

test('a lobby chooses stock games, the gallery’s and its host’s, and goes back to one that it had @long', async ({
  startArcade,
  page,
  browser,
}) => {
  const { url } = await startArcade();
  const author = await browser.newPage();
  await startBlank(author, url);
  await field(author, 'Name').fill('By link');
  const link = await publish(author);
  await startBlank(author, url);
  await field(author, 'Name').fill('Listed');
  await button(author, 'Share').click();
  await field(author, 'Show it in the gallery').check();
  await button(author, 'Publish').click();
  await expect(field(author, 'Link to the game')).toBeVisible();
  await author.close();

  await startBlank(page, url);
  await page.goto(link);
  await button(page, 'Play with friends').click();
  const expectChosen = (name: string) =>
    expect(screen(page, 'lobby').getByRole('heading', { name, level: 2 })).toBeVisible();
  await expectChosen('By link');
  for (const [shelf, name] of Object.entries({ 'Stock games': 'Tanks', Gallery: 'Listed', 'Your games': 'My game' })) {
    await button(page, 'Choose another game').click();
    await button(page, shelf).click();
    await page.getByRole('listitem', { name }).getByRole('button').click();
    await expectChosen(name);
  }
  await button(page, 'Choose another game').click();
  await button(page, 'By link').click();
  await expectChosen('By link');
});

test('the tour leads through five steps, and the preview lights a rule, counts and steps @long', async ({
  arcade,
  page,
}) => {
  await startBlank(page, arcade.url);
  const tour = page.getByRole('region', { name: 'Tour' });
  await button(tour, 'Take the tour').click();
  for (const section of ['Game', 'Player', 'Rules', 'Map', 'Test']) {
    await expect(button(page, section)).toHaveAttribute('aria-pressed', 'true');
    await button(tour, /Next|Done/).click();
  }
  await expect(tour).toBeHidden();

  await button(page, 'Rules').click();
  await page.getByText('Counters', { exact: true }).click();
  await button(page, 'Add a counter').click();
  await button(page, 'Add a rule').click();
  await field(page, 'What sets it off').selectOption('A timer repeats');
  await field(page, 'Seconds').fill('0');
  await field(page, 'Add an action').selectOption('Change a counter');
  await page.getByRole('combobox', { name: 'Counter', exact: true }).selectOption('Counter');
  await button(page, 'Pause').click();
  // Any change starts the preview again.
  await field(page, 'Number').fill('7');
  const preview = page.getByRole('region', { name: 'Preview' });
  const rule = page.getByRole('list', { name: 'Rules' }).getByRole('listitem');
  await expect(preview).toContainText('Counter 0');
  await expect(rule).not.toHaveAttribute('data-lit');
  await button(page, 'Step').click();
  await button(page, 'Step').click();
  await expect(preview).toContainText('Counter 14');
  await expect(rule).toHaveAttribute('data-lit');
  await button(page, 'Remove Counter').click();
  await expect(rule).toContainText('It names “Counter”, and the game has nothing of that name');
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a swipe over the map scrolls and paints nothing, and the map zooms @long', async ({ arcade, page }) => {
    const fingers = await fingersOf(page);
    await startFrom(page, arcade.url, 'Tanks', 'tap');
    await button(page, 'Map').tap();
    const map = page.getByRole('application', { name: 'Map' });
    await map.scrollIntoViewIfNeeded();
    const [before, { y, width }] = [await draft(page), await map.boundingBox()];
    for (const share of [0.9, 0.7, 0.5, 0.3]) await fingers.down(1, map, { x: 0.5, y: share });
    await fingers.up(1);
    await expect.poll(async () => (await map.boundingBox()).y).toBeLessThan(y);
    expect(await draft(page)).toEqual(before);
    await button(page, 'Zoom in').tap();
    await expect.poll(async () => (await map.boundingBox()).width).toBeGreaterThan(1.4 * width);
  });
});

for (const [width, height, forcedColors] of [
  [360, 640, 'none'],
  [640, 360, 'none'],
  [1024, 768, 'active'],
  [1920, 1080, 'none'],
] as const) {
  test(`the screens fit ${width} × ${height}, with forced colours ${forcedColors} @long`, async ({ arcade, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ forcedColors, colorScheme: 'dark', reducedMotion: 'reduce' });
    await page.goto(`${arcade.url}/maker`);
    await expect(button(page, 'Gallery')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await startFrom(page, arcade.url, 'Dungeon');
    for (const section of ['Game', 'Map', 'Player', 'Agents', 'Rules']) {
      await button(page, section).click();
      if (section === 'Rules') await page.getByRole('list', { name: 'Rules' }).getByRole('button').first().click();
      await expectAccessible(page);
    }
    await page.goto(await publish(page));
    await expect(button(page, 'Play')).toBeVisible();
    await expectAccessible(page);
  });
}
