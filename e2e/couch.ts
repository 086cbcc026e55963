import type { Locator, Page } from '@playwright/test';
import { SocketClient } from '../packages/server/src/testing/socket-client';
import { plugIn } from './gamepads';
import { button, fingersOf, joinRoom, openRoom, phone as phoneOptions } from './pages';
import { expect } from './platform';

export function places(page: Page): Locator {
  return page.getByRole('list', { name: 'On this screen' }).getByRole('listitem');
}

export function controllerOf(phone: Page): Locator {
  return phone.getByLabel('Controller', { exact: true }).and(phone.locator('section[data-phase]'));
}

/** Presses a device's join button, and waits for its player. */
export async function sitDown(page: Page, press: () => Promise<void>): Promise<void> {
  const before = await places(page).count();
  await press();
  await expect(places(page)).toHaveCount(before + 1);
}

export async function addController(newPerson, url: string, code: string, name: string): Promise<Page> {
  const phone = await newPerson(phoneOptions);
  await joinRoom(phone, url, code, name);
  await button(phone, "That's me").tap();
  // Where this button takes the place of that one, a quick tap counts as the second of two, and does nothing.
  await expect(async () => {
    await button(phone, 'Use as a controller').tap();
    await expect(phone.getByText('This phone is a controller.')).toBeVisible({ timeout: 3000 });
  }).toPass({ timeout: 15_000 });
  return phone;
}

/** A laptop with two pads, a phone as its controller, and a friend elsewhere, through whom a test sees the server's view. */
export async function seatFamily(page: Page, newPerson, url: string, choice) {
  const code = await openRoom(page, url, { ...choice, name: 'Ann' });
  const pads = [await plugIn(page), await plugIn(page)];
  for (const pad of pads) await sitDown(page, () => pad.press('x'));
  const phone = await addController(newPerson, url, code, 'Gran');
  const friend = await SocketClient.join(
    url,
    code,
    { name: 'Far' },
    { protocol: 'coinop.v1.json', hello: { person: true } },
  );
  const view = () => friend.snapshot?.view.public;
  return { code, pads, phone, fingers: await fingersOf(phone), friend, view };
}
