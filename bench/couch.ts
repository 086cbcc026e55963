import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page } from '@playwright/test';
import { Relay } from '../e2e/relay';
import { colourOfSeat } from '../packages/client/src/theme/seats';
import type { Admission } from '../packages/shared/src/protocol/routes';
import { chromiumArguments, findChromium } from '../scripts/chromium.mjs';
import { Player, request, Tally } from './players';
import { Subject } from './subject';

const matches = 20;
const pressesPerMatch = 8;
const addedDelayMs = 40;

/**
 * Notes each press, and then the first frame that draws the seat's ship elsewhere. It finds a ship by the plate with its
 * number. Pages of one browser share a clock.
 */
const observer = `
  const now = () => performance.timeOrigin + performance.now();
  const places = {};
  let [frames, watched] = [0, null];
  const { fillRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillRect = function (x, y, width, height) {
    if (Math.round(width) === 9 && Math.round(height) === 7) places[this.fillStyle] = x;
    fillRect.call(this, x, y, width, height);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (run) => request((at) => {
    run(at);
    frames++;
    if (watched && places[watched.colour] !== watched.x) watched.done({ atMs: now(), frames: frames - watched.frames });
  });
  window.watch = (colour) => {
    window.moved = new Promise((done) => {
      watched = { colour, x: places[colour], frames, done };
      setTimeout(() => done({ atMs: Infinity, frames: Infinity }), 1000);
    });
  };
  addEventListener('pointerdown', ({ timeStamp }) => { window.touchedAtMs = performance.timeOrigin + timeStamp; }, true);

  const pads = [0, 1].map((index) => ({ index, id: 'Pad', mapping: 'standard', axes: [], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) }));
  window.hold = (device, button, pressed) => {
    navigator.getGamepads = () => pads;
    dispatchEvent(new Event('gamepadconnected'));
    if (typeof device === 'number') pads[device].buttons[{ a: 0, left: 14, right: 15 }[button]].pressed = pressed;
    else document.body.dispatchEvent(new KeyboardEvent(pressed ? 'keydown' : 'keyup', { code: device[button], bubbles: true }));
  };`;

const devices = [
  0,
  1,
  { a: 'KeyF', left: 'KeyA', right: 'KeyD' },
  { a: 'KeyK', left: 'ArrowLeft', right: 'ArrowRight' },
];

interface Moved {
  atMs: number;
  frames: number;
}

/** A big screen with so many players on pads and halves of its keyboard, and a host who only starts matches. */
async function openScreen(browser: Browser, url: string, pageUrl: string, locals: number) {
  const room = await request<Admission>(url, 'POST', '/rooms', { name: 'Host', game: 'invaders' });
  const host = await Player.enter(url, room, 'idle', new Tally());
  host.send({ type: 'role', role: 'spectator' });
  const tv = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await tv.addInitScript(observer);
  await tv.goto(`${pageUrl}/r/${room.code}/tv`);
  await tv.getByText(/^To join in/).waitFor();
  for (const [index, device] of devices.slice(0, locals).entries()) {
    await tv.evaluate(`hold(${JSON.stringify(device)}, 'a', true)`);
    await tv.getByRole('list', { name: 'On this screen' }).getByRole('listitem').nth(index).waitFor();
    await tv.evaluate(`hold(${JSON.stringify(device)}, 'a', false)`);
  }
  return { code: room.code, host, tv };
}

/** Short matches, so that no ship is lost. */
async function sample(host: Player, tv: Page, press: (count: number) => Promise<number>): Promise<number[]> {
  const samples: number[] = [];
  for (let match = 0; match < matches; match++) {
    host.send({ type: 'start' });
    await tv.waitForSelector('[data-screen=match] [data-phase=playing]');
    await sleep(500);
    for (let count = 0; count < pressesPerMatch; count++) samples.push(await press(count));
    host.send({ type: 'stop' });
    await tv.waitForSelector('[data-screen=match]', { state: 'detached' });
  }
  return samples.sort((one, other) => one - other);
}

async function localFrames(browser: Browser, url: string): Promise<number[]> {
  const { host, tv } = await openScreen(browser, url, url, 4);
  const frames = await sample(host, tv, async (count) => {
    const [seat, way] = [count % 4, count % 8 < 4 ? 'left' : 'right'];
    const hold = (pressed: boolean): string => `hold(${JSON.stringify(devices[seat])}, '${way}', ${pressed})`;
    await sleep(60 + 17 * Math.random());
    const moved = await tv.evaluate<Moved>(`watch('${colourOfSeat(seat)}'); ${hold(true)}; moved`);
    await tv.evaluate(hold(false));
    return moved.frames;
  });
  await tv.close();
  return frames;
}

async function controllerMs(browser: Browser, url: string, delayMs: number): Promise<number[]> {
  const relay = Object.assign(await Relay.start(Number(new URL(url).port)), { delayMs });
  const pageUrl = delayMs > 0 ? relay.url : url;
  const { code, host, tv } = await openScreen(browser, url, pageUrl, 3);
  const phone = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await phone.addInitScript(observer);
  await phone.goto(`${pageUrl}/r/${code}`);
  await phone.getByRole('button', { name: 'Use as a controller' }).tap();
  await phone.getByText('This phone is a controller.').waitFor();
  const cdp = await phone.context().newCDPSession(phone);
  const times = await sample(host, tv, async (count) => {
    // The ship must have come to rest.
    await sleep(150 + 4 * delayMs + 17 * Math.random());
    await tv.evaluate(`watch('${colourOfSeat(3)}')`);
    await cdp.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: count % 2 ? 135 : 45, y: 400 }],
    });
    const moved = await tv.evaluate<Moved>('moved');
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    return moved.atMs - (await phone.evaluate<number>('touchedAtMs'));
  });
  await Promise.all([tv.close(), phone.close()]);
  relay.close();
  return times;
}

export async function couchFigures(): Promise<string> {
  const subject = await Subject.coinop();
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArguments });
  const frames = await localFrames(browser, subject.url);
  const [near, far] = [
    await controllerMs(browser, subject.url, 0),
    await controllerMs(browser, subject.url, addedDelayMs),
  ];
  const version = browser.version();
  await browser.close();
  await subject.stop();
  const spread = (sorted: number[]): string =>
    [0.5, 0.95].map((share) => sorted[Math.floor(share * sorted.length)]?.toFixed(0)).join(' ms median, ');
  return [
    `| In Chromium ${version}, over ${frames.length} presses each | |`,
    '|---|---|',
    `| Local presses that show in the next frame, with four players | ${frames.filter((count) => count === 1).length}; the slowest took ${frames.at(-1)} frames |`,
    `| From a touch on a controller to the big screen's frame | ${spread(near)} ms p95 |`,
    `| The same with ${addedDelayMs} ms added each way on both links | ${spread(far)} ms p95 |`,
  ].join('\n');
}
