import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { button } from './pages';

export const field = (page: Page, label: string): Locator => page.getByLabel(label, { exact: true });
export const saveState = (page: Page): Locator => page.getByRole('banner').getByRole('status');

export function stored(page: Page, name: string) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(`coinop:/${key}`) ?? 'null'), name);
}

/** The game as this browser has stored it. */
export async function draft(page: Page) {
  return (await stored(page, `draft ${page.url().split('/').at(-1)}`)).game;
}

/** The first eight cells of some rows of the first level. */
export async function corner(page: Page, fromRow: number, toRow: number): Promise<string[] | undefined> {
  return (await draft(page)).levels[0]?.map.slice(fromRow, toRow).map((row: string) => row.slice(0, 8));
}

export async function startFrom(
  page: Page,
  url: string,
  starter: string,
  press: 'click' | 'tap' = 'click',
): Promise<void> {
  await page.goto(`${url}/maker`);
  await button(page.getByRole('listitem', { name: starter }), 'Make it mine')[press]();
  await expect(field(page, 'Name')).toHaveValue(starter);
}

export async function drag(
  page: Page,
  board: Locator,
  cells: [number, number],
  from: number[],
  to: number[],
): Promise<void> {
  await board.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await board.boundingBox();
  const moveTo = ([column, row]: number[]) =>
    page.mouse.move(x + ((column + 0.5) * width) / cells[0], y + ((row + 0.5) * height) / cells[1]);
  await moveTo(from);
  await page.mouse.down();
  await moveTo(to);
  await page.mouse.up();
}

export function importFile(page: Page, name: string, text: string): Promise<void> {
  return page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

export async function startBlank(page: Page, url: string): Promise<void> {
  await page.goto(`${url}/maker`);
  await button(page, 'New game').click();
  await expect(field(page, 'Name')).toHaveValue('My game');
}

/** Publishes the draft by link, and returns the link. The dialog stays open. */
export async function publish(page: Page): Promise<string> {
  await button(page, 'Share').click();
  await button(page, 'Publish').click();
  await expect(field(page, 'Link to the game')).toHaveValue(/\/maker\/g\/\w+$/);
  return field(page, 'Link to the game').inputValue();
}

/** Presses one of the export buttons of the File dialog. */
export async function exportAs(page: Page, name: string): Promise<{ name: string; text: string }> {
  await button(page, 'File').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  await page.keyboard.press('Escape');
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}
