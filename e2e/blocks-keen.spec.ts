import type { Page } from '@playwright/test';
import { expectText, noteTexts, textsOn } from './canvas';
import {
  addBot,
  button,
  expectAccessible,
  expectPlaying,
  expectResults,
  joinRoom,
  openRoom,
  players,
  screen,
  startMatch,
  useName,
  watchTraffic,
} from './pages';
import { expect, heading, setPolicy, test } from './platform';

async function chooseOnHome(page: Page, url: string, offer: string, game = 'Action Blocks'): Promise<void> {
  await page.goto(url);
  await button(page, `Other ways to play: ${game}`).click();
  await button(page.getByRole('dialog'), offer).click();
}

/** Drops pieces in the middle until the board is out. */
async function topOut(page: Page, verdict = 'FULL'): Promise<void> {
  await page.evaluate((text) => delete Reflect.get(window, 'drawn')[text], verdict);
  while (!(verdict in (await textsOn(page)))) await page.keyboard.press('Space', { delay: 110 });
}

test('ten retries in a row each give a fresh board, and leave nothing behind @long', async ({ page, arcade }) => {
  const traffic = watchTraffic(page);
  await chooseOnHome(page, arcade.url, 'Sprint');
  await expectPlaying(page);
  for (let retry = 0; retry < 10; retry++) {
    const [{ id }, sentBefore] = [traffic.room.match, traffic.intents().length];
    await page.keyboard.press('KeyN');
    // Now and then the key is pressed twice.
    if (retry % 4 === 3) await page.keyboard.press('KeyN', { delay: 200 });
    await expect.poll(() => traffic.room.match?.id).not.toBe(id);
    await expect(async () => {
      await page.keyboard.press('Space', { delay: 30 });
      const since = traffic.intents().slice(sentBefore);
      const first = since.findLastIndex(({ from }) => from === 1);
      expect(first).not.toBe(-1);
      expect(since.slice(first).flatMap(({ frames }) => frames.flat())).toContain('drop');
    }).toPass({ intervals: [250], timeout: 30_000 });
  }
  await expect(page.getByRole('alert')).toHaveCount(0);

  const { id } = traffic.room.match;
  await page.keyboard.press('Escape');
  await button(page, 'Restart').click();
  await expect.poll(() => traffic.room.match?.id).not.toBe(id);
  await expectPlaying(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const secret = await page.evaluate(() => JSON.parse(localStorage.getItem('coinop:/profile') ?? ''));
  const profile = await page.request.get(`${arcade.url}/api/v1/profile`, {
    headers: { authorization: `Bearer ${secret}` },
  });
  expect((await profile.json()).matches).toEqual([]);
});

test('Dig is chosen on the home page, ends with a chart, and is what Play starts next time @long', async ({
  page,
  hurried,
}) => {
  await noteTexts(page);
  await chooseOnHome(page, hurried.url, 'Dig');
  await expectPlaying(page);
  await expectText(page, '0/18');
  await topOut(page);
  await expect(await expectResults(page)).toHaveText('Game over');
  await expect(page.getByRole('img', { name: /^Lines: / })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('KeyN');
  await expectPlaying(page);

  await page.goto(hurried.url);
  await expect(button(page, 'Play Action Blocks')).toHaveAccessibleDescription('Dig');
  await button(page, 'Play Action Blocks').click();
  await expectText(page, '0/18');
});

test('Blitz counts down, shows the figures that were turned on, and compares a split with the best @long', async ({
  page,
  hurried,
}) => {
  await noteTexts(page);
  await page.goto(`${hurried.url}/settings`);
  await page.getByText('Action Blocks').click();
  await page.getByText('Live figures, colours and shadow').click();
  for (const name of ['Pieces a second', 'Attack a minute', 'Keys a piece', 'Finesse faults'])
    await page.getByRole('checkbox', { name }).check();
  await chooseOnHome(page, hurried.url, 'Blitz');
  await expectPlaying(page);
  for (const text of ['1:59', '0.00 PPS', '0.0 APM', '0 FAULTS']) await expectText(page, text);
  await page.keyboard.press('Space', { delay: 30 });
  await expectText(page, '1.00 KPP');
  await expect.poll(() => textsOn(page), { timeout: 40_000 }).toHaveProperty(['1:29']);
  await topOut(page);
  await expectResults(page);
  // Two points for each row of the drop, of which gravity may have taken a few first.
  const splits = page.getByRole('region', { name: 'Splits' }).getByRole('listitem');
  await expect(splits).toHaveText([/^[23][02468]\s*$/]);
  const split = Number(await splits.textContent());

  await page.keyboard.press('KeyN');
  await expect.poll(() => textsOn(page), { timeout: 40_000 }).toHaveProperty([`-${split}`]);
});

test('Practice gives a fumbled piece again, takes a piece back, and has no leaderboard @long', async ({
  page,
  hurried,
}) => {
  await noteTexts(page);
  await chooseOnHome(page, hurried.url, 'Practice');
  await expectPlaying(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key, { delay: 40 });
  };
  await press('ArrowLeft', 'ArrowRight', 'Space');
  for (const text of ['JUST DROP', '1 FAULT']) await expectText(page, text);
  // The keys are shown while fewer than two pieces are down.
  const forgetHint = () => page.evaluate(() => delete Reflect.get(window, 'drawn')['U  undo']);
  await press('Space', 'Space', 'Space');
  await forgetHint();
  await press('KeyU');
  expect(await textsOn(page)).not.toHaveProperty(['U  undo']);
  await press('KeyU');
  await expectText(page, 'U  undo');
  await topOut(page);
  await expectResults(page);
  await expect(page.getByText('Practice sets no record.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Leaderboard' })).toHaveCount(0);
});

