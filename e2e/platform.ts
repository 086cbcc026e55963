import type { BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { ServerProcess } from '../packages/server/src/testing/server-process';
import { test as base, expect } from './arcade';
import { Relay } from './relay';

export { expect };

interface Fixtures {
  /** A page in a browser of its own, as another person has. */
  newPerson: (options?: BrowserContextOptions) => Promise<Page>;
  relayTo: (arcade: ServerProcess) => Promise<Relay>;
}

/**
 * On the `hurried` server a countdown is a blink and Invaders is lost in seconds, while Action Blocks keeps real
 * time. Any page that throws, or breaks the content policy, fails its test.
 */
export const test = base.extend<Fixtures, { hurried: ServerProcess }>({
  // Small, since a test browser paints in software.
  viewport: { width: 920, height: 440 },
  hurried: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const arcade = await ServerProcess.start(['--no-rate-limit', '--speed', '20', '--seed', 'platform']);
      await use(arcade);
      await arcade.dispose();
    },
    { scope: 'worker' },
  ],
  context: async ({ context }, use) => {
    const faults = collectFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },
  newPerson: async ({ browser }, use) => {
    const people: { context: BrowserContext; faults: string[] }[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      people.push({ context, faults: collectFaults(context) });
      return context.newPage();
    });
    await Promise.all(people.map(({ context }) => context.close()));
    expect(people.flatMap(({ faults }) => faults)).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  relayTo: async ({}, use) => {
    const relays: Relay[] = [];
    await use(async ({ port }) => {
      const relay = await Relay.start(port);
      relays.push(relay);
      return relay;
    });
    for (const relay of relays) relay.close();
  },
});

function collectFaults(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
  context.on('console', (line) => {
    if (line.type() === 'error' && !/Failed to load resource|WebSocket|Cross-Origin-Opener/.test(line.text()))
      faults.push(line.text());
  });
  return faults;
}

export function heading(page: Page, name: string | RegExp) {
  return page.getByRole('heading', { name, exact: true });
}

/** Test browsers never hide a tab, so this does what a real one would: no frames, and the event. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((isHidden) => {
    const held: FrameRequestCallback[] = Reflect.get(window, 'heldFrames') ?? [];
    const request = Reflect.get(window, 'realRequest') ?? window.requestAnimationFrame.bind(window);
    Object.assign(window, {
      heldFrames: held,
      realRequest: request,
      requestAnimationFrame: isHidden ? (callback: FrameRequestCallback) => -held.push(callback) : request,
    });
    if (!isHidden) for (const callback of held.splice(0)) request(callback);
    Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** Opens the host tools, sets one switch, and closes them. */
export async function setPolicy(page: Page, label: string, isOn: boolean): Promise<void> {
  await page.getByRole('button', { name: 'Host tools' }).click();
  await page.getByRole('checkbox', { name: label }).setChecked(isOn);
  await page.getByRole('button', { name: 'Done' }).click();
}

/** A test's server lets nobody else in, and so has no invitation until its host types an address. */
export async function giveAddress(page: Page, address = '192.168.1.20'): Promise<void> {
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByText('Use another address').click();
  await page.getByLabel("This computer's address").fill(address);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Close' }).click();
}
