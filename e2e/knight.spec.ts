import type { Locator, Page } from '@playwright/test';
import { SocketClient, until } from '../packages/server/src/testing/socket-client';
import { createRng } from '../packages/shared/src/engine/rng';
import { decide } from '../packages/shared/src/games/knight/bot';
import { expect, test } from './arcade';
import { playByKeys, viewOf, watch } from './knight';
import { button, expectAccessible, expectPlaying, expectResults, joinRoom, openRoom, phone, startMatch } from './pages';

function panel(page: Page): Locator {
  return page.locator('[data-turn]');
}

/** The menu, once it is past the moment in which a press counts as half of a double tap. */
async function menu(page: Page): Promise<Locator> {
  const choices = page.getByRole('group', { name: 'Your choice' });
  await expect(choices).toHaveAttribute('aria-busy', 'false');
  return choices;
}

async function choose(page: Page, key: number): Promise<void> {
  await menu(page);
  await page.keyboard.press(`Digit${key}`);
}

function heard(page: Page): Locator {
  return page.getByRole('status', { name: 'This turn' });
}

function log(page: Page): Locator {
  return page.getByRole('region', { name: 'Battle log' });
}

test('number keys play from hero selection to the Dragon’s death, through a server crash @long', async ({
  page,
  startArcade,
}) => {
  test.slow();
  const arcade = await startArcade('--seed', '13', '--no-rate-limit');
  const rng = createRng('roads');
  const code = await openRoom(page, arcade.url, { game: 'knight' });
  await expect(page.getByText('A Dragon has cursed the land of Javanest')).toBeVisible();
  await page.keyboard.press('Digit2');
  await expect(button(page, /Wizard/)).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await page.keyboard.press('Digit4');
  await expectPlaying(page);

  await choose(page, 5);
  await expect(page.getByText('Needs 3 keys; you have 0.')).toHaveCount(2);
  await expect(panel(page)).toHaveAttribute('data-turn', '0');

  await playByKeys(
    page,
    await watch(arcade.url, code),
    rng,
    (view) => view.victories === 2 && view.heroes[0].mana < 50,
  );
  await expect(heard(page)).toHaveText(/Wizard, \d+ of \d+ HP, \d+ mana\..* HP\. Next: \w+ for \d+\./);
  await expectAccessible(page);
  const before = await panel(page).textContent();
  await arcade.restart();
  await page.reload();
  await expectPlaying(page);
  await expect(panel(page)).toHaveText(before);

  await playByKeys(page, await watch(arcade.url, code), rng, ({ stage }) => stage === 'won' || stage === 'lost');
  await expect(heard(page)).toContainText('The Dragon is slain');
  await choose(page, 0);
  await expect(await expectResults(page)).toHaveText('The curse is broken');
});

for (const names of [['Ada'], ['Ada', 'Bo']]) {
  // Two pages that draw a hundred turns need the machine to themselves.
  const tag = names.length > 1 ? '@alone' : '@long';
  test(`an Expedition of ${names.length} is played to its end, through a reload ${tag}`, async ({
    page,
    browser,
    startArcade,
  }) => {
    test.slow();
    const { url } = await startArcade('--seed', 'roads', '--no-rate-limit');
    const code = await openRoom(page, url, { game: 'knight', mode: 'expedition', name: 'Ada' });
    const pages = [page];
    for (const name of names.slice(1)) {
      pages.push(await (await browser.newContext(phone)).newPage());
      await joinRoom(pages[1], url, code, name);
      await button(pages[1], /Assassin/).tap();
      await expect(button(pages[1], /Assassin/)).toHaveAttribute('aria-pressed', 'true');
    }
    await startMatch(...pages);
    const watcher = await watch(url, code);
    const play = (isDone) =>
      Promise.all(pages.map((each, seat) => playByKeys(each, watcher, createRng('roads'), isDone, seat)));

    await play(({ stage, journey }) => stage === 'spoils' && journey.day > 1);
    await expect(button(page, /Take none/)).toBeVisible();
    await expectAccessible(page);
    const offers = await (await menu(page)).textContent();
    await page.reload();
    await expect(await menu(page)).toHaveText(offers);

    await play(({ stage }) => stage === 'won' || stage === 'lost');
    // A party's luck depends on who presses first.
    const isWon = names.length === 1 || (await viewOf(watcher)).stage === 'won';
    await expect(heard(page)).toContainText(isWon ? 'The Dragon is slain' : 'The quest ends here.');
    for (const each of pages) await choose(each, 0);
    await expect(await expectResults(page)).toHaveText(isWon ? 'The curse is broken' : 'The quest is lost');
    for (const guest of pages.slice(1)) await guest.context().close();
  });
}