test('the chosen colours and shadow are drawn, at once and in the next match @long', async ({ page, hurried }) => {
  await openRoom(page, hurried.url, { game: 'blocks', mode: 'sprint' });
  await startMatch(page);
  const count = (colour: string) =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement, wanted) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let found = 0;
      for (let at = 0; at < data.length; at += 4) if (`${data[at]},${data[at + 1]},${data[at + 2]}` === wanted) found++;
      return found;
    }, colour);
  const [red, redShadow] = ['255,74,61', '102,30,24'];
  expect(await count(red)).toBe(0);
  await page.keyboard.press('Escape');
  await button(page, 'Keys and sound').click();
  await page.getByText('Live figures, colours and shadow').click();
  for (const shape of 'IOTJLSZ') await page.getByLabel(`Colour of ${shape}`).selectOption('Red');
  await expect.poll(() => count(red)).toBeGreaterThan(500);
  await page.getByLabel('Shadow', { exact: true }).selectOption('Solid');
  await page.reload();
  await expect.poll(() => count(redShadow)).toBeGreaterThan(200);
});

test('two play against two, with a handicap, and a team wins as one @long', async ({
  page: ann,
  newPerson,
  hurried,
}) => {
  const ben = await newPerson();
  await Promise.all([ann, ben].map(noteTexts));
  const traffic = watchTraffic(ann);
  const code = await openRoom(ann, hurried.url, { game: 'blocks', name: 'Ann' });
  await joinRoom(ben, hurried.url, code, 'Ben');
  await addBot(ann, 'expert');
  await addBot(ann, 'easy');
  await expect(ben.getByLabel('Team', { exact: true })).toHaveCount(0);
  await ann.getByLabel('Teams').selectOption('Two');
  for (const page of [ann, ben]) await page.getByLabel('Team', { exact: true }).selectOption('Blue');
  await expect(players(ben)).toContainText(['Blue', 'Blue', 'Red', 'Red']);
  await button(ann, 'Manage Ben').click();
  await ann.getByLabel('Handicap').fill('3');
  await expect.poll(() => traffic.room.members[1].handicap).toBe(3);
  await ann.keyboard.press('Escape');
  await startMatch(ann, ben);
  expect(traffic.room.match.handicaps).toEqual([0, 3, 0, 0]);

  await topOut(ann, 'OUT');
  expect(await textsOn(ann)).not.toHaveProperty('WINNER');
  await topOut(ben, '#3');
  await expect(await expectResults(ben)).toHaveText('Team Red wins');
  await expect(ben.getByRole('region', { name: 'Scores' }).getByRole('row')).toContainText([
    /Place/,
    /1st.*Red/,
    /1st.*Red/,
    /3rd.*Blue/,
    /3rd.*Blue/,
  ]);
  await expect(ben.getByRole('img', { name: /^Height of the stack/ }).locator('polyline')).toHaveCount(4);
});

