import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { limits } from '@coinop/shared/protocol/limits';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readSettings } from '../../system/settings';
import { call } from '../../testing/http';
import { adminPassword, operatedArcade } from '../../testing/operated-arcade';
import { coinop, scratchFolder } from '../../testing/server-process';
import { TestArcade } from '../../testing/test-arcade';

describe("the operator's routes", () => {
  it('are all 404 without the setting, and refuse everyone but the operator with it', async () => {
    const { arcade, get } = await operatedArcade({ password: 'room', trustedProxies: 'loopback' });
    const plain = await TestArcade.start();
    const routes = Object.entries((await get('/openapi.json')).body.paths)
      .filter(([path]) => path.includes('/admin/'))
      .flatMap(([path, methods]) => Object.entries(methods).map(([method, about]) => ({ path, method, about })));
    // So that a route cannot slip through by being left out of the description.
    const sources = readdirSync(import.meta.dirname).filter((file) => file.endsWith('-routes.ts'));
    const written = sources.flatMap((file) =>
      readFileSync(join(import.meta.dirname, file), 'utf8').match(/\bapi\.\w+\(/g),
    );
    expect(routes.length).toBeGreaterThan(15);
    expect(routes).toHaveLength(written.length);

    const secrets = [
      undefined,
      'wrong',
      'room',
      await arcade.profile(),
      `${adminPassword}x`,
      adminPassword.slice(0, -1),
    ];
    for (const [index, { path, method, about }] of routes.entries()) {
      const [verb, url] = [method.toUpperCase(), path.replace('/api/v1', '').replace('{id}', 'abc')];
      const body = verb === 'GET' ? undefined : {};
      const from = (secret) => ({
        'x-forwarded-for': `10.0.0.${index}`,
        ...(secret && { authorization: `Bearer ${secret}` }),
      });
      expect(about.security, url).toEqual([{ operator: [] }]);
      expect((await plain.call(verb, url, body, adminPassword)).status, url).toBe(404);
      for (const secret of secrets)
        expect((await call(arcade.url, verb, url, body, from(secret))).body.code, url).toBe('bad-password');
      expect((await call(arcade.url, verb, `${url}?password=${adminPassword}`, body)).status, url).toBe(401);
      expect((await call(arcade.url, verb, url, body, from(adminPassword))).status, url).not.toBe(401);
    }
    expect((await fetch(`${plain.url}/admin`)).status).toBe(404);
    expect((await fetch(`${arcade.url}/admin`)).status).toBe(200);
    expect((await plain.call('POST', '/reports', { subject: { kind: 'name', key: 'Ann' } })).status).toBe(404);
    expect((await arcade.call('POST', '/peer/status', {}, adminPassword)).status).toBe(404);
    expect(JSON.stringify(arcade.logs)).not.toContain('horse');
  });

  it('stop an address that guesses, even with its next guess right and the other limits off', async () => {
    const { arcade, admin } = await operatedArcade({ noRateLimit: 'true' });
    const guesses = Array.from({ length: 30 }, (_, guess) =>
      arcade.call('GET', '/admin/log', undefined, `guess${guess}`),
    );
    const refused = (await Promise.all(guesses)).filter(({ status }) => status === 401);
    expect(refused).toHaveLength(limits.wrongAdminPasswordsPerMinute);
    expect((await admin('GET', '/log')).body).toMatchObject({ code: 'rate-limited' });
  });

  it('take a password in any script, and not the one that players know', async () => {
    const arcade = await TestArcade.start({ adminPassword: 'Größe пароль' });
    const asSent = Buffer.from('Größe пароль').toString('latin1');
    expect((await arcade.call('GET', '/admin/log', undefined, asSent)).status).toBe(200);
    expect(() => readSettings({ password: 'same', adminPassword: 'same' }, {})).toThrow('same as --password');
    expect(() => readSettings({ adminPassword: '' }, {})).toThrow('--admin-password is wrong');
  });
});

describe('the state of the server', () => {
  it('has the last hour of samples, and says when nothing is being saved', async () => {
    const { arcade, admin } = await operatedArcade();
    await arcade.join(await arcade.create());
    await arcade.pass(31_000);
    const status = async () => (await admin('GET', '/status')).body.processes[0].status;
    expect(await status()).toMatchObject({
      saving: true,
      now: { rooms: 1, players: 2 },
      history: [{ rooms: 1, players: 2 }],
    });
    for (let sample = 0; sample < 200; sample++) arcade.arcade.history.add();
    expect((await status()).history).toHaveLength(120);

    arcade.arcade.lease.write = () => Promise.reject(new Error('The disk is full.'));
    await arcade.create();
    expect(await status()).toMatchObject({ saving: false });
  });

  it('reports the lateness of the ticks in a sample, and not of those before', async () => {
    const { arcade } = await operatedArcade();
    const { metrics, history } = arcade.arcade;
    for (const lateMs of [...Array(97).fill(0.2), 9, 30, 90]) metrics.tickRan(lateMs);
    history.add();
    metrics.tickRan(1.2);
    history.add();
    expect(history.samples.map(({ lateMs }) => lateMs)).toEqual([33, 1.5]);
  });
});

describe('rooms in the console', () => {
  it('are found by a name or a code, a page at a time', async () => {
    const { arcade, admin } = await operatedArcade();
    for (let room = 0; room < 26; room++) await arcade.call('POST', '/rooms', { name: `Host ${room}`, game: 'runner' });
    const host = await arcade.create({ name: 'Zoë' });
    const rooms = async (query: string) => (await admin('GET', `/rooms?${query}`)).body;
    expect(await rooms('')).toMatchObject({
      more: true,
      rows: { length: 25, 0: { id: host.room.id, connections: 1 } },
    });
    expect(await rooms('page=2')).toMatchObject({ more: false, rows: { length: 2 } });
    for (const search of ['zoË', host.room.code.toLowerCase()])
      expect((await rooms(`search=${search}`)).rows).toMatchObject([
        { watch: host.room.watch, people: [{ name: 'Zoë' }] },
      ]);
  });

  it('close for good, with everyone in them, and keep a saved run for its player', async () => {
    const { arcade, admin, act } = await operatedArcade();
    const secret = await arcade.profile();
    const [racer, knight] = [await arcade.create(), await arcade.create({ game: 'knight' }, secret)];
    const watcher = await arcade.watch(racer);
    for (const host of [racer, knight]) {
      await arcade.play(host);
      await act('DELETE', `/rooms/${host.room.id}`);
    }
    expect([racer, knight, watcher].map(({ closeCode }) => closeCode)).toEqual([4002, 4002, 4002]);
    await arcade.restart();
    expect((await arcade.askToJoin(racer, { token: racer.ticket.token })).body.code).toBe('room-not-found');
    expect((await admin('DELETE', `/rooms/${racer.room.id}`)).status).toBe(404);
    const [run] = (await arcade.call('GET', '/profile', undefined, secret)).body.runs;
    const back = await arcade.enter(arcade.call('POST', `/profile/runs/${run.room}`, undefined, secret));
    expect(back.room.match.game).toBe('knight');
  });
});

describe('a drain', () => {
  it('lets a match end, starts nothing new, holds a cup between rounds, and ends with the process', async () => {
    const { arcade, admin, act, publish, get } = await operatedArcade();
    const { hash } = await publish('Quick');
    const [host, cupHost] = [
      await arcade.create({ game: 'maker', content: hash }),
      await arcade.create({ game: 'blocks' }),
    ];
    await cupHost.send({ type: 'add-bot', level: 'easy' }, { type: 'cup' });
    await host.send({ type: 'start' });
    await act('PUT', '/drain', { draining: true });
    const status = async () => (await admin('GET', '/status')).body.processes[0].status;
    expect(await status()).toMatchObject({ draining: true, matches: 1 });
    expect((await arcade.call('POST', '/rooms', { name: 'Late', game: 'runner' })).body.message).toMatch(
      /about to restart/,
    );
    await arcade.pass(25_000);
    expect(host.result.result).toBe('won');
    await host.send({ type: 'start' });
    expect(host.error.message).toMatch(/about to restart/);
    expect([cupHost.room.cup.phase, (await status()).matches]).toEqual(['vote', 0]);

    await arcade.restart();
    expect((await get('/server')).body.arcade.draining).toBe(false);
    const back = await arcade.rejoin(cupHost);
    await arcade.pass(17_000);
    expect(back.room.cup.phase).toBe('play');
  });
});

describe('a notice', () => {
  it('reaches those who take patches, now and on arrival, and no older client', async () => {
    const { arcade, setPolicy, get } = await operatedArcade();
    const old = await arcade.create();
    const join = () => arcade.enter(arcade.askToJoin(old, { role: 'spectator' }), 'packed', { patches: true });
    const early = await join();
    await setPolicy({ notice: 'We close at <b>six</b>.' });
    for (const client of [early, await join()])
      expect(client.all('arcade')).toMatchObject([{ notice: 'We close at <b>six</b>.' }]);
    expect(old.all('arcade')).toEqual([]);
    // A slow socket too, since a notice is not sent again.
    early.bufferedBytes = limits.backedUpBytes + 1;
    await setPolicy({ notice: null });
    expect([early.last('arcade').notice, (await get('/server')).body.arcade.notice]).toEqual([null, null]);
  });
});

describe('a backup from the console', () => {
  it('restores, and leaves nothing in the data folder', async () => {
    const { arcade, admin, publish } = await operatedArcade({ databaseUrl: undefined });
    await publish('Kept');
    const before = readdirSync(arcade.data);
    const folder = scratchFolder();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'copy.db'), (await admin('POST', '/backup')).bytes);
    expect(readdirSync(arcade.data)).toEqual(before);
    expect(coinop(['restore', join(folder, 'copy.db'), '--data', join(folder, 'data')]).status).toBe(0);
    const restored = await operatedArcade({ databaseUrl: undefined, data: join(folder, 'data') });
    expect(await restored.titles()).toEqual(['Kept']);
  });
});
