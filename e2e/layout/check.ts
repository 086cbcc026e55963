import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CDPSession, Locator, Page } from '@playwright/test';
import { pseudoLanguage } from '../../packages/client/messages/pseudo-locale';
import { test as base, expect } from '../platform';
import { trackCanvasText } from './canvas-text';
import { longNames, otherNames } from './names';
import { acceptPseudoLocale, findUntranslated } from './pseudo-locale';
import { findTextFaults, findUnmarkedChoices } from './text-faults';

export { expect };

interface Size {
  width: number;
  height: number;
  isPhone: boolean;
}

export const sizes = {
  upright: { width: 360, height: 640, isPhone: true },
  sideways: { width: 640, height: 360, isPhone: true },
  /** The narrowest window in which a room has two columns. */
  window: { width: 900, height: 700, isPhone: false },
  laptop: { width: 1280, height: 720, isPhone: false },
  desktop: { width: 1920, height: 1080, isPhone: false },
};
export type SizeName = keyof typeof sizes;
export const everySize = Object.keys(sizes) as SizeName[];

interface Wishes {
  /** For a screen that is only for some sizes. */
  at?: readonly SizeName[];
  /** For something that lies over the page on purpose, and is not a dialog. */
  within?: Locator;
  /** What must be whole and uncovered without scrolling, and at which sizes. */
  inSight?: [Locator, SizeName[]][];
}

const sessions = new WeakMap<Page, CDPSession>();

/** A phone has twice the pixels, and is touched. */
export async function resize(page: Page, { width, height, isPhone }: Size): Promise<void> {
  const cdp = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, cdp);
  const metrics = { width, height, deviceScaleFactor: isPhone ? 2 : 1, mobile: false };
  await cdp.send('Emulation.setDeviceMetricsOverride', metrics);
  await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: isPhone });
  await page.evaluate(async (isTouched) => {
    const touch = new PointerEvent('pointerdown', { pointerType: 'touch' });
    window.dispatchEvent(isTouched ? touch : new KeyboardEvent('keydown', { code: 'KeyJ', key: 'j' }));
    window.dispatchEvent(
      isTouched ? new PointerEvent('pointerup', touch) : new KeyboardEvent('keyup', { code: 'KeyJ' }),
    );
    await document.fonts.ready;
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    window.scrollTo(0, 0);
  }, isPhone);
}

/** Runs in the page. */
function findHidden(element: Element): string[] {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const isSeen = (y: number) => element.contains(document.elementFromPoint((left + right) / 2, y));
  return isSeen(top + 2) && isSeen(bottom - 2) ? [] : [`"${element.textContent?.trim().slice(0, 40)}" is out of sight`];
}

/** Faults that are still there after a moment: a number that floats past another is none. */
async function lasting(find: () => Promise<string[]>): Promise<string[]> {
  let faults = await find();
  for (let look = 0; look < 3 && faults.length > 0; look++) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const again = await find();
    faults = faults.filter((fault) => again.includes(fault));
  }
  return faults;
}

/** With `LAYOUT_SHOTS=FOLDER`, each screen is also saved there as a picture. */
async function saveShot(page: Page, name: string): Promise<void> {
  const folder = process.env.LAYOUT_SHOTS;
  if (!folder) return;
  const shot = await sessions.get(page)?.send('Page.captureScreenshot', { optimizeForSpeed: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name.replace(/\W+/g, '-')}.png`), shot?.data ?? '', 'base64');
}

/** Everything that is wrong with what the page shows now, at each size, and then in forced colours. */
export async function faultsOf(
  page: Page,
  name: string,
  { at: asked = everySize, within, inSight = [] }: Wishes = {},
): Promise<string[]> {
  const scope = within ?? page.locator('body');
  const faults: string[] = [];
  for (const size of asked) {
    await resize(page, sizes[size]);
    const found = await lasting(async () => {
      const wanted = inSight.filter(([, at]) => at.includes(size));
      const hidden = await Promise.all(wanted.map(([part]) => part.evaluate(findHidden)));
      const isPseudo = (await page.locator('html').getAttribute('lang')) === pseudoLanguage;
      const untranslated = isPseudo ? await findUntranslated(scope, [...longNames, ...otherNames]) : [];
      return [...hidden.flat(), ...untranslated, ...(await scope.evaluate(findTextFaults))];
    });
    faults.push(...found.map((fault) => `${size}: ${fault}`));
    await saveShot(page, `${name} ${size}`);
  }
  await page.emulateMedia({ forcedColors: 'active' });
  for (const size of process.env.LAYOUT_SHOTS ? asked : []) {
    await resize(page, sizes[size]);
    await saveShot(page, `${name} forced ${size}`);
  }
  await resize(page, sizes.laptop);
  faults.push(...(await scope.evaluate(findUnmarkedChoices)).map((fault) => `forced colours: ${fault}`));
  await page.emulateMedia({ forcedColors: null });
  return faults;
}

/** The test goes on after a fault, so that one run lists them all. It leaves the page at the laptop's size. */
export async function checkScreen(page: Page, name: string, wishes?: Wishes): Promise<void> {
  expect.soft(await faultsOf(page, name, wishes), name).toEqual([]);
}

function giveAddress(): void {
  if (location.protocol !== 'http:') return;
  localStorage.setItem('coinop:/address', JSON.stringify({ url: 'http://192.168.100.200:3000/', isTyped: true }));
}

/** With `hasAddress`, the page has been given an address to invite to, and so shows QR codes. */
export const test = base.extend<{ hasAddress: boolean }>({
  hasAddress: [true, { option: true }],
  // `resize` sets the size.
  viewport: null,
  actionTimeout: 15_000,
  page: async ({ page, hasAddress, locale }, use) => {
    if (locale === pseudoLanguage) acceptPseudoLocale(page);
    if (hasAddress) await page.context().addInitScript(giveAddress);
    await page.context().addInitScript(trackCanvasText);
    await resize(page, sizes.laptop);
    await use(page);
  },
});
