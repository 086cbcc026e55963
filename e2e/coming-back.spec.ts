import type { Page } from '@playwright/test';
import { SocketClient } from '../packages/server/src/testing/socket-client';
import { checkScreen, expect, test } from './layout/check';
import {
  button,
  expectAccessible,
  expectPlaying,
  expectResults,
  joinRoom,
  openRoom,
  screen,
  startMatch,
} from './pages';

/** Drops pieces in the middle until the stack is full. */
async function topOut(page: Page): Promise<void> {
  while (await screen(page, 'match').isVisible()) {
    await page.keyboard.press('Space');
    await page.waitForTimeout(60);
  }
  await expectResults(page);
}

test('a daily challenge gives a line to share, a place on its board, a streak and an achievement @long', async ({
  page,
  startArcade,
}) => {
  const hurried = await startArcade('--speed', '10');
  await page.goto(hurried.url);
  await page.getByRole('link', { name: 'Daily' }).click();
  await button(page, /^Play Invaders/).click();
  await expect(page.getByText('Daily challenge: the same luck')).toBeVisible();
  // What a busy server answers before it has verified the match.
  const unverified = { bests: [], streak: { days: 0, longest: 0, lastDay: null }, achievements: [] };
  await page.route('**/profile/progress', (route) => route.fulfill({ json: unverified }), { times: 1 });
  await startMatch(page);
  await expectResults(page);
  await expect(page.getByTestId('share-line')).toHaveText(
    /^Daily challenge \d{4}-\d\d-\d\d · Invaders · \w+ · \d+ points · http.*\/daily$/,
  );
  await expect(page.getByText('Achieved: Today’s special')).toBeVisible();
  await checkScreen(page, 'daily results');

  await page.goto(`${hurried.url}/daily`);
  await expect(page.getByText('Daily streak: 1 day.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Records' }).getByRole('listitem').first()).toBeVisible();
  await expectAccessible(page);
  await checkScreen(page, 'daily');

  await openRoom(page, hurried.url, { game: 'invaders' });
  await startMatch(page);
  await expectResults(page);
  await page.goto(`${hurried.url}/profile`);
  await expect(page.getByRole('img', { name: /^Your best/ })).toBeVisible();
  await page.getByText('The others').click();
  await expect(page.getByRole('list', { name: 'The others' }).getByRole('listitem')).toHaveCount(25);
  await expectAccessible(page);
  await checkScreen(page, 'profile progress');
});

test('a replay is played on from its middle, alone and then with a friend @long', async ({ page, browser, arcade }) => {
  await openRoom(page, arcade.url, { game: 'blocks', mode: 'marathon' });
  await startMatch(page);
  await topOut(page);
  const replay = await page.getByRole('link', { name: 'Watch the replay' }).getAttribute('href');
  const openDialog = async (): Promise<void> => {
    await page.goto(replay);
    const position = page.getByLabel('Position');
    await position.fill(String(Math.floor(Number(await position.getAttribute('max')) / 2)));
    await button(page, 'Play from here').click();
  };
  await openDialog();
  await checkScreen(page, 'play from here');
  await button(page.getByRole('dialog'), 'Play').dblclick();
  await expectPlaying(page);
  await page.reload();
  await expectPlaying(page);
  await topOut(page);
  await expect(page.getByText('A match that goes on from a replay sets no record.')).toBeVisible();

  await openDialog();
  await button(page, 'With friends').click();
  await expect(page.getByText(/^Playing on from 0:0\d of a replay/)).toBeVisible();
  const friend = await browser.newPage();
  await joinRoom(friend, arcade.url, page.url().split('/').at(-1));
  await expect(friend.getByText(/^Playing on from/)).toBeVisible();
  await button(page, 'Play as usual').click();
  await expect(friend.getByText(/^Playing on from/)).toBeHidden();
  await friend.close();
});

test('a file is played on, and one of earlier rules says why not @long', async ({ page, arcade }) => {
  const open = async (name: string): Promise<void> => {
    await page.goto(`${arcade.url}/replay`);
    await page.locator('input[type=file]').setInputFiles(`packages/shared/fixtures/${name}.coinop`);
    await button(page, 'Play from here').click();
  };
  await open('blocks-sprint-rules-1');
  await expect(page.getByText('The rules have changed since this match')).toBeVisible();
  await open('knight-quest-rules-1');
  await page.getByLabel('Take the place of').selectOption({ label: 'Bot 2' });
  await button(page.getByRole('dialog'), 'Play').click();
  await expect(page.getByRole('group', { name: 'Your choice' })).toBeVisible();
});

test('a Sprint is raced against the ghost of a record, even one of earlier rules @long', async ({ page, arcade }) => {
  const entries = [{ match: 'old', names: ['Ada'], record: 61_000, at: 0 }];
  await page.route('**/api/v1/leaderboards/blocks/sprint*', (route) => route.fulfill({ json: { entries } }));
  const path = 'packages/shared/fixtures/blocks-sprint-rules-1.coinop';
  await page.route('**/api/v1/replays/old', (route) => route.fulfill({ path }));
  await page.goto(`${arcade.url}/leaderboards?game=blocks&mode=sprint`);
  await button(page, 'Race it').click();
  const ghost = page.getByRole('complementary', { name: 'Ghost' });
  await expect(ghost).toContainText('Set under earlier rules');
  const seconds = async (): Promise<number> => {
    const drawn = await ghost.locator('canvas').evaluate((canvas) => Reflect.get(canvas, 'drawnTexts') ?? []);
    return Number(drawn.findLast(({ text }) => /^0:\d\d\.\d$/.test(text))?.text.slice(2));
  };
  await expect.poll(seconds).toBeGreaterThan(4);
  await page.keyboard.press('KeyN');
  await expect.poll(seconds, { intervals: [100] }).toBeLessThan(4);
  await page.waitForTimeout(4000);
  await checkScreen(page, 'ghost');

  await page.goto(arcade.url);
  await button(page, 'Play Action Blocks').click();
  await expectPlaying(page);
  await expect(ghost).toBeHidden();
});

test("a race against a daily record is for the daily, and its ghost stays out of a friend's room @long", async ({
  page,
  arcade,
}) => {
  const entries = [{ match: 'old', names: ['Ada'], record: 61_000, at: 0 }];
  await page.route('**/api/v1/leaderboards/blocks/sprint*', (route) => route.fulfill({ json: { entries } }));
  const path = 'packages/shared/fixtures/blocks-sprint-rules-1.coinop';
  await page.route('**/api/v1/replays/old', (route) => route.fulfill({ path }));
  // Which mode is the day's depends on the day.
  await page.route('**/api/v1/daily', async (route) => {
    const json = await (await route.fetch()).json();
    json.challenges.find(({ game }) => game === 'blocks').mode = 'sprint';
    await route.fulfill({ json });
  });
  await page.goto(`${arcade.url}/daily`);
  const opening = page.waitForRequest((request) => request.method() === 'POST' && request.url().endsWith('/rooms'));
  await button(page, 'Race it').click();
  expect((await opening).postDataJSON()).toMatchObject({ game: 'blocks', daily: true });
  await expectPlaying(page);

  const friend = await SocketClient.create(arcade.url, { game: 'blocks', mode: 'sprint' });
  friend.send({ type: 'policy', seating: 'heats' });
  await joinRoom(page, arcade.url, friend.room.code, 'Ben');
  friend.send({ type: 'start' });
  await expectPlaying(page);
  await expect(page.getByRole('complementary', { name: 'Ghost' })).toBeHidden();
});
