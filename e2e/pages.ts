import { AxeBuilder } from '@axe-core/playwright';
import { type BrowserContextOptions, expect, type Locator, type Page } from '@playwright/test';
import { applyPatch } from '../packages/shared/src/protocol/patches';
import type { CreateRoom } from '../packages/shared/src/protocol/routes';

/** For `test.use` or `newPage`. */
export const phone = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
} satisfies BrowserContextOptions;

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function screen(page: Page, name: 'lobby' | 'match' | 'cup' | 'results' | 'replay' | 'demo'): Locator {
  return page.locator(`[data-screen=${name}]`);
}

/** Sets the name that the page will play under. Call it before the page opens the arcade. */
export async function useName(page: Page, url: string, name: string): Promise<void> {
  const key = `coinop:${new URL(`${url}/`).pathname}name`;
  await page.addInitScript(([item, value]) => localStorage.setItem(item, value), [key, JSON.stringify(name)]);
}

/** Puts the page in the lobby of a new room as its host, without the detour through home. Returns the code. */
export async function openRoom(
  page: Page,
  url: string,
  choice: Omit<CreateRoom, 'name'> & { name?: string },
): Promise<string> {
  const post = async (path: string, body: object, headers = {}) => {
    const init = {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...headers },
    };
    const response = await fetch(`${url}/api/v1/${path}`, init);
    expect(response.ok, await response.clone().text()).toBe(true);
    return response.json();
  };
  const { name = 'Host' } = choice;
  const { secret } = await post('profiles', {});
  const { code, token } = await post('rooms', { ...choice, name }, { authorization: `Bearer ${secret}` });
  const prefix = `coinop:${new URL(`${url}/`).pathname}`;
  await page.goto(`${url}/healthz`);
  await page.evaluate(
    (items) => {
      for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
    },
    { [`${prefix}name`]: name, [`${prefix}profile`]: secret, [`${prefix}places`]: [{ code, token, room: null }] },
  );
  await page.goto(`${url}/r/${code}`);
  await expect(screen(page, 'lobby')).toBeVisible();
  return code;
}

/** Follows the invite link. The page lands in the lobby, or in a match that is on. */
export async function joinRoom(page: Page, url: string, code: string, name = 'Guest'): Promise<void> {
  await useName(page, url, name);
  await page.goto(`${url}/r/${code}`);
  await expect(screen(page, 'lobby').or(screen(page, 'match')).or(screen(page, 'cup'))).toBeVisible();
}

export function players(page: Page): Locator {
  return page.getByRole('list', { name: 'Players' }).getByRole('listitem');
}

export async function addBot(page: Page, level: 'easy' | 'normal' | 'hard' | 'expert'): Promise<void> {
  const before = await players(page).count();
  await button(page, `Add ${level} bot`).click();
  await expect(players(page)).toHaveCount(before + 1);
}

/** Waits until the countdown is over. */
export async function expectPlaying(...pages: Page[]): Promise<void> {
  for (const page of pages) await expect(screen(page, 'match').locator('[data-phase=playing]')).toBeVisible();
}

/** The host starts, and the match is running on every page. */
export async function startMatch(host: Page, ...others: Page[]): Promise<void> {
  await button(host, /^(Start|Rematch|Restart)$/)
    .last()
    .click();
  await expectPlaying(host, ...others);
}

/** From the match's menu, and with a yes to its question. */
export async function quitMatch(page: Page): Promise<void> {
  await button(page, 'Quit').click();
  await button(page.getByRole('dialog', { name: 'Quit the match?' }), 'Quit').click();
}

/** Waits until a screen that has taken a match's place takes presses. */
export async function expectSettled(page: Page): Promise<void> {
  await expect(screen(page, 'lobby').or(screen(page, 'results'))).toBeVisible();
  await expect(page.locator('[data-guarded]')).toHaveCount(0);
}

/** Waits for the results, and returns their headline. */
export async function expectResults(page: Page, timeout = 90_000): Promise<Locator> {
  const headline = screen(page, 'results').getByRole('heading', { level: 1 });
  await expect(headline).toBeVisible({ timeout });
  await expectSettled(page);
  return headline;
}

export interface Traffic {
  /** Every message that the page has sent. */
  sent: Record<string, unknown>[];
  /** The `intent` of each intent among them. */
  intents(): unknown[];
  /** The room, as the last `room` message and the patches since have left it. */
  // biome-ignore lint/suspicious/noExplicitAny: a test reads whatever it needs of it.
  room: any;
}

/** Records the page's sockets. Call it before the page enters a room. */
export function watchTraffic(page: Page): Traffic {
  const traffic: Traffic = {
    sent: [],
    room: null,
    intents: () => traffic.sent.filter(({ type }) => type === 'intent').map(({ intent }) => intent),
  };
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => traffic.sent.push(JSON.parse(String(payload))));
    socket.on('framereceived', ({ payload }) => {
      const message = typeof payload === 'string' ? JSON.parse(payload) : null;
      if (message?.type === 'room') traffic.room = message;
      if (message?.type === 'patch') traffic.room = applyPatch(traffic.room, message);
    });
  });
  return traffic;
}

export interface Fingers {
  /** Puts a finger on an element, or slides it there. `at` is a fraction of the element's box. */
  down(finger: number, target: Locator, at?: { x: number; y: number }): Promise<void>;
  up(finger: number): Promise<void>;
  /** As when a call comes in. */
  cancel(): Promise<void>;
}

/** Real touches that stay down, several at once. A touch control is `page.locator('[data-action=fire]')`. */
export async function fingersOf(page: Page): Promise<Fingers> {
  const cdp = await page.context().newCDPSession(page);
  const points = new Map<number, { id: number; x: number; y: number }>();
  return {
    async down(id, target, at = { x: 0.5, y: 0.5 }) {
      const box = await target.boundingBox();
      if (!box) throw new Error(`There is nothing to touch at ${target}.`);
      const type = points.has(id) ? 'touchMove' : 'touchStart';
      points.set(id, { id, x: box.x + at.x * box.width, y: box.y + at.y * box.height });
      await cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [...points.values()] });
    },
    async up(id) {
      const point = points.get(id);
      points.delete(id);
      if (point) await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [point] });
    },
    async cancel() {
      points.clear();
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    },
  };
}

/** Axe finds nothing serious, and the page is no wider than its window. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? (await page.evaluate(() => innerWidth)));
}
