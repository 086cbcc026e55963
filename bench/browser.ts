import { type Browser, chromium, type Page, type ViewportSize } from '@playwright/test';
import type { Admission } from '../packages/shared/src/protocol/routes';
import { chromiumArguments, findChromium } from '../scripts/chromium.mjs';
import { median, progress } from './measure';
import { Player, request, Tally } from './players';
import { Subject } from './subject';

/** A fair mobile connection: 10 Mbit/s, and 40 ms there and back. */
const network = { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: 250_000 };
const cpuSlowdown = 4;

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
async function timeToPlay(browser: Browser, url: string): Promise<{ homeMs: number; titleMs: number }> {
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
  return { homeMs, titleMs };
}

/** All that is loaded by someone who stays on home until each cabinet in sight has its preview, and then plays. */
async function bytesToPlay(browser: Browser, url: string, viewport: ViewportSize): Promise<number> {
  const { page, loadedBytes } = await newcomer(browser, viewport);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.$eval('[aria-label="Play Invaders"]', (play: HTMLElement) => play.click());
  await page.getByRole('button', { name: 'Start', exact: true }).last().click();
  await page.waitForSelector('[data-phase=playing]');
  await page.close();
  return loadedBytes();
}

/** Adds up, frame by frame, the time in animation callbacks and in the socket's handlers. */
const stopwatch = `
  window.frameTimes = [];
  let [spentMs, frameAt] = [0, 0];
  const timed = (run) => function (...args) {
    const began = performance.now();
    try { return run.apply(this, args); } finally { spentMs += performance.now() - began; }
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (run) => request((at) => {
    if (at !== frameAt) { frameTimes.push(spentMs); [spentMs, frameAt] = [0, at]; }
    timed(run)(at);
  });
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
  Object.defineProperty(WebSocket.prototype, 'onmessage', { set(run) { set.call(this, run && timed(run)); } });
  WebSocket.prototype.addEventListener = function (type, run, options) {
    EventTarget.prototype.addEventListener.call(this, type, timed(run), options);
  };`;

/** Plays one seat of nine against hard bots, and returns each frame's script time. */
async function nineBoards(page: Page, url: string, seconds: number): Promise<number[]> {
  const room = await request<Admission>(url, 'POST', '/rooms', { name: 'Host', game: 'blocks', mode: 'versus' });
  const host = await Player.enter(url, room, 'idle', new Tally());
  host.send({ type: 'role', role: 'spectator' });
  await page.addInitScript(stopwatch);
  await page.goto(`${url}/r/${room.code}`);
  await page.waitForSelector('[data-screen=lobby]');
  for (let bot = 0; bot < 8; bot++) host.send({ type: 'add-bot', level: 'hard' });
  host.send({ type: 'start' });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
  await page.waitForSelector('[data-phase=playing]');
  await page.evaluate('frameTimes.length = 0');
  const keys = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowLeft'];
  for (let [press, endMs] = [0, performance.now() + 1000 * seconds]; performance.now() < endMs; press++) {
    await page.keyboard.press(press % 13 === 12 ? 'Space' : (keys[press % keys.length] ?? ''), { delay: 160 });
  }
  const times = await page.evaluate<number[]>('frameTimes');
  host.leave();
  await page.close();
  return times.sort((a, b) => a - b);
}

export async function browserFigures(runs: number, seconds: number): Promise<string> {
  const subject = await Subject.coinop();
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArguments });
  const all: Record<'homeMs' | 'titleMs' | 'phoneBytes' | 'desktopBytes' | 'p50Ms' | 'p99Ms' | 'fps', number>[] = [];
  for (let run = 1; run <= runs; run++) {
    const visit = {
      ...(await timeToPlay(browser, subject.url)),
      phoneBytes: await bytesToPlay(browser, subject.url, phone),
      desktopBytes: await bytesToPlay(browser, subject.url, desktop),
    };
    const times = await nineBoards(await browser.newPage({ viewport: desktop }), subject.url, seconds);
    all.push({
      ...visit,
      p50Ms: median(times),
      p99Ms: times[Math.floor(0.99 * times.length)] ?? Number.NaN,
      fps: times.length / seconds,
    });
    progress(`run ${run} of ${runs}: ${JSON.stringify(all.at(-1))}`);
  }
  const version = browser.version();
  await browser.close();
  await subject.stop();
  const figure = (name: keyof (typeof all)[number], digits = 0, unit = 1): string =>
    (median(all.map((run) => run[name])) / unit).toFixed(digits);
  return [
    `| In Chromium ${version} | |`,
    '|---|---|',
    `| Home is usable, at 10 Mbit/s and 40 ms | ${figure('homeMs')} ms |`,
    `| Invaders is ready to start, after one click | ${figure('titleMs')} ms |`,
    `| Loaded for home and a match of Invaders, at 360 × 640 | ${figure('phoneBytes', 0, 1000)} kB |`,
    `| The same at 1280 × 720, where all four previews are in sight | ${figure('desktopBytes', 0, 1000)} kB |`,
    `| Script time a frame with nine boards, CPU slowed ${cpuSlowdown}× | ${figure('p50Ms', 1)} ms median, ${figure('p99Ms', 1)} ms p99, at ${figure('fps')} frames a second |`,
  ].join('\n');
}
