import type { Page } from '@playwright/test';
import { SocketClient, until } from '../../packages/server/src/testing/socket-client';
import { button } from '../pages';
import { checkScreen, expect } from './check';
import { longNames } from './names';

/** Fills a room up to `count` players, of whom the page is the first. */
export async function addGuests(url: string, code: string, count: number): Promise<SocketClient[]> {
  const guests: SocketClient[] = [];
  const options = { protocol: 'coinop.v1.json', hello: { person: true } };
  for (const name of longNames.slice(1, count)) guests.push(await SocketClient.join(url, code, { name }, options));
  return guests;
}

/** In Action Blocks, the guests stack up to the top one after another. The second and third last go together, and share a place. */
export async function knockOut(guests: SocketClient[]): Promise<void> {
  await until(() => guests[0].snapshot?.tick >= 30);
  for (const [index, guest] of guests.entries()) {
    const frames = [...Array(index === guests.length - 2 ? index - 1 : index).fill([]), ...Array(18).fill(['drop'])];
    guest.send({ type: 'intent', intent: { corrections: 0, from: 1, frames } });
  }
}

/** Opens a dialog by its button, checks it, and closes it. */
export async function checkDialog(page: Page, opener: string | RegExp, name: string): Promise<void> {
  const dialogs = page.getByRole('dialog');
  await button(page, opener).last().click();
  await expect(dialogs.last()).toBeVisible();
  await checkScreen(page, name);
  await page.keyboard.press('Escape');
}