test('two heroes vote on a road and share a fight', async ({ page, browser, startArcade }) => {
  const { url } = await startArcade('--seed', 'party');
  const guest = await (await browser.newContext()).newPage();
  await joinRoom(guest, url, await openRoom(page, url, { game: 'knight', name: 'Ada' }), '<b>Bo</b>');
  await button(guest, /Assassin/).click();
  await expect(button(guest, /Assassin/)).toHaveAttribute('aria-pressed', 'true');
  await startMatch(page, guest);

  await choose(page, 3);
  await expect(button(guest, /To Bean Fields/)).toContainText('1 vote');
  await expect(page.getByText(/\d+ s · Waiting for <b>Bo<\/b>/)).toBeVisible();
  await choose(guest, 3);
  for (const each of [page, guest]) {
    await expect(log(each)).toContainText('You come to Bean Fields.');
    await choose(each, 1);
  }
  for (const each of [page, guest]) await expect(panel(each)).toHaveAttribute('data-stage', 'fight');
  await expect(heard(page)).toHaveText(/(Next: \w+ for \d+ on (Ada|<b>Bo<\/b>)\..*){2}/);

  await choose(page, 2);
  await menu(guest);
  // The menu also works with arrows, as it does with a gamepad.
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter'])
    await guest.keyboard.press(key);
  for (const each of [page, guest])
    await expect(log(each)).toContainText(/Ada’s Heavy Attack hits.*<b>Bo<\/b> fades from sight/);
  await guest.context().close();
});

test('a hero who keeps missing turns is told that a bot chooses, and any key takes the seat back @long', async ({
  page,
  startArcade,
}) => {
  const { url } = await startArcade('--speed', '20');
  const friend = await SocketClient.join(url, await openRoom(page, url, { game: 'knight' }));
  await startMatch(page);
  for (const turn of [0, 1]) {
    const view = await viewOf(friend, (each) => each.turn === turn);
    friend.send({ type: 'intent', intent: decide('hard', view, 1, createRng('idle')) });
  }
  const notice = page.getByText('A bot is choosing for you.');
  await expect(notice).toBeVisible();
  await page.keyboard.press('KeyX');
  await expect(notice).toBeHidden();
  await until(() => friend.room.match.seats[0].control === 'player');
});

test.describe('on a phone', () => {
  test.use(phone);

  test('touch alone begins a quest, fights, and continues it from home @long', async ({ page, startArcade }) => {
    const { url } = await startArcade('--seed', 'phone');
    await page.goto(url);
    await button(page, 'Play Java Knight').tap();
    await button(page, /Assassin/).tap();
    await expect(button(page, /Assassin/)).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'Start').tap();
    await expectPlaying(page);
    await button(await menu(page), /To Thornwood/).tap();
    await expect(log(page)).toContainText('bars the way');
    await button(await menu(page), /Fight/).tap();
    await expect(button(page, /Heal/)).toContainText('Your HP is full.');
    await button(await menu(page), /Heavy Attack/).tap();
    await expect(heard(page)).toContainText(/Assassin’s Heavy Attack hits .* 52 mana/);
    for (const choice of await page.getByRole('group', { name: 'Your choice' }).getByRole('button').all())
      await expect(choice).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    const before = await panel(page).textContent();
    await button(page, 'Menu').tap();
    await button(page, 'Save and leave').tap();
    await page.getByRole('main').getByText('Continue', { exact: true }).tap();
    await expectPlaying(page);
    await expect(panel(page)).toHaveText(before);
  });
});
