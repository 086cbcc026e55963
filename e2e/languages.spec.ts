import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { localesFolder } from '../packages/client/messages/catalogues';
import { until } from '../packages/server/src/testing/socket-client';
import { createRng } from '../packages/shared/src/engine/rng';
import { expectText, noteTexts } from './canvas';
import { playByKeys, watch } from './knight';
import { draft } from './maker-pages';
import { button, expectPlaying, joinRoom, openRoom, screen } from './pages';
import { expect, heading, test } from './platform';

const read = (language: string) => JSON.parse(readFileSync(`${localesFolder}/${language}.json`, 'utf8'));
const [de, uk, fr] = ['de', 'uk', 'fr'].map(read);
const languageOf = (page: Page) => page.locator('html');

test('a German and a Ukrainian share a Knight fight and its result @long', async ({ newPerson, startArcade }) => {
  test.slow();
  const { url } = await startArcade('--seed', '13', '--no-rate-limit');
  const people = [
    { page: await newPerson({ locale: 'de-AT' }), words: de },
    { page: await newPerson({ locale: 'uk' }), words: uk },
  ];
  const pages = people.map(({ page }) => page);
  for (const page of pages) await noteTexts(page);
  const code = await openRoom(pages[0], url, { game: 'knight', options: { short: true }, name: 'Jörg' });
  await joinRoom(pages[1], url, code, 'Оксана');
  await button(pages[0], de.Start).last().click();
  await expectPlaying(...pages);
  const watcher = await watch(url, code);
  const play = (isDone) =>
    Promise.all(pages.map((page, seat) => playByKeys(page, watcher, createRng('roads'), isDone, seat)));

  await play(({ stage }) => stage === 'fight');
  for (const { page, words } of people) {
    await expect(button(page, new RegExp(words['Light Attack']))).toBeVisible();
    await expect(page.getByRole('region', { name: words['Battle log'] })).toContainText(words['The fight is on.']);
    await expectText(page, words['FIGHT!']);
  }
  await play(({ stage }) => stage === 'won');
  for (const { page, words } of people) {
    await expect(page.locator('[data-turn] [aria-busy=false]')).toContainText(words['Close the tale']);
    await page.keyboard.press('Digit0');
  }
  const reason =
    'The Dragon is slain and the curse is broken. All over Javanest, people wake in their own shapes again.';
  for (const { page, words } of people) {
    await expect(screen(page, 'results')).toContainText(words[reason]);
    await expect(screen(page, 'results')).toContainText(words.Knight);
    await expect(screen(page, 'results')).toContainText('Оксана');
  }
  expect(await until(() => watcher.result)).toMatchObject({ reason, phrase: { key: reason } });
});

test('only the chosen language loads, in pieces, and the settings override the browser', async ({
  newPerson,
  arcade,
}) => {
  const page = await newPerson({ locale: 'de-CH' });
  const pieces: string[] = [];
  page.on('request', (request) => pieces.push(...(request.url().match(/(?<=words-).*(?=-\w+\.json)/) ?? [])));
  await page.goto(`${arcade.url}/settings`);
  await expect(heading(page, de.Settings)).toBeVisible();
  expect(pieces.filter((piece) => !piece.startsWith('de-') || /knight|maker|server/.test(piece))).toEqual([]);
  await page.getByLabel(de.Language, { exact: true }).selectOption({ label: 'Українська' });
  await button(page, de['Switch language']).click();
  await expect(heading(page, uk.Settings)).toBeVisible();
  await page.goto(`${arcade.url}/r/CDFHJM`);
  await expect(heading(page, uk['Room not found'])).toBeVisible();
  await expect(
    page.getByText(uk['There is no such room. Check the code; a room closes when it has been empty for a while.']),
  ).toBeVisible();
});

test("the TV channel loads the words for the server's results @long", async ({ newPerson, arcade }) => {
  const page = await newPerson({ locale: 'de' });
  const loading = page.waitForResponse(/words-de-server/, { timeout: 15_000 });
  await page.goto(`${arcade.url}/tv`);
  expect((await loading).ok()).toBe(true);
});

test("an unknown language gets the operator's default, or English, as does one that will not load", async ({
  newPerson,
  startArcade,
}) => {
  const { url } = await startArcade('--admin-password', 'a long password');
  const page = await newPerson({ locale: 'is' });
  await page.goto(`${url}/settings`);
  await expect(heading(page, 'Settings')).toBeVisible();
  const headers = { authorization: 'Bearer a long password' };
  await expect(await page.request.patch(`${url}/api/v1/admin/policy`, { headers, data: { language: 'fr' } })).toBeOK();
  await page.reload();
  await expect(heading(page, fr.Settings)).toBeVisible();
  await expect(languageOf(page)).toHaveAttribute('lang', 'fr');
  await page.route(/words-/, (route) => route.abort());
  await page.reload();
  await expect(heading(page, 'Settings')).toBeVisible();
});

test('the maker takes a number as a German types it, and asks about one that is ambiguous @long', async ({
  newPerson,
  arcade,
}) => {
  const page = await newPerson({ locale: 'de' });
  await page.goto(`${arcade.url}/maker`);
  await button(page, de['New game']).click();
  await page.getByLabel(de.Name, { exact: true }).fill('Weg damit');
  await page.getByLabel(de.Name, { exact: true }).clear();
  await expect.poll(async () => (await draft(page)).name).toBe(de['thing|My game']);
  await button(page, de.Player).click();
  const speed = page.getByLabel(de.Speed, { exact: true }).first();
  await speed.fill('2.125');
  await expect(page.getByText(/2,125.*2125/)).toBeVisible();
  await speed.fill('2,125');
  await speed.blur();
  await expect(speed).toHaveValue('2,125');
  await expect(speed).toHaveAttribute('aria-invalid', 'false');
});

test('the pixel face has every character that a translation brings', async ({ page, arcade }) => {
  const brought = readdirSync(localesFolder).flatMap((file) =>
    Object.entries<string>(read(file.replace('.json', ''))).flatMap(([key, text]) =>
      [...text, ...text.toUpperCase()].filter((character) => !key.includes(character)),
    ),
  );
  await page.goto(`${arcade.url}/settings`);
  const lacking = await page.evaluate(
    async (characters) => {
      await document.fonts.load('100px "Press Start 2P"', characters.join(''));
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      // Each of its glyphs is one square wide, whichever face stands behind it.
      const isSquare = (character, behind) =>
        Math.round(
          Object.assign(context, { font: `100px "Press Start 2P", ${behind}` }).measureText(character).width,
        ) === 100;
      return characters.filter((character) => !isSquare(character, 'monospace') || !isSquare(character, 'serif'));
    },
    [...new Set(brought), 'ש'],
  );
  expect(lacking).toEqual(['ש']);
});
