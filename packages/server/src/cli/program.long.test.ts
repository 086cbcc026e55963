import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReplay } from '@coinop/shared/replay/file';
import { writeReplay } from '@coinop/shared/replay/writer';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { call } from '../testing/http';
import { coinop, ServerProcess, scratchFolder } from '../testing/server-process';
import { SocketClient, until } from '../testing/socket-client';

const folder = scratchFolder();
let server: ServerProcess;
let match: string;

const entries = async ({ url }) => (await call(url, 'GET', '/leaderboards/invaders/campaign')).body.entries;

beforeAll(async () => {
  server = await ServerProcess.start(['--speed', '100']);
  const host = await SocketClient.create(server.url, { game: 'invaders' });
  host.send({ type: 'start' });
  host.send({ type: 'intent', intent: { move: 0, fire: true } });
  ({ match } = await until(() => host.result));
  writeFileSync(join(folder, 'true.coinop'), (await call(server.url, 'GET', `/replays/${match}`)).bytes);
});

afterAll(async () => {
  await server.dispose();
  rmSync(folder, { recursive: true });
});

function expectOneLine({ status, stdout, stderr }, cause) {
  expect({ status, stdout, stderr }).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^coinop: .*\n$/),
  });
  expect(stderr).toContain(cause);
}

describe('coinop', () => {
  it("prints the package's version", () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(coinop(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  });

  it.each([
    [['--prot', '1'], {}, "unknown option '--prot'"],
    [['serv'], {}, 'no command "serv"'],
    [['--port', '99999'], {}, '--port is wrong: it must be a whole number from 0 to 65535'],
    [[], { COINOP_TRUSTED_PROXIES: 'everyone' }, 'COINOP_TRUSTED_PROXIES is wrong'],
    [['sim', 'invaders', '--bot', 'godlike'], {}, 'no level "godlike"'],
    [['sim', 'invaders', '--option', 'speed'], {}, '--option speed: it must be k=v'],
    [['verify', 'missing.coinop'], {}, 'no file missing.coinop'],
  ])('gives one clear line for %j', (args, env, cause) => {
    expectOneLine(coinop(args, { env }), cause);
  });

  it('gives one clear line for a busy port, and for a data folder in use', () => {
    expectOneLine(
      coinop(['--port', String(server.port), '--data', join(folder, 'other')]),
      `Port ${server.port} is already in use`,
    );
    expectOneLine(coinop(['--port', '0', '--data', server.data]), 'Another process is using the data folder');
  });

  it('prints its address, and how to let the local network in', () => {
    expect(server.output).toMatch(/^Coinop is running at http:\/\/127\.0\.0\.1:\d+\/\n.*--host 0\.0\.0\.0/);
  });

  it('simulates the same hash from the same seed', () => {
    const runs = (...args) =>
      coinop(['sim', 'invaders', '--mode', 'campaign', '--bot', 'easy,easy', '--json', ...args])
        .stdout.trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    const [first, second] = runs('--seed', '7', '--runs', '2');
    const seat = { place: expect.any(Number), score: expect.any(Number) };
    expect(first).toEqual({
      seed: 7,
      ticks: expect.any(Number),
      hash: expect.any(String),
      result: expect.stringMatching(/won|lost/),
      seats: [seat, seat],
    });
    expect(second.hash).not.toBe(first.hash);
    expect(runs('--seed', String(second.seed))).toEqual([second]);
  });

  it('verifies a replay: 0 if it holds, 1 if it was edited, 2 for other rules', async () => {
    const verifyEdited = async (edit) => {
      const replay = await readReplay((await call(server.url, 'GET', `/replays/${match}`)).bytes);
      edit(replay.header);
      writeFileSync(join(folder, 'edited.coinop'), writeReplay(replay));
      return coinop(['verify', join(folder, 'edited.coinop')]);
    };
    expect(coinop(['verify', join(folder, 'true.coinop')])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching('holds: invaders campaign'),
    });
    expect(await verifyEdited((header) => header.result.seats[0].score++)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching('scores'),
    });
    expect(await verifyEdited((header) => header.rulesVersion++)).toMatchObject({ status: 2 });
  });

  it.each([
    ['deeply nested', () => '['.repeat(20e6) + ']'.repeat(20e6), 'nested too deeply'],
    ['very wide', () => `${'{},'.repeat(13e6)}{}`, 'Invalid input'],
    ['one wide entry', () => `[${'[],'.repeat(13e6)}[]]`, 'entry of its journal is too large'],
  ])('refuses a small replay whose journal is %s, within a heap of 200 MB', async (_what, entries, cause) => {
    const replay = await readReplay(readFileSync(join(folder, 'true.coinop')));
    const proof = Buffer.from(`{"seed":"s","start":null,"journal":[${entries()}]}`);
    writeFileSync(join(folder, 'bomb.coinop'), writeReplay({ ...replay, proof }));
    const env = { NODE_OPTIONS: '--max-old-space-size=200' };
    expect(coinop(['verify', join(folder, 'bomb.coinop')], { env })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(cause),
    });
  });

  it('backs up while serving, removes a record while serving, and restores the backup', async () => {
    const [file, data] = [join(folder, 'backup.db'), join(folder, 'restored')];
    expect(await entries(server)).toMatchObject([{ match }]);
    expect(coinop(['backup', file, '--data', server.data]).status).toBe(0);
    expectOneLine(coinop(['backup', file, '--data', server.data]), 'exists already');

    expect(coinop(['remove-record', `${server.url}/replay/${match}`, '--data', server.data]).status).toBe(0);
    expect(await entries(server)).toEqual([]);
    expect((await call(server.url, 'GET', `/replays/${match}`)).status).toBe(404);

    copyFileSync(join(folder, 'true.coinop'), join(folder, 'wrong.db'));
    expectOneLine(coinop(['restore', join(folder, 'wrong.db'), '--data', data]), 'cannot be restored');
    expectOneLine(coinop(['restore', file, '--data', server.data]), 'has a database already');
    expect(coinop(['restore', file, '--data', data]).status).toBe(0);
    const restored = await ServerProcess.start(['--data', data]);
    const found = await entries(restored).finally(() => restored.dispose());
    expect(found).toMatchObject([{ match }]);
  });
});
