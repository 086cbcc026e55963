import {
  chmodSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { call } from '../testing/http';
import { coinop, ServerProcess, scratchFolder } from '../testing/server-process';

const fixture = (extension) => readFileSync(new URL(`../../fixtures/1.0.0.${extension}`, import.meta.url));
const released = gunzipSync(fixture('db.gz'));
const { match } = JSON.parse(String(fixture('json'))).finished;
const pageBytes = 4096;

/** A data folder that holds the database of the first release. */
function installation() {
  const root = scratchFolder();
  onTestFinished(() => rmSync(root, { recursive: true }));
  const data = join(root, 'data');
  mkdirSync(data);
  writeFileSync(join(data, 'coinop.db'), released);
  return { root, data, file: join(data, 'coinop.db') };
}

async function serve(data) {
  const server = await ServerProcess.start(['--data', data]);
  onTestFinished(() => server.dispose());
  return server;
}

function overwrite(file, offset, bytes) {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, bytes, 0, bytes.length, offset);
  closeSync(descriptor);
}

function damageReplays(file) {
  const database = new Database(`file:${file}?immutable=1`);
  const [{ rootpage }] = database.prepare("select rootpage from sqlite_master where name = 'replays'").all();
  overwrite(file, (rootpage - 1) * pageBytes, Buffer.alloc(pageBytes, 0xaa));
}

const cut = (bytes) => (file) => truncateSync(file, statSync(file).size - bytes);
const damages = [
  ['emptied', (file) => truncateSync(file, 0), 'it is empty'],
  ['short of its last 1,000 bytes', cut(1000), 'ends in the middle of a page'],
  ['short of its last pages', cut(3 * pageBytes), 'malformed'],
  ['damaged in a page of replays', damageReplays, 'is damaged'],
];

/** The index of the log holds no data, and any reader may rebuild it. */
const contentsOf = (folder) =>
  readdirSync(folder)
    .filter((name) => !name.endsWith('-shm'))
    .map((name) => [name, readFileSync(join(folder, name)).toString('base64')]);

function expectRefusal(args, ...causes) {
  const { status, stdout, stderr } = coinop(args, { timeout: 10_000 });
  expect({ status, stdout, stderr }).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^coinop: .*\n$/),
  });
  for (const cause of causes) expect(stderr).toContain(cause);
}

describe('a database', () => {
  it.each(damages)('that is %s is refused, and left as it was', (_what, damage, cause) => {
    const { data, file } = installation();
    damage(file);
    const before = contentsOf(data);
    expectRefusal(['--port', '0', '--data', data], file, cause);
    expect(contentsOf(data)).toEqual(before);
  });

  it('keeps the log of a crash while it is refused as damaged, emptied or missing', async () => {
    const { root, data, file } = installation();
    // The first start rewrites every page, and the log would then stand in for the damaged one.
    await (await serve(data)).stop();
    await (await serve(data)).stop('SIGKILL');
    expect(statSync(`${file}-wal`).size).toBeGreaterThan(0);
    for (const [damage, cause, command] of [
      [damageReplays, 'is damaged', ['backup', join(root, 'backup.db')]],
      [(path) => truncateSync(path, 0), 'it is empty', ['--port', '0']],
      [rmSync, 'is missing', ['--port', '0']],
    ]) {
      damage(file);
      const before = contentsOf(data);
      expectRefusal([...command, '--data', data], file, cause);
      expect(contentsOf(data)).toEqual(before);
    }
  });

  it('is not blamed for a damaged lock.db, and opens once that is deleted', async () => {
    const { data } = installation();
    writeFileSync(join(data, 'lock.db'), 'Not a database. '.repeat(99));
    expectRefusal(['--port', '0', '--data', data], 'Cannot use lock.db', 'delete it');
    rmSync(join(data, 'lock.db'));
    expect((await call((await serve(data)).url, 'GET', `/replays/${match}`)).status).toBe(200);
  });

  it('makes the server unhealthy, with one line in the log, when damage is met while serving', async () => {
    const { data, file } = installation();
    await (await serve(data)).stop();
    const server = await serve(data);
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
    damageReplays(file);
    // A write by another process makes the server forget the pages that it has read.
    new Database(file).exec("pragma busy_timeout = 5000; insert into profiles values ('other', 0)");
    for (const _ of [1, 2]) expect((await call(server.url, 'GET', `/replays/${match}`)).status).toBe(503);
    const health = await fetch(`${server.url}/healthz`);
    expect([health.status, (await health.json()).message]).toEqual([503, expect.stringMatching('is damaged')]);
    expect(server.output.match(/the database file is damaged/g)).toHaveLength(1);
  });
});

describe('a backup', () => {
  function expectNoRestore(root, backup, cause) {
    const before = readFileSync(backup);
    expectRefusal(['restore', backup, '--data', join(root, 'new')], `${backup} cannot be restored`, cause);
    expect(existsSync(join(root, 'new', 'coinop.db'))).toBe(false);
    expect(readFileSync(backup).equals(before)).toBe(true);
  }

  it.each(damages)('that is %s is refused, and left as it was', (_what, damage, cause) => {
    const { root, file } = installation();
    damage(file);
    expectNoRestore(root, file, cause);
  });

  it('is refused with one changed letter, unless SQLite changed it', () => {
    const { root, data } = installation();
    const backup = join(root, 'backup.db');
    expect(coinop(['backup', backup, '--data', data]).status).toBe(0);
    overwrite(backup, readFileSync(backup).indexOf('"Ada"') + 1, Buffer.from('I'));
    expectNoRestore(root, backup, 'does not match its checksum');
    new Database(backup).exec("insert into profiles values ('other', 0)");
    expect(coinop(['restore', backup, '--data', join(root, 'new')]).status).toBe(0);
  });

  it("is refused if it is another program's database", () => {
    const { root } = installation();
    new Database(join(root, 'notes.db')).exec('create table notes (line text)');
    expectNoRestore(root, join(root, 'notes.db'), "not a database of Coinop's");
  });

  it('that is read-only becomes a database that its owner can write, and is served', async () => {
    const { root, file } = installation();
    chmodSync(file, 0o444);
    expect(coinop(['restore', file, '--data', join(root, 'new')]).status).toBe(0);
    expect(statSync(join(root, 'new', 'coinop.db')).mode & 0o200).toBe(0o200);
    expect((await call((await serve(join(root, 'new'))).url, 'GET', `/replays/${match}`)).status).toBe(200);
  });
});