test('two strangers meet by "Find a match", play for a rating, and play again @long', async ({
  page: ann,
  newPerson,
  startArcade,
}) => {
  const { url } = await startArcade('--speed', '5');
  const ben = await newPerson();
  const traffic = watchTraffic(ben);
  await Promise.all([useName(ann, url, 'Ann'), useName(ben, url, 'Ben'), noteTexts(ann), noteTexts(ben)]);
  await ben.addInitScript(() => localStorage.setItem('coinop:/loadouts', '{"blocks":{"repeatDelay":6}}'));
  await chooseOnHome(ann, url, 'Find a match');
  await expectPlaying(ann);
  await expect(ann.getByText('Looking for an opponent')).toBeVisible();

  await chooseOnHome(ben, url, 'Find a match');
  await expectText(ann, 'Ben');
  await expectPlaying(ann, ben);
  await expect(ann.getByText('Looking for an opponent')).toBeHidden();
  expect(traffic.room.match.seats).toMatchObject([{ name: 'Ann' }, { name: 'Ben', loadout: { repeatDelay: 6 } }]);
  await ann.keyboard.press('KeyN');
  await topOut(ben, 'OUT');
  await expect(await expectResults(ann)).toHaveText('You win');
  await expect(ann.getByText(/^Your rating is 1,\d+ \(\+\d+\), 1st/)).toBeVisible();
  await expectResults(ben);
  await expect(ben.getByText(/^Your rating is \d+ \(-\d+\), 2nd/)).toBeVisible();

  await button(ann, 'Ready').click();
  await ben.keyboard.press('Enter');
  await expectPlaying(ann, ben);

  await ann.goto(`${url}/leaderboards?game=blocks`);
  await expect(ann.getByRole('list', { name: 'Ratings' }).getByRole('listitem')).toContainText(['Ann', 'Ben']);
  await ann.getByLabel('Ranked by').selectOption("Winner's score");
  await expect(ann.getByRole('list', { name: 'Records' })).toContainText('Ann');
});

test('a room that its host opens can be joined from the home page @long', async ({ page, newPerson, startArcade }) => {
  const { url } = await startArcade();
  await openRoom(page, url, { game: 'invaders' });
  await setPolicy(page, 'Open to anyone', true);
  const stranger = await newPerson();
  await stranger.goto(url);
  await stranger.getByRole('link', { name: 'Join' }).click();
  await expect(players(page)).toHaveCount(2);
});

test('someone who joins a waiting stranger from the home page can ask to play them @long', async ({
  page,
  newPerson,
  startArcade,
}) => {
  const { url } = await startArcade('--speed', '5');
  await chooseOnHome(page, url, 'Find a match');
  await expect(page.getByText('Looking for an opponent')).toBeVisible();
  const stranger = await newPerson();
  await stranger.goto(url);
  await stranger.getByRole('link', { name: 'Join' }).click();
  await button(stranger, 'Play in the next match').click();
  await expect(screen(stranger, 'match')).toHaveAttribute('data-seated', 'true');
  await expect(page.getByText('Looking for an opponent')).toBeHidden();
});

test('a stock game is chosen on the home page, with the bot that it needs @long', async ({ page, hurried }) => {
  const traffic = watchTraffic(page);
  await chooseOnHome(page, hurried.url, 'Tanks', 'Game Maker');
  await expect(screen(page, 'match')).toBeVisible();
  expect(traffic.room).toMatchObject({ mode: 'versus', content: { title: 'Tanks' }, members: [{}, { bot: 'easy' }] });
  await page.goto(hurried.url);
  await expect(button(page, 'Play Game Maker')).toHaveAccessibleDescription('Tanks');
});

test('the retry key gives up no run of Java Knight, and its menu asks first @long', async ({ page, hurried }) => {
  const traffic = watchTraffic(page);
  await openRoom(page, hurried.url, { game: 'knight' });
  await startMatch(page);
  const { id } = traffic.room.match;
  await page.keyboard.press('KeyN');
  await button(page, 'Menu').click();
  await button(page, 'Restart').click();
  await expect(heading(page, 'Start a new run?')).toBeVisible();
  expect(traffic.sent.filter(({ type }) => type === 'restart')).toEqual([]);
  await button(page, 'Restart').click();
  await expect.poll(() => traffic.room.match?.id).not.toBe(id);
});
