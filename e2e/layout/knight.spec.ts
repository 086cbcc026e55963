import type { Page } from '@playwright/test';
import { SocketClient, until } from '../../packages/server/src/testing/socket-client';
import { createRng } from '../../packages/shared/src/engine/rng';
import { decide } from '../../packages/shared/src/games/knight/bot';
import { addBot, button, expectPlaying, expectResults, openRoom, players, startMatch } from '../pages';
import { checkScreen, everySize, expect, test } from './check';
import { longNames } from './names';
import { addGuests } from './party';

const [name] = longNames;

function menu(page: Page) {
  return page.getByRole('group', { name: 'Your choice' });
}

/** Waits out the moment in which a press counts as half of a double tap. */
async function press(page: Page, title: RegExp): Promise<void> {
  await expect(menu(page)).toHaveAttribute('aria-busy', 'false');
  await button(menu(page), title).click();
}

function checkQuest(page: Page, screen: string, at = everySize): Promise<void> {
  return checkScreen(page, `knight ${screen}`, { at, inSight: [[menu(page), everySize]] });
}

/** Returns a function with which the hard bot takes over the page's place until something holds, and hands it back. */
async function standIn(page: Page, url: string, code: string) {
  const [{ token }] = await page.evaluate(() => JSON.parse(localStorage.getItem('coinop:/places') ?? ''));
  const rng = createRng('roads');
  return async (isDone: (view) => boolean): Promise<void> => {
    await page.goto('about:blank');
    const bot = await SocketClient.join(url, code, { name, token }, { protocol: 'coinop.v1.json' });
    const latest = () => bot.snapshot?.view.public;
    const progress = () => JSON.stringify([latest().turn, latest().heroes[0]]);
    for (let view = await until(latest); !isDone(view); view = latest()) {
      const before = progress();
      const [{ hp, choice }] = view.heroes;
      if (hp > 0 && !choice) bot.send({ type: 'intent', intent: decide('hard', view, 0, rng) });
      await until(() => progress() !== before);
    }
    await page.goto(`${url}/r/${code}`);
    await expectPlaying(page);
  };
}

for (const [hero, count] of [
  ['Assassin', 1],
  ['Knight', 2],
  ['Wizard', 4],
] as const) {
  test(`Java Knight's map and fight for ${count}, as the ${hero} @long`, async ({ page, startArcade }) => {
    const { url } = await startArcade('--seed', 'party', '--no-rate-limit');
    const guests = await addGuests(url, await openRoom(page, url, { game: 'knight', name }), count);
    await expect(players(page)).toHaveCount(count);
    await button(page, new RegExp(`${hero} \\d`)).click();
    await startMatch(page);
    const choose = async (title: RegExp, intent: object, turn: number): Promise<void> => {
      for (const guest of guests) guest.send({ type: 'intent', intent: { ...intent, turn: turn - 1 } });
      await press(page, title);
      await expect(page.locator('[data-turn]')).toHaveAttribute('data-turn', String(turn));
      await page.keyboard.press('KeyS');
    };
    await choose(/To Thornwood/, { action: 'move', target: 1 }, 1);
    await checkQuest(page, `map of ${count}`);
    await choose(/Fight/, { action: 'fight' }, 2);
    await checkQuest(page, `fight of ${count}`);
  });
}

test("Java Knight's gate, Dragon and results @long", async ({ page, startArcade }) => {
  const { url } = await startArcade('--seed', '13', '--no-rate-limit');
  const code = await openRoom(page, url, { game: 'knight', options: { short: true }, name });
  await startMatch(page);
  const playUntil = await standIn(page, url, code);
  await playUntil(({ stage, keys }) => stage === 'road' && keys.length === 3);
  await press(page, /To the Castle/);
  await expect(page.locator('[data-stage=gate]')).toBeVisible();
  await checkQuest(page, 'gate');
  await playUntil(({ foes }) => foes.some(({ kind }) => kind === 'dragon'));
  await checkQuest(page, 'dragon');
  await playUntil(({ stage }) => stage === 'won' || stage === 'lost');
  // The tale closes by itself after 12 s, which on a busy machine is not enough for every size.
  await checkQuest(page, 'end', ['upright', 'sideways', 'window']);
  await expectResults(page);
  await checkScreen(page, 'knight results');
});

for (const count of [1, 4]) {
  test(`an Expedition's screens for ${count} @long`, async ({ page, startArcade }) => {
    test.slow();
    const { url } = await startArcade('--seed', 'roads', '--no-rate-limit', '--speed', '10');
    const code = await openRoom(page, url, { game: 'knight', mode: 'expedition', name });
    for (let bots = 1; bots < count; bots++) await addBot(page, 'hard');
    await expect(players(page)).toHaveCount(count);
    await checkScreen(page, `expedition lobby of ${count}`);
    await startMatch(page);
    await checkQuest(page, `expedition start of ${count}`);
    const playUntil = await standIn(page, url, code);
    const left = {
      spoils: ({ stage }) => stage === 'spoils',
      event: ({ stage }) => stage === 'event',
      shop: ({ stage }) => stage === 'shop',
      drop: ({ heroes }) => heroes[0].relics.length > 5,
      map: ({ stage, journey }) => stage === 'map' && journey.day > 7,
      fight: ({ foes }) => foes.length >= 3 && foes[0].turns > 1 && foes[0].traits.length > 1,
    };
    while (Object.keys(left).length > 0) {
      let screen: string | undefined;
      await playUntil((view) => {
        screen = Object.keys(left).find((each) => left[each](view));
        return screen !== undefined;
      });
      await checkQuest(page, `expedition ${screen} of ${count}`);
      delete left[screen];
    }
  });
}
