import { writeFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { invaders } from '../packages/shared/src/games/invaders/game';
import { isBoss } from '../packages/shared/src/games/invaders/tuning';
import type { Admission, CreateRoom, Ticket } from '../packages/shared/src/protocol/routes';
import { botReplay } from '../packages/shared/src/testing/replays';
import { chromiumArguments, findChromium } from '../scripts/chromium.mjs';
import { median, type Plan, percentile, progress } from './measure';
import { Player, request, Tally } from './players';
import { Subject } from './subject';

const cpuSlowdown = 4;
const pressMs = 160;
const pupils = 36;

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

/** A room whose host only watches, as a page that is about to be measured sees it. */
interface Scene {
  url: string;
  page: Page;
  /** Those on sockets, who leave afterwards. */
  others: Player[];
}

/** Starts a match, and returns what the page's players do at each beat of it. */
type SetUp = (scene: Scene) => Promise<(beat: number) => Promise<unknown>>;

async function open({ url, page, others }: Scene, choice: Omit<CreateRoom, 'name'>, suffix = '') {
  const room = await request<Admission>(url, 'POST', '/rooms', { name: 'Host', ...choice });
  const host = await Player.enter(url, room, 'idle', new Tally());
  others.push(host);
  host.send({ type: 'role', role: 'spectator' });
  await page.goto(`${url}/r/${room.code}${suffix}`);
  await (suffix ? page.getByText(/^To join in/) : page.locator('[data-screen=lobby]')).waitFor();
  return { host, code: room.code };
}

function pressing(page: Page, keys: string[]): (beat: number) => Promise<void> {
  return (beat) => page.keyboard.press(keys[beat % keys.length] ?? '', { delay: pressMs });
}

const stacking = ['Left', 'Up', 'Right', 'Right', 'Up', 'Left', 'Left', 'Left', 'Up', 'Right', 'Right', 'Right'];

/** A takeover of four bots' Onslaught, from the first boss. */
async function firstBoss(url: string): Promise<string> {
  for (let seconds = 30; seconds < 600; seconds += 3) {
    const { file, match } = await botReplay(invaders, { mode: 'onslaught', seats: 4 }, 'hard', seconds);
    const { kind, stage } = (match.publicView() as { status: { kind: string; stage: string } }).status;
    if (!isBoss(kind) || stage === 'shop') continue;
    const headers = { 'content-type': 'application/octet-stream' };
    const body = Buffer.from(file);
    const answer = await fetch(`${url}/api/v1/takeovers?tick=${match.tick}`, { method: 'POST', headers, body });
    if (!answer.ok) throw new Error(await answer.text());
    return (await answer.json()).id;
  }
  throw new Error('The bots met no boss.');
}

const scenes: Record<string, SetUp> = {
  async 'Action Blocks, nine boards'(scene) {
    const { host } = await open(scene, { game: 'blocks', mode: 'versus' });
    for (let bot = 0; bot < 8; bot++) host.send({ type: 'add-bot', level: 'hard' });
    host.send({ type: 'start' });
    return pressing(scene.page, [...stacking.map((way) => `Arrow${way}`), 'Space']);
  },
  async 'Four local boards'(scene) {
    const { page } = scene;
    await page.addInitScript(`
      const pads = [0, 1, 2, 3].map((index) => ({ index, id: 'Pad', mapping: 'standard', axes: [], buttons: [] }));
      navigator.getGamepads = () => pads;
      window.hold = (buttons) => pads.forEach((pad, index) => {
        pad.buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === buttons[index] }));
      });
      hold([]);`);
    const { host } = await open(scene, { game: 'blocks', mode: 'versus', options: { devices: true } }, '/tv');
    await page.evaluate("dispatchEvent(new Event('gamepadconnected')); hold([0, 0, 0, 0])");
    await page.getByRole('list', { name: 'On this screen' }).getByRole('listitem').nth(3).waitFor();
    await page.evaluate('hold([])');
    host.send({ type: 'start' });
    const buttons = [...stacking.map((way) => ({ Left: 14, Right: 15, Up: 0 })[way]), 12];
    return async (beat) => {
      const held = [0, 3, 6, 9].map((lead) => buttons[(beat + lead) % buttons.length]);
      await page.evaluate(`hold([${held}]); setTimeout(() => hold([]), ${pressMs / 2})`);
      await page.waitForTimeout(pressMs);
    };
  },
  async 'A boss fight for four'(scene) {
    const { host } = await open(scene, { game: 'invaders', takeover: await firstBoss(scene.url) });
    host.send({ type: 'start' });
    return pressing(scene.page, ['ArrowLeft', 'Space', 'ArrowRight', 'Space']);
  },
  async 'A scrolling made game, Leap'(scene) {
    const { host } = await open(scene, { game: 'maker', content: 'leap' });
    for (let bot = 0; bot < 3; bot++) host.send({ type: 'add-bot', level: 'hard' });
    host.send({ type: 'start' });
    return async (beat) => {
      if (beat === 0) await scene.page.keyboard.down('ArrowRight');
      await pressing(scene.page, ['ArrowUp', 'Space'])(beat);
    };
  },
  async [`A grid of heats, for ${pupils}`](scene) {
    const { url, page, others } = scene;
    const { host, code } = await open(scene, { game: 'blocks' }, '/tv');
    for (let pupil = 0; pupil < pupils; pupil++) {
      const ticket = await request<Ticket>(url, 'POST', `/rooms/${code}/join`, { name: `Pupil ${pupil}`, queue: true });
      others.push(await Player.enter(url, ticket, 'bot', new Tally()));
    }
    host.send({ type: 'cup', kind: 'tournament', rounds: 3, seconds: 90, pool: [{ game: 'blocks', mode: 'versus' }] });
    return () => page.waitForTimeout(pressMs);
  },
};

/** Returns each frame's script time. `COINOP_BENCH_PROFILE=FILE` keeps the page's profile. */
async function measure(scene: Scene, setUp: SetUp, seconds: number): Promise<number[]> {
  const { page, others } = scene;
  await page.addInitScript(stopwatch);
  const play = await setUp(scene);
  await page.waitForSelector('[data-phase=playing]', { timeout: 60_000 });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
  const profileFile = process.env.COINOP_BENCH_PROFILE;
  if (profileFile) await cdp.send('Profiler.enable').then(() => cdp.send('Profiler.start'));
  await page.evaluate('frameTimes.length = 0');
  for (let [beat, endMs] = [0, performance.now() + 1000 * seconds]; performance.now() < endMs; beat++) await play(beat);
  const times = await page.evaluate<number[]>('frameTimes');
  if (profileFile) writeFileSync(profileFile, JSON.stringify((await cdp.send('Profiler.stop')).profile));
  if ((await page.locator('[data-phase=playing]').count()) === 0) throw new Error('The match ended too soon.');
  await page.close();
  for (const player of others) player.leave();
  return times;
}

export async function frameFigures({ runs, seconds }: Plan, only = ''): Promise<string> {
  const subject = await Subject.coinop();
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArguments });
  const rows = [
    `| Script time a frame, CPU slowed ${cpuSlowdown}× | Median | p99 | Frames a second |`,
    '|---|---|---|---|',
  ];
  for (const [name, setUp] of Object.entries(scenes).filter(([name]) => name.includes(only))) {
    const all: number[][] = [];
    while (all.length < runs) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      all.push(await measure({ url: subject.url, page, others: [] }, setUp, seconds));
    }
    const at = (share: number): string => `${median(all.map((times) => percentile(times, share))).toFixed(1)} ms`;
    rows.push(
      `| ${name} | ${at(0.5)} | ${at(0.99)} | ${Math.round(median(all.map(({ length }) => length)) / seconds)} |`,
    );
    progress(rows.at(-1) ?? '');
  }
  await browser.close();
  await subject.stop();
  return rows.join('\n');
}
