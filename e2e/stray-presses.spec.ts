import { until } from '../packages/server/src/testing/socket-client';
import { button, expectPlaying, expectResults, openRoom, phone, screen, startMatch, watchTraffic } from './pages';
import { expect, test } from './platform';

test('a thumb that goes on tapping as the match ends presses nothing in the results', async ({
  newPerson,
  hurried,
}) => {
  const page = await newPerson({ ...phone, viewport: { width: 390, height: 664 } });
  const traffic = watchTraffic(page);
  await openRoom(page, hurried.url, { game: 'invaders' });
  // The taps come from within the page, so that a busy test runner leaves no pause between them.
  await button(page, 'Start').tap();
  await expect(screen(page, 'match')).toBeVisible();
  await page.evaluate(() => {
    const tapping = setInterval(
      () => document.body.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true })),
      50,
    );
    Object.assign(window, { tapping });
  });
  await expect(button(page, 'Restart')).toBeVisible({ timeout: 90_000 });
  for (const name of ['Restart', 'Quit', 'Restart']) {
    const { x, y, width, height } = await button(page, name).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  await page.keyboard.press('Enter');
  await page.evaluate('clearInterval(tapping)');
  await expectResults(page, 1000);
  expect(traffic.sent.filter(({ type }) => type === 'start' || type === 'leave')).toHaveLength(1);
  await button(page, 'Restart').tap();
  await expect(screen(page, 'match')).toBeVisible();
});

test("a chat line outlives the end of the match with its focus, and an input method's Esc @long", async ({
  page,
  startArcade,
}) => {
  const { url } = await startArcade('--seed', 'loss', '--speed', '2');
  const traffic = watchTraffic(page);
  await openRoom(page, url, { game: 'invaders' });
  await startMatch(page);
  await button(page, 'Players and chat').click();
  const field = page.getByLabel('Chat message');
  await field.pressSequentially('good ga');
  await field.dispatchEvent('keydown', { key: 'Escape', code: 'Escape', isComposing: true });
  await expect(screen(page, 'match').getByLabel('Chat message')).toBeFocused();

  await expectResults(page);
  await page.keyboard.type('me');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toHaveText('Host good game');
  expect(traffic.sent.filter(({ type }) => type === 'start')).toHaveLength(1);
});

test('a double tap in Java Knight spends one turn, and number keys work after a click on a tick box @long', async ({
  page,
  startArcade,
}) => {
  const { url } = await startArcade('--seed', 'phone');
  const traffic = watchTraffic(page);
  await openRoom(page, url, { game: 'knight' });
  await page.getByRole('checkbox').first().click();
  await page.keyboard.press('2');
  await page.keyboard.press('Enter');
  await expectPlaying(page);
  expect(traffic.room.members[0].loadout).toMatchObject({ hero: 'wizard' });
  const choices = page.getByRole('group', { name: 'Your choice' });
  for (const name of [/To Thornwood/, /Fight/]) {
    await expect(button(choices, name)).toBeVisible();
    await expect(choices).not.toHaveAttribute('aria-busy', 'true');
    await button(choices, name).click();
  }
  await expect(button(choices, /Heavy Attack/)).toBeVisible();
  await expect(choices).not.toHaveAttribute('aria-busy', 'true');

  // The second half of the tap comes as soon as the next turn is shown.
  const before = traffic.intents().length;
  await page.evaluate(async () => {
    const panel = document.querySelector('[data-turn]');
    const tap = () => panel.querySelector<HTMLElement>('fieldset button').click();
    const turned = new Promise((done) => new MutationObserver(done).observe(panel, { attributeFilter: ['data-turn'] }));
    tap();
    await turned;
    tap();
  });
  await button(page, 'Players and chat').click();
  await page.getByLabel('Chat message').fill('done');
  await page.keyboard.press('Enter');
  await until(() => traffic.sent.at(-1).type === 'chat');
  expect(traffic.intents()).toHaveLength(before + 1);
});
