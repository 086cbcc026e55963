import type { Page } from '@playwright/test';
import { expect, test } from './arcade';
import { draft, drag, field, publish, startBlank } from './maker-pages';
import { button, expectPlaying, expectResults, joinRoom, players, screen, startMatch, useName } from './pages';

// Whole games, made from the blank form with nothing but the editor.

/** Takes the blank form's ghosts and coins away. */
async function removeAgents(page: Page): Promise<void> {
  await button(page, 'Agents').click();
  await button(page, 'Remove Ghost').click();
  await button(page, 'Remove Coin').click();
}

/** Sets the size of the level, and returns a function that paints a box on it. */
async function resize(page: Page, columns: number, rows: number) {
  await button(page, 'Map').click();
  for (const [label, count] of Object.entries({ Columns: columns, Rows: rows })) {
    await field(page, label).fill(String(count));
    await field(page, label).press('Enter');
  }
  await button(page, 'Box').click();
  return async (brush: string, from: number[], to = from): Promise<void> => {
    await button(page.getByRole('group', { name: 'Brush' }), brush).click();
    await drag(page, page.getByRole('application', { name: 'Map' }), [columns, rows], from, to);
  };
}

test('a platformer of two levels, with a key and a door, is made, published and finished by a friend @long', async ({
  arcade,
  page,
  browser,
}) => {
  await useName(page, arcade.url, 'Ada');
  await startBlank(page, arcade.url);
  await field(page, 'Name').fill('Two doors');
  await button(page, 'Player').click();
  await field(page, 'Way of moving').selectOption('Under gravity');
  await removeAgents(page);
  await button(page, 'Rules').click();
  await button(page, 'Add: Key and door').click();
  await button(page, 'Add: Exit').click();
  await expect(page.getByRole('list', { name: 'Rules' }).getByRole('listitem').nth(1)).toContainText(
    'When Player touches Door, if Keys of the Player is at least 1: destroy the Door',
  );

  const paint = await resize(page, 14, 6);
  await paint('Wall', [0, 5], [13, 5]);
  await paint('Wall', [7, 1], [13, 3]);
  await paint('Wall', [3, 4]);
  await paint('Start 1', [1, 4]);
  await paint('Key', [8, 4]);
  await paint('Door', [10, 4]);
  await paint('Exit', [12, 4]);
  await button(page, 'Add a level').click();
  await button(page, 'As text').click();
  await field(page, 'Rows of the level').fill(
    ['##############', '#......#######', '#......#######', '#......#######', '#🔑.1....d...e#', '##############'].join(
      '\r\n',
    ),
  );
  await field(page, 'What is “🔑”?').selectOption('Key');
  await button(page, 'Use these rows').click();
  await field(page, 'A line before it').fill('The key is behind you.');
  expect((await draft(page)).levels.map(({ map }) => map[4])).toEqual(['#1.#....k.d.e.', '#k.1....d...e#']);
  await button(page, 'Test').click();
  await expect(page.getByText('Passed. Every level can be finished.')).toBeVisible({ timeout: 60_000 });
  const link = await publish(page);
  await page.close();

  const friend = await browser.newPage();
  await useName(friend, arcade.url, 'Bo');
  await friend.goto(link);
  await button(friend, 'Play').click();
  await expectPlaying(friend);
  const headline = screen(friend, 'results').getByRole('heading', { level: 1 });
  // Running right and jumping is enough for the first level, and ends at the second level's door.
  await friend.keyboard.down('ArrowRight');
  for (let jump = 0; jump < 12; jump++) {
    await friend.keyboard.press('ArrowUp', { delay: 250 });
    await friend.waitForTimeout(1000);
  }
  await friend.keyboard.up('ArrowRight');
  await expect(headline).toBeHidden();
  await friend.keyboard.press('ArrowLeft', { delay: 3000 });
  await friend.keyboard.down('ArrowRight');
  await expect(await expectResults(friend, 20_000)).toHaveText(/win/i);
  await expect(screen(friend, 'results')).toContainText('Level 2 was the last.');
  await friend.close();
});

test('a duel for two is made, published and won by a friend @long', async ({ arcade, page, browser }) => {
  await useName(page, arcade.url, 'Ada');
  await startBlank(page, arcade.url);
  await field(page, 'Name').fill('High noon');
  await field(page, 'Lives').fill('1');
  await field(page, 'Players are').selectOption('Against each other');
  await field(page, 'Rounds').fill('1');
  await field(page, 'Most players').fill('2');
  await field(page, 'When some things are all gone').uncheck();
  await removeAgents(page);
  await button(page, 'Rules').click();
  await button(page, 'Add a rule').click();
  await field(page, 'First thing').selectOption('Bullet');
  await field(page, 'Second thing').selectOption('Player');
  await field(page, 'Add a condition').selectOption('Whether they are rivals');
  await field(page, 'Add an action').selectOption('Lose a life');
  await field(page, 'Who').selectOption('the Player');
  const paint = await resize(page, 12, 7);
  await paint('Start 1', [2, 3]);
  await paint('Start 2', [10, 3]);
  await expect(page.getByRole('list', { name: 'Warnings' })).toBeHidden();
  await publish(page);
  await button(page, 'Play with friends').click();
  await expect(screen(page, 'lobby').getByRole('heading', { name: 'High noon' })).toBeVisible();

  const friend = await browser.newPage();
  await joinRoom(friend, arcade.url, page.url().split('/').at(-1), 'Bo');
  await expect(players(page)).toHaveCount(2);
  await startMatch(page, friend);
  await friend.keyboard.press('ArrowLeft', { delay: 100 });
  await friend.keyboard.down('Space');
  // Well before the round's time is up, which would be a draw.
  await expect(await expectResults(page, 30_000)).toHaveText(/Bo wins/);
  await expect(await expectResults(friend)).toHaveText(/You win/);
  await friend.close();
});
