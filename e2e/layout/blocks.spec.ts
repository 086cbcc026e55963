import { addBot, button, expectPlaying, expectResults, openRoom, screen, startMatch } from '../pages';
import { checkScreen, expect, resize, sizes, test } from './check';
import { longNames } from './names';
import { addGuests } from './party';

const [name] = longNames;
const everyFigure = JSON.stringify({ pieces: true, attack: true, keys: true, finesse: true, shadow: 'solid' });

test('the ways to play, and a mode that is remembered @long', async ({ page, arcade }) => {
  await page.goto(arcade.url);
  for (const game of ['Game Maker', 'Action Blocks']) {
    await page.keyboard.press('Escape');
    await button(page, `Other ways to play: ${game}`).click();
    await expect(button(page, 'Close')).toBeVisible();
    await checkScreen(page, `ways to play ${game}`);
  }
  await resize(page, sizes.upright);
  await button(page, 'Find a match').dispatchEvent('click');
  await expectPlaying(page);
  await checkScreen(page, 'looking for an opponent');
  await page.evaluate(() => localStorage.setItem('coinop:/last-solo', '{"blocks":{"mode":"marathon","bots":[]}}'));
  await page.goto(arcade.url);
  await expect(page.getByText('Marathon')).toBeVisible();
  await checkScreen(page, 'home with a last mode');
});

test('Dig with every figure, its settings and its results @long', async ({ page, arcade }) => {
  await page.addInitScript((look) => localStorage.setItem('coinop:/blocks-look', look), everyFigure);
  await openRoom(page, arcade.url, { game: 'blocks', mode: 'dig', options: { devices: true }, name });
  await checkScreen(page, 'lobby of six modes');
  await startMatch(page);
  await checkScreen(page, 'dig');
  await button(page, 'Menu').click();
  await checkScreen(page, 'menu alone');
  await button(page, 'Keys and sound').click();
  await page.getByText('Live figures, colours and shadow').click();
  await checkScreen(page, 'preferences');
  await button(page, 'Done').click();
  await button(page.getByRole('dialog'), 'Resume').click();
  while (await screen(page, 'match').isVisible()) await page.keyboard.press('Space', { delay: 200 });
  await expectResults(page);
  await checkScreen(page, 'results with a chart');
});

test('teams with both sets of items, from the lobby to the results @long', async ({ page, arcade }) => {
  await page.addInitScript((look) => localStorage.setItem('coinop:/blocks-look', look), everyFigure);
  const options = { teams: 'two', itemSet: 'both', devices: true };
  const code = await openRoom(page, arcade.url, { game: 'blocks', options, name });
  await addBot(page, 'expert');
  await addGuests(arcade.url, code, 2);
  await addBot(page, 'expert');
  await checkScreen(page, 'lobby of teams');
  await startMatch(page);
  await checkScreen(page, 'teams');
  await expectResults(page);
  await checkScreen(page, 'results of teams');
});
