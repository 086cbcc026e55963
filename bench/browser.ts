import { type Browser, chromium, type Page, type ViewportSize } from '@playwright/test';
import { chromiumArguments, findChromium } from '../scripts/chromium.mjs';
import { median, progress } from './measure';
import { Subject } from './subject';

/** A fair mobile connection: 10 Mbit/s, and 40 ms there and back. */
const network = { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: 250_000 };

const desktop = { width: 1280, height: 720 };
const phone = { width: 360, height: 640 };

/** A page with an empty cache, on the slow network. */
async function newcomer(
  browser: Browser,
  viewport: ViewportSize,
  locale = 'en-GB',
): Promise<{ page: Page; loadedBytes(): number }> {
  const page = await browser.newPage({ viewport, locale });
  const cdp = await page.context().newCDPSession(page);
  let bytes = 0;
  cdp.on('Network.loadingFinished', ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', network);
  return { page, loadedBytes: () => bytes };
}

/** From an empty cache to home, and on to the title screen of the first game, for someone who clicks at once. */
async function timeToPlay(browser: Browser, url: string): Promise<{ homeMs: number; clickMs: number }> {
  const { page } = await newcomer(browser, desktop);
  const reached = async (selector: string): Promise<number> => {
    const found = await page.waitForFunction((wanted) => document.querySelector(wanted) && performance.now(), selector);
    return Number(await found.jsonValue());
  };
  await page.goto(url, { waitUntil: 'commit' });
  const homeMs = await reached('[aria-label="Play Invaders"]');
  await page.$eval('[aria-label="Play Invaders"]', (play: HTMLElement) => play.click());
  const titleMs = await reached('[data-screen=lobby] h1');
  await page.close();
  return { homeMs, clickMs: titleMs - homeMs };
}

/** All that is loaded by someone who stays on home until it is quiet, and then plays. */
async function kilobytesToPlay(browser: Browser, url: string, viewport: ViewportSize, locale: string): Promise<number> {
  const { page, loadedBytes } = await newcomer(browser, viewport, locale);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.$eval('li button[aria-label*=Invaders]', (play: HTMLElement) => play.click());
  await page.waitForSelector('[data-screen=lobby] h1');
  await page.keyboard.press('Enter');
  await page.waitForSelector('[data-phase=playing]');
  await page.close();
  return loadedBytes() / 1000;
}

export async function browserFigures(runs: number): Promise<string> {
  const subject = await Subject.coinop();
  const { url } = subject;
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArguments });
  const all: Record<string, number>[] = [];
  for (let run = 1; run <= runs; run++) {
    const { homeMs, clickMs } = await timeToPlay(browser, url);
    all.push({
      'Home is usable, at 10 Mbit/s and 40 ms, in ms': homeMs,
      'From a click at once to Invaders ready to start, in ms': clickMs,
      'Home and a match of Invaders at 360 × 640, in kB': await kilobytesToPlay(browser, url, phone, 'en-GB'),
      'The same at 1280 × 720': await kilobytesToPlay(browser, url, desktop, 'en-GB'),
      'The same in German': await kilobytesToPlay(browser, url, desktop, 'de'),
      'The same in Ukrainian': await kilobytesToPlay(browser, url, desktop, 'uk'),
    });
    progress(`run ${run} of ${runs}: ${Object.values(all.at(-1) ?? {}).map(Math.round)}`);
  }
  const version = browser.version();
  await browser.close();
  await subject.stop();
  const rows = Object.keys(all[0] ?? {}).map(
    (name) => `| ${name} | ${Math.round(median(all.map((run) => run[name] ?? 0)))} |`,
  );
  return [`| In Chromium ${version} | |`, '|---|---|', ...rows].join('\n');
}
