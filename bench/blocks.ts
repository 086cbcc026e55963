import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import { Relay } from '../e2e/relay';
import { games } from '../packages/shared/src/games/registry';
import { chromiumArguments, findChromium } from '../scripts/chromium.mjs';
import type { playDuels } from './blocks-duels';
import { median, percentile, progress } from './measure';
import { Subject } from './subject';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const retries = 30;
const envSeconds = 4;

/** From the retry key until a press of the new match leaves for the server. The page presses a key in every frame. */
const retryTimer = `
  const press = (code) => ['keydown', 'keyup'].forEach((type) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true })));
  let heard = () => {};
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) { heard(JSON.parse(text)); send.call(this, text); };
  window.retry = () => new Promise((done) => {
    const startMs = performance.now();
    let isNew = false;
    const pressing = setInterval(() => press('ArrowUp'), 16);
    heard = ({ intent }) => {
      isNew ||= intent?.from === 1;
      if (!isNew || !intent?.frames.flat().includes('cw')) return;
      clearInterval(pressing);
      done(performance.now() - startMs);
    };
    press('KeyN');
  });`;

async function retryMs(): Promise<number[]> {
  const subject = await Subject.coinop();
  const relay = Object.assign(await Relay.start(Number(new URL(subject.url).port)), { delayMs: 50 });
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArguments });
  const page = await browser.newPage();
  await page.addInitScript(retryTimer);
  await page.goto(relay.url);
  await page.getByRole('button', { name: 'Other ways to play: Action Blocks' }).click();
  await page.getByRole('button', { name: 'Sprint' }).click();
  await page.waitForSelector('[data-screen=match] [data-phase=playing]');
  const times: number[] = [];
  while (times.length < retries) {
    await sleep(500);
    times.push(await page.evaluate<number>('retry()'));
  }
  await browser.close();
  relay.close();
  await subject.stop();
  return times;
}

/** How many times as fast as play, for a program that parses each answer before it asks again. */
async function envSpeed(words: string[], intentsFor: (view: never) => unknown[] = () => []): Promise<number> {
  const env = spawn(process.execPath, [pathOf('../bin/coinop.mjs'), 'env', ...words]);
  const lines = createInterface({ input: env.stdout })[Symbol.asyncIterator]();
  const ask = async (line: object): Promise<{ tick: number; view: never; outcome: unknown }> => {
    env.stdin.write(`${JSON.stringify(line)}\n`);
    return JSON.parse((await lines.next()).value);
  };
  let [now, ticks] = [await ask({ type: 'reset', seed: 0 }), 0];
  const startMs = performance.now();
  while (performance.now() - startMs < envSeconds * 1000) {
    const before = now.outcome ? await ask({ type: 'reset', seed: ticks }) : now;
    now = await ask({ type: 'step', intents: intentsFor(before.view), ticks: 3 });
    ticks += now.tick - before.tick;
  }
  env.stdin.end();
  return ticks / envSeconds / (games.find(({ id }) => id === words[0])?.ticksPerSecond ?? 0);
}

async function duels(): Promise<ReturnType<typeof playDuels>> {
  const { outputFiles } = await build({
    entryPoints: [pathOf('blocks-duels.ts')],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const bundled = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
  return bundled.playDuels(100);
}

export async function blocksFigures(): Promise<string> {
  const times = await retryMs();
  progress('env');
  const placing = ({ own }: { own: { placing: boolean; board: { frame: number } } }): unknown[] =>
    own.placing ? [] : [{ place: { x: 1 + (own.board.frame % 7), turn: own.board.frame % 4 } }];
  const speeds = {
    'Sprint, placing pieces': await envSpeed(['blocks', '--mode', 'sprint'], placing),
    'Versus, placing pieces against an expert': await envSpeed(['blocks', '--bot', 'expert'], placing),
    Invaders: await envSpeed(['invaders'], () => [{ move: 0, fire: true }]),
    'Java Knight, waiting': await envSpeed(['knight']),
    'a made game, Leap': await envSpeed(['maker', '--content', 'leap'], () => [{ x: 1, y: 0, fire: false, aim: null }]),
  };
  progress('duels');
  const { wins, thoughtsMs, pressesPerSecond, attackPerMinute } = await duels();
  const pair = (values: number[]): string => values.map((value) => value.toFixed(1)).join(' against ');
  return [
    '| What | Result | Target |',
    '|---|---|---|',
    `| From the retry key to a piece under control, at 100 ms round trip | ${median(times).toFixed(0)} ms; at worst ${Math.max(...times).toFixed(0)} | 1,000 |`,
    ...Object.entries(speeds).map(
      ([name, speed]) => `| env at three ticks a step: ${name} | ${speed.toFixed(0)}× play | 100× |`,
    ),
    `| An expert's thought | ${percentile(thoughtsMs, 0.99).toFixed(2)} ms at p99 | 2 |`,
    `| Duels that it wins against a hard bot | ${wins} of 100 | 90 |`,
    `| Presses a second | ${pair(pressesPerSecond)} | |`,
    `| Attack a minute | ${pair(attackPerMinute)} | |`,
  ].join('\n');
}
