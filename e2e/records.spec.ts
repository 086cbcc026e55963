import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, expectAccessible, expectResults, openRoom, phone } from './pages';
import { expect, heading, test } from './platform';

/** Loses a solo match, and returns the address of its replay. */
async function finishMatch(page: Page, url: string, name: string): Promise<string> {
  await openRoom(page, url, { game: 'invaders', name });
  await page.keyboard.press('Enter');
  await expectResults(page);
  return (await page.getByRole('link', { name: 'Watch the replay' }).getAttribute('href')) ?? '';
}

test('a replay plays, pauses, seeks, steps, changes speed, downloads, and opens from a file @long', async ({
  page,
  hurried,
}) => {
  await page.goto(await finishMatch(page, hurried.url, 'Ada'));
  const position = page.getByLabel('Position');
  const picture = (): Promise<string> =>
    page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
      return canvas.toDataURL();
    });
  await expect(position).not.toHaveValue('0');
  await button(page, 'Pause').click();
  await position.fill('100');
  const atHundred = await picture();
  await button(page, 'Step forward').click();
  await expect(position).toHaveValue('101');
  await page.keyboard.press(',');
  await button(page, 'Step back').click();
  await expect(position).toHaveValue('99');
  await page.keyboard.press('ArrowRight');
  await expect(position).toHaveValue('199');
  expect(await picture()).not.toBe(atHundred);
  await expectAccessible(page);

  await expect(page.getByLabel('Speed').getByRole('option')).toHaveText(['0.25×', '0.5×', '1×', '2×', '4×', '8×']);
  await page.getByLabel('Speed').selectOption('8×');
  await page.keyboard.press('Tab');
  await button(page, 'Play').press('Space');
  const last = (await position.getAttribute('max')) ?? '';
  await expect(position).toHaveValue(last);
  await expect(button(page, 'Play')).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(download.suggestedFilename()).toMatch(/^invaders-.+\.coinop$/);
  const bytes = readFileSync(await download.path());
  await page.goto(`${hurried.url}/replay`);
  const choose = (buffer: Buffer) =>
    page.locator('[type=file]').setInputFiles({ name: 'a.coinop', mimeType: 'application/octet-stream', buffer });
  await choose(bytes.subarray(0, -10));
  await expect(page.getByText(/This replay is truncated/)).toBeVisible();
  await choose(bytes);
  await expect(position).toHaveAttribute('max', last);
  await button(page, 'Result').click();
  await expect(page.getByRole('dialog').getByRole('table')).toContainText('Ada');
});

test('a match in a room that was open while the profile was deleted reaches the new profile @long', async ({
  page,
  context,
  hurried,
}) => {
  await openRoom(page, hurried.url, { game: 'invaders' });
  const profile = await context.newPage();
  await profile.goto(`${hurried.url}/profile`);
  await button(profile, 'Delete everything').click();
  const rejoined = page.waitForResponse('**/join');
  await button(profile, 'Delete').click();
  await rejoined;
  await page.bringToFront();
  await page.keyboard.press('Enter');
  await expectResults(page);
  await profile.reload();
  await expect(profile.getByRole('list', { name: 'Matches' })).toContainText('Invaders · CampaignLost');
});

test('a record reaches the leaderboard and the profile, which moves by a link that works once, and can be deleted @long', async ({
  page,
  newPerson,
  hurried,
}) => {
  // Other tests leave their records on this server, so no other may use this name.
  const replay = await finishMatch(page, hurried.url, 'Radia');
  await page.goto((await page.getByRole('link', { name: 'Leaderboard' }).getAttribute('href')) ?? '');
  const entry = page.getByRole('list', { name: 'Records' }).getByRole('listitem').filter({ hasText: 'Radia' });
  // The record is entered once its replay has been verified.
  await fetch(replay.replace('/replay/', '/api/v1/replays/'));
  await button(page, 'Today').click();
  await expect(entry.getByRole('link')).toHaveAttribute('href', new URL(replay).pathname);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Profile' }).click();
  await expect(page.getByRole('list', { name: 'Matches' })).toContainText('Invaders · CampaignLost');
  await button(page, 'Move to another device').click();
  const link = await page.getByRole('textbox', { name: 'Transfer link' }).inputValue();
  expect(link).toMatch(/\/profile#key=.+/);
  await expectAccessible(page);

  const other = await newPerson(phone);
  await other.goto(link);
  await button(other, 'Use it here').tap();
  await expect(other.getByRole('list', { name: 'Bests' }).getByRole('listitem')).toHaveCount(1);
  await expect(other).toHaveURL(`${hurried.url}/profile`);
  await expectAccessible(other);
  await other.goto(hurried.url);
  await expect(other.getByLabel('Your name')).toHaveValue('Radia');
  await other.goto(link);
  await button(other, 'Use it here').tap();
  await expect(other.getByRole('alert')).toHaveText(/has been used/);
  await button(other, 'Cancel').tap();

  await button(other, 'Delete everything').tap();
  await button(other, 'Delete').tap();
  await expect(other.getByText(/The matches that you finish/)).toBeVisible();
  await page.reload();
  await expect(page.getByText(/The matches that you finish/)).toBeVisible();
  await expect(heading(page, 'Profile')).toBeVisible();
});

test('a leaderboard shows a record that is verified late, and keeps it when the link is lost @long', async ({
  page,
  arcade,
}) => {
  const answers = [[], [{ match: '0123456789abcdef', names: ['Zoé'], record: 810, at: 0 }]];
  await page.route('**/leaderboards/invaders/*', (route) =>
    answers.length > 0 ? route.fulfill({ json: { entries: answers.shift() } }) : route.abort(),
  );
  const lost = page.waitForEvent('requestfailed', (request) => request.url().includes('/leaderboards/invaders/'));
  await page.goto(`${arcade.url}/leaderboards?game=invaders`);
  const records = page.getByRole('list', { name: 'Records' });
  await expect(records).toHaveText(/Zoé.*810/);
  await lost;
  await page.waitForTimeout(500);
  await expect(records).toHaveText(/Zoé.*810/);
});

test('players are told when the server is not saving, and that their result is not saved @long', async ({
  page,
  hurried,
}) => {
  let lastResult = '';
  let tell = (_message: string): void => {};
  await page.routeWebSocket(/ws/, (socket) => {
    tell = (message) => socket.send(message);
    socket.connectToServer().onMessage((message) => {
      if (typeof message === 'string' && message.includes('"saved":true')) lastResult = message;
      socket.send(message === lastResult ? lastResult.replace('"saved":true', '"saved":false') : message);
    });
  });
  await openRoom(page, hurried.url, { game: 'invaders', options: { level: 3 } });
  tell(JSON.stringify({ type: 'notice', code: 'not-saving', message: 'The disk is full.' }));
  await page.keyboard.press('Enter');
  await expectResults(page);
  await expect(page.getByRole('alert')).toHaveText([/This result is not saved yet/, 'The disk is full.']);
  await expect(page.getByText('A match with changed options sets no record.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Watch the replay' })).toBeHidden();

  tell(JSON.stringify({ type: 'notice', code: 'saving-again', message: 'Saving again.' }));
  tell(lastResult);
  await expect(page.getByRole('link', { name: 'Watch the replay' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
