import { SocketClient } from '../packages/server/src/testing/socket-client';
import {
  button,
  expectAccessible,
  expectPlaying,
  expectResults,
  openRoom,
  phone,
  players,
  screen,
  startMatch,
} from './pages';
import { expect, heading, test } from './platform';

test("the browser's Back asks before it leaves a match, and home leads back to the room @long", async ({
  page,
  hurried,
}) => {
  await page.goto(hurried.url);
  await button(page, 'With friends: Action Blocks').click();
  const friend = await SocketClient.join(hurried.url, await page.getByTestId('code').innerText(), { name: 'Ann' });
  await expect(players(page)).toHaveCount(2);
  await startMatch(page);
  await page.goBack();
  await button(page.getByRole('dialog', { name: 'Quit the match?' }), 'Cancel').click();
  expect(friend.room.match.seats[0].quit).toBe(false);

  await page.goto(hurried.url);
  await expect(page.getByRole('list', { name: 'Your rooms' })).toContainText('Your match is on. With Ann');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Go back' }).click();
  await expect(screen(page, 'match')).toHaveAttribute('data-seated', 'true');
});

test('a solo run, the points and the room are each given up only after a yes @long', async ({ page, hurried }) => {
  await openRoom(page, hurried.url, { game: 'invaders' });
  await button(page, 'Start').click();
  await expectResults(page);
  await button(page, 'Host tools').click();
  await button(page, 'Reset points').click();
  await button(page, 'Cancel').click();
  await button(page, 'Done').click();
  await button(page, 'Leave').click();
  await button(page, 'Stay').click();
  await expect(players(page)).toHaveText(/1 pt/);

  await button(page, 'Lobby').click();
  await button(page, 'Java Knight').click();
  await expect(heading(page, 'Java Knight')).toBeVisible();
  await startMatch(page);
  await page.keyboard.press('Escape');
  await button(page, 'Quit').dblclick();
  await expect(page.getByRole('dialog', { name: 'Give up this run?' })).toBeVisible();
  await page.keyboard.press('Enter');
  await button(page, 'Resume').click();
  await expectPlaying(page);
});

test('a profile outlives the loss of what scripts stored, and a recovery code brings it anywhere @long', async ({
  page,
  newPerson,
  hurried,
}) => {
  await openRoom(page, hurried.url, { game: 'invaders', name: 'Grace' });
  await button(page, 'Start').click();
  await expectResults(page);
  await page.goto(`${hurried.url}/healthz`);
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${hurried.url}/profile`);
  await expect(page.getByRole('list', { name: 'Matches' })).toContainText('Invaders');
  await button(page, 'Get a recovery code').dblclick();
  const code = await page.getByTestId('recovery-code').innerText();
  await expectAccessible(page);

  const other = await newPerson(phone);
  await other.goto(`${hurried.url}/profile`);
  await button(other, 'Enter a recovery code').tap();
  await other.getByRole('textbox', { name: 'Recovery code' }).fill(code.slice(1));
  await button(other, 'Use it here').tap();
  await expect(other.getByRole('alert')).toHaveText(/4 groups of five letters/);
  await expectAccessible(other);
  await other.getByRole('textbox', { name: 'Recovery code' }).fill(code.toLowerCase().replaceAll('-', ' '));
  await button(other, 'Use it here').tap();
  await expect(other.getByRole('list', { name: 'Matches' })).toContainText('Invaders');
  await other.goto(hurried.url);
  await expect(other.getByLabel('Your name')).toHaveValue('Grace');
});
